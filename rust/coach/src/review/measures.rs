//! Skill and luck as figures: what the choice of a guess cost and why, and what its colours gave.

use wordsieve_core::{Position, Word, split};

use crate::advice::appraiser::{Group, Outcome, Rating};
use crate::wording::{Reason, Slip};

/// A lost game counts as this many guesses more than it takes to finish.
const LOSS: f64 = 10.0;
/// A cost below this many guesses is not worth a word.
const NEGLIGIBLE: f64 = 0.02;
/// Values that are closer than this are the same but for rounding.
const NOISE: f64 = 1e-9;

/// The mean guesses of some games, with the lost ones counting more. After the last turn, it no
/// longer matters how many more a lost game would take.
pub(crate) fn value(outcome: Outcome, weight: u64, is_last: bool) -> f64 {
    let guesses = if is_last { weight + outcome.lost } else { outcome.guesses };
    (guesses as f64 + LOSS * outcome.lost as f64) / weight as f64
}

/// What a guess costs against ours. Saving guesses never makes up for a risk.
pub(crate) fn cost(theirs: Outcome, ours: Outcome, weight: u64, is_last: bool) -> f64 {
    let guesses =
        if theirs.lost > ours.lost { theirs.guesses.max(ours.guesses) } else { theirs.guesses };
    let more = value(Outcome { guesses, ..theirs }, weight, is_last) - value(ours, weight, is_last);
    if theirs.lost < ours.lost { 0.0 } else { more.max(0.0) }
}

pub(crate) fn reason(
    scope: &Position,
    theirs: &Rating,
    ours: &Rating,
    cost: f64,
    is_last: bool,
) -> Reason {
    let chance =
        |word| scope.weight_of(word).unwrap_or(0) as f64 / scope.weights().sum::<u64>() as f64;
    let is_candidate = chance(&theirs.word) > 0.0;
    let tries_one = is_candidate && (is_last || split(scope, &theirs.word).len() == 2);
    match cost {
        _ if is_candidate && scope.size() == 1 => Reason::OnlyWord,
        _ if ours.safe == Some(true) && theirs.safe == Some(false) => Reason::Risked,
        ..NEGLIGIBLE if tries_one => Reason::CoinFlip,
        ..NEGLIGIBLE => Reason::AsGood,
        _ if theirs.outcome.lost > ours.outcome.lost && theirs.safe == Some(false) => {
            Reason::Riskier
        }
        _ if !is_candidate && chance(&ours.word) > 0.4 => Reason::NoCandidate,
        _ => Reason::Slower,
    }
}

/// What kind of slip the player's guess was against ours, if it was one.
pub(crate) fn slip(
    secret: &Word,
    before: &[Word],
    scope: &Position,
    [theirs, ours]: [&Rating; 2],
    reason: Reason,
) -> Option<Slip> {
    let length = scope.game().length();
    let has = |word: &Word, letter: &u8| word.bytes()[..length].contains(letter);
    let is_grey = |letter: &u8| !has(secret, letter) && before.iter().any(|one| has(one, letter));
    let has_grey = |one: &Rating| one.word.bytes()[..length].iter().any(is_grey);
    let can_win = |one: &Rating| scope.weight_of(&one.word).is_some();
    Some(match reason {
        Reason::OnlyWord | Reason::CoinFlip | Reason::AsGood => return None,
        _ if before.is_empty() => Slip::Opener,
        Reason::Risked | Reason::Riskier => Slip::Risk,
        _ if has_grey(theirs) && !has_grey(ours) => Slip::GreyLetter,
        _ if can_win(ours) && !can_win(theirs) => Slip::NoCandidate,
        _ if can_win(theirs) && !can_win(ours) => Slip::TooSoon,
        _ => Slip::Split,
    })
}

/// How far the value that was `drawn` is below the mean of all `groups`, which have that `weight`;
/// and the chance of drawing a worse one, with a tie counted as half.
pub(crate) fn gain_and_luck(
    groups: &[Group],
    weight: u64,
    drawn: f64,
    is_last: bool,
) -> (f64, f64) {
    let (mut gain, mut luck) = (0.0, 0.0);
    for group in groups {
        let chance = group.weight as f64 / weight as f64;
        let worse_by = value(group.outcome, group.weight, is_last) - drawn;
        gain += chance * worse_by;
        luck += chance * if worse_by.abs() < NOISE { 0.5 } else { f64::from(worse_by > 0.0) };
    }
    (gain, luck)
}
