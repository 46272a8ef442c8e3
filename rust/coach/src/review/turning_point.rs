//! The turn that decided a game.

use super::turn::Judged;
use crate::wording::review::{self as say, Twist};

/// A risk of this size is worth naming, even if it did no harm.
const RISKY: f64 = 0.05;
/// A choice that adds this many guesses comes before any luck, as a player can learn from it.
const COSTLY: f64 = 0.25;
/// Guesses that add so much, just before a risk, are where the trouble began.
const SLOW: f64 = 0.4;
/// Nothing that is smaller than this, in guesses, decides a game.
const SLIGHT: f64 = 0.05;

/// In words: what led to the first risk that mattered, or else the choice or the colours that
/// counted most.
pub(super) fn turning_point(turns: &[Judged]) -> String {
    let large_risk = turns.iter().position(|one| one.turn.risk >= RISKY);
    let trap = turns.iter().position(|one| one.turn.risk > 0.0 && one.story.is_trapped);
    if let Some(at) = large_risk.or(trap) {
        let risky = &turns[at];
        let slow = turns[..at].iter().rev().take_while(|one| regret(one) >= SLOW);
        return match slow.last() {
            Some(first) => say::slide((&first.turn, &first.story), (&risky.turn, &risky.story)),
            None => say::turning_point(Twist::Choice, &risky.turn, &risky.story),
        };
    }
    // Only luck of the same kind as the whole game's counts, so that the score and the story agree.
    let kind = turns.iter().map(|one| one.turn.saved).sum::<f64>().signum();
    let luck = |one: &Judged| kind * one.turn.saved;
    let luckiest = greatest(turns, luck);
    let enough = luckiest.map_or(SLIGHT, luck).min(COSTLY);
    let costliest = greatest(turns, regret).filter(|one| regret(one) >= enough);
    match (costliest, luckiest) {
        (Some(one), _) => say::turning_point(Twist::Choice, &one.turn, &one.story),
        (None, Some(one)) => say::turning_point(Twist::Colours, &one.turn, &one.story),
        (None, None) => say::NO_TURNING_POINT.to_owned(),
    }
}

/// That of a turn which had a choice.
fn regret(one: &Judged) -> f64 {
    if one.turn.skill.is_some() { one.turn.regret } else { 0.0 }
}

/// The turn with the greatest `figure`, unless that is slight.
fn greatest(turns: &[Judged], figure: impl Fn(&Judged) -> f64) -> Option<&Judged> {
    let large = turns.iter().filter(|one| figure(one) >= SLIGHT);
    large.max_by(|one, other| figure(one).total_cmp(&figure(other)))
}
