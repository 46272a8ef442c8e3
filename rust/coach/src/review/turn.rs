//! One guess, judged.

use wordsieve_core::{Position, Word, split};

use super::luck::fortune;
use super::playthrough::Playthrough;
use super::scale::Scale;
use super::skill::Choice;
use crate::advice::planning::Shortlist;
use crate::error::Error;
use crate::records::Turn;
use crate::wording::review::{self as say, Comment, Reason, Slip};

/// The words that a record lists as left.
const WORDS_LEFT: usize = 8;
/// The words that a sentence names.
const WORDS_SHOWN: usize = 5;

/// Whether the player knows the secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Over,
    /// A comment must name no word that may still be the secret.
    GoingOn,
}

/// Judges the guess that is written as `text`. The `shortlist` must have it as its one tried word.
pub(super) fn judge(
    play: &Playthrough,
    before: &[Word],
    text: &str,
    shortlist: &Shortlist,
    stage: Stage,
) -> Result<Turn, Error> {
    let setting = play.setting();
    let game = setting.game();
    let theirs = &shortlist.tried[0];
    let ours = shortlist.best();
    let position = play.after(before);
    let scope = setting.beliefs.scope(&position);
    let after = position.after(&theirs.word, play.feedback(&theirs.word));

    let scale = play.scale(before);
    let choice = Choice { scope: &scope, theirs, ours, scale };
    let cost = choice.cost();
    let reason = choice.reason();
    let had_a_choice = !matches!(reason, Reason::OnlyWord | Reason::CoinFlip);
    let best = if cost == 0.0 && game.allows(&theirs.word) { theirs.word } else { ours.word };
    let fortune = fortune(play, before, theirs)?;

    let their_spread = Spread::of(&scope, &theirs.word);
    let best_spread = Spread::of(&scope, &best);
    let together = if their_spread.largest.size() > 1 { WORDS_SHOWN } else { 0 };
    let left = setting.likeliest(&after, WORDS_LEFT);
    let remaining = if theirs.word == play.secret {
        String::new()
    } else {
        say::remaining(&left[..left.len().min(WORDS_SHOWN)], setting.count(&after))
    };
    let mut turn = Turn {
        guess: text.to_owned(),
        feedback: play.row(&theirs.word),
        before: position.size(),
        after: after.size(),
        answers: [&position, &after].iter().filter_map(|one| answers(play, one)).collect(),
        left,
        remaining,
        best: if best == theirs.word { text.to_owned() } else { game.spell(&best) },
        expected: theirs.outcome.guesses as f64 / shortlist.weight as f64,
        cost,
        exact: theirs.is_exact && ours.is_exact,
        skill: had_a_choice.then_some((1.0 - cost).max(0.0)),
        gain: fortune.gain,
        luck: fortune.luck,
        forced: fortune.is_certain || split(&position, &theirs.word).len() == 1,
        groups: their_spread.groups,
        largest: their_spread.largest.size(),
        together: setting.likeliest(&their_spread.largest, together),
        best_groups: best_spread.groups,
        best_largest: best_spread.largest.size(),
        habit: choice.slip(before, &play.secret).map_or("", Slip::name).to_owned(),
        ..Turn::default()
    };
    let comment = Comment {
        reason,
        hides_best: stage == Stage::GoingOn && after.is_candidate(&best),
        is_trapped: fortune.is_trapped && scale != Scale::LastTurn,
    };
    turn.comment = comment.on(&turn);
    turn.why = say::why(&turn, setting.count(&position));
    Ok(turn)
}

/// Where only some secrets are likely, how many are left. The secret always counts.
fn answers(play: &Playthrough, position: &Position) -> Option<usize> {
    let setting = play.setting();
    let likely = setting.count(position).likely?;
    Some(likely + usize::from(!setting.beliefs.is_likely(&play.secret)))
}

/// What a guess does to the secrets in scope.
struct Spread {
    groups: usize,
    largest: Position,
}

impl Spread {
    fn of(scope: &Position, guess: &Word) -> Self {
        let groups = split(scope, guess);
        let count = groups.len();
        let largest = groups.into_iter().map(|(_, group)| group).max_by_key(Position::size);
        Self { groups: count, largest: largest.unwrap_or_else(|| scope.clone()) }
    }
}
