//! Each guess of a game, judged.

use wordsieve_core::{Position, Word, split};

use super::clues::ignored;
use super::luck::fortune;
use super::playthrough::{Comparison, Playthrough};
use super::scale::Scale;
use super::skill::Choice;
use crate::error::Error;
use crate::records::Turn;
use crate::wording::turn::{Reason, Slip, Story};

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

/// The record of a turn, with what the whole game needs to know besides.
pub(super) struct Judged {
    pub turn: Turn,
    pub story: Story,
    /// The mean guesses still to play before it, with best play.
    pub best_mean: f64,
}

/// Judges `guesses`, in order.
pub(super) fn judge_all(
    play: &Playthrough,
    guesses: &[String],
    stage: Stage,
) -> Result<Vec<Judged>, Error> {
    let words = play.setting().words(guesses)?;
    let mut judged: Vec<Judged> = Vec::new();
    // The last comes first, since what the colours saved depends on what was then left to play.
    for (at, text) in guesses.iter().enumerate().rev() {
        let comparison = play.compare(&words[..at], words[at])?;
        let still_to_play = judged.last().map(|next| next.best_mean);
        let mut one = judge(play, &words[..at], text, &comparison, still_to_play)?;
        let best = comparison.ours.word;
        let is_spoiler = stage == Stage::GoingOn && play.after(&words[..=at]).is_candidate(&best);
        let is_offensive = best != play.secret && play.setting().beliefs.is_offensive(&best);
        one.story.hides_best = is_spoiler || is_offensive;
        one.put_in_words();
        judged.push(one);
    }
    judged.reverse();
    Ok(judged)
}

impl Judged {
    fn put_in_words(&mut self) {
        let Self { turn, story, .. } = self;
        turn.brief = story.brief(turn);
        turn.comment = story.comment(turn);
        turn.why = story.why(turn);
        turn.remaining = story.remaining(&turn.left[..turn.left.len().min(WORDS_SHOWN)]);
    }
}

/// The figures of the guess that is written as `text`. If the game went on, `still_to_play` is the
/// mean of best play at the next turn. Using just that figure makes a game's figures add up.
fn judge(
    play: &Playthrough,
    before: &[Word],
    text: &str,
    Comparison { theirs, ours, scope }: &Comparison,
    still_to_play: Option<f64>,
) -> Result<Judged, Error> {
    let setting = play.setting();
    let game = setting.game();
    let position = play.after(before);
    let after = position.after(&theirs.word, play.feedback(&theirs.word));

    let scale = play.scale(before);
    let choice = Choice { scope, theirs, ours, scale };
    let cost = choice.cost();
    let reason = choice.reason();
    let had_a_choice = !matches!(reason, Reason::OnlyWord | Reason::CoinFlip);
    let best = if cost == 0.0 && game.allows(&theirs.word) { theirs.word } else { ours.word };
    let fortune = fortune(play, before, theirs)?;
    let expected = theirs.outcome.guesses as f64 / scope.weight() as f64;

    let their_spread = Spread::of(scope, &theirs.word);
    let best_spread = Spread::of(scope, &best);
    let together = if their_spread.largest.size() > 1 { WORDS_SHOWN } else { 0 };
    let turn = Turn {
        guess: text.to_owned(),
        feedback: play.row(&theirs.word),
        before: position.size(),
        after: after.size(),
        answers: [&position, &after].iter().filter_map(|one| answers(play, one)).collect(),
        left: setting.likeliest(&after, WORDS_LEFT),
        best: if best == theirs.word { text.to_owned() } else { game.spell(&best) },
        expected,
        regret: choice.regret(),
        risk: choice.risk(),
        saved: expected - still_to_play.map_or(fortune.guesses, |later| 1.0 + later),
        ignored: ignored(game, &play.history(before), &theirs.word),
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
    let story = Story {
        reason,
        hides_best: false,
        is_trapped: fortune.is_trapped && scale != Scale::LastTurn,
        could_win: scope.is_candidate(&theirs.word),
        won: theirs.word == play.secret,
        chance_of_losing: choice.chance_of_losing(),
        before: setting.count(&position),
        after: setting.count(&after),
        usual: their_spread.usual,
    };
    Ok(Judged { turn, story, best_mean: choice.best_mean() })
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
    /// The median size of the group that a game falls in.
    usual: usize,
}

impl Spread {
    fn of(scope: &Position, guess: &Word) -> Self {
        let mut groups: Vec<Position> = split(scope, guess).into_iter().map(|one| one.1).collect();
        groups.sort_by_key(Position::size);
        let half = scope.weight().div_ceil(2);
        let mut passed = 0;
        let middle = groups.iter().find(|group| {
            passed += group.weight();
            passed >= half
        });
        Self {
            groups: groups.len(),
            usual: middle.map_or(0, Position::size),
            largest: groups.pop().unwrap_or_else(|| scope.clone()),
        }
    }
}
