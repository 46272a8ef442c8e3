//! Judging a game: skill and luck, guess by guess.

use super::advice::{Ask, Coach, Suggestion};
use crate::error::Stopped;
use crate::kernels::split;
use crate::limits::LONGEST_GAME;
use crate::rules::{Feedback, Position, Word};
use crate::watch::Watch;

/// A cost below this many guesses is within what the plans can tell apart.
const NEGLIGIBLE: f64 = 0.02;

/// One guess, judged.
#[derive(Debug, Clone)]
pub struct Turn {
    /// Our choice; the player's own if it is as good.
    pub best: Word,
    /// The mean number of guesses to finish with the player's guess, itself included.
    pub expected: f64,
    /// How many more that is than with `best`.
    pub cost: f64,
    /// From 0 to 1: one less the cost. `None` for the only word left, which takes no skill.
    pub skill: Option<f64>,
    /// From 0 to 1: how often the feedback would have left more to find, ties counting half.
    /// `None` where it could not have been otherwise.
    pub luck: Option<f64>,
    /// All that in a sentence.
    pub comment: String,
}

/// A game, judged.
#[derive(Debug, Clone)]
pub struct Review {
    /// Each guess.
    pub turns: Vec<Turn>,
    /// From 0 to 100: a turn as good as ours scores 100, and one that costs a whole guess 0.
    pub skill: u8,
    /// From 0 to 100, where 50 is average.
    pub luck: u8,
    /// How the advice would have played this secret.
    pub ours: Vec<Word>,
    /// To share. It gives no letter away.
    pub summary: String,
}

/// Judges `guesses` from `start`, among whose candidates `secret` must be.
///
/// # Errors
/// If stopped.
pub fn review(
    coach: &Coach,
    start: &Position,
    guesses: &[Word],
    secret: &Word,
    watch: &Watch,
) -> Result<Review, Stopped> {
    let ask = |played: usize| Ask {
        played: played as u32,
        top: 1,
        familiar: false,
        tried: &[],
        patience: 1,
    };
    let after = |position: &Position, guess: &Word| {
        position.after(guess, start.game.feedback(guess, secret))
    };
    let (mut position, mut turns, mut ours) = (start.clone(), Vec::new(), Vec::new());
    for (played, guess) in guesses.iter().enumerate() {
        let advice = coach.advise(&position, &Ask { tried: &[*guess], ..ask(played) }, watch)?;
        if ours == guesses[..played] {
            ours.push(advice.suggestions[0].word);
        }
        turns.push(judge(&position, advice.suggestions[0], advice.tried[0], secret));
        position = after(&position, guess);
    }
    let mut position = ours.iter().fold(start.clone(), |position, guess| after(&position, guess));
    while ours.last() != Some(secret) && ours.len() < LONGEST_GAME {
        ours.push(coach.advise(&position, &ask(ours.len()), watch)?.suggestions[0].word);
        position = after(&position, &ours[ours.len() - 1]);
    }
    let skill = percent(turns.iter().filter_map(|turn| turn.skill), 1.0);
    let luck = percent(turns.iter().filter_map(|turn| turn.luck), 0.5);
    let taken = if guesses.last() == Some(secret) { guesses.len().to_string() } else { "X".into() };
    let row = |guess| start.game.feedback(guess, secret).spell(start.game.length) + "\n";
    let rows = guesses.iter().map(row).collect::<String>();
    let rows = rows.replace('g', "🟩").replace('y', "🟨").replace('b', "⬛");
    let summary = format!(
        "Guesses: {taken} (wordsieve: {})\n{rows}Skill {skill}/100\nLuck {luck}/100",
        ours.len()
    );
    Ok(Review { turns, skill, luck, ours, summary })
}

/// The mean of some shares, or `otherwise`, out of 100.
#[allow(clippy::cast_sign_loss, reason = "shares are not negative")]
fn percent(shares: impl Iterator<Item = f64>, otherwise: f64) -> u8 {
    let (sum, count) = shares.fold((0.0, 0), |(sum, count), share| (sum + share, count + 1));
    (100.0 * if count > 0 { sum / f64::from(count) } else { otherwise }).round() as u8
}

fn judge(position: &Position, ours: Suggestion, theirs: Suggestion, secret: &Word) -> Turn {
    let game = position.game();
    let is_listed = game.allows(&theirs.word);
    let is_risky = ours.safe == Some(true) && theirs.safe == Some(false);
    let best =
        if theirs.expected <= ours.expected && is_listed && !is_risky { theirs } else { ours };
    let (cost, luck) =
        ((theirs.expected - best.expected).max(0.0), luck(position, &theirs.word, secret));
    let better = game.spell(&best.word).to_uppercase();
    let is_forced = position.candidates.len() == 1 && theirs.word == *secret;
    let choice = match cost {
        _ if is_forced => "It was the only word left".to_owned(),
        _ if is_risky => format!("It risked losing, where {better} was sure to win"),
        ..NEGLIGIBLE => "As good a guess as ours".to_owned(),
        _ if theirs.chance == 0.0 && best.chance > 0.4 => {
            format!("It could not be the answer; {better} could")
        }
        _ => format!("{better} saves {cost:.2} guesses on average"),
    };
    let fortune = match luck {
        Some(0.75..) => ", and you were lucky.",
        Some(..=0.25) => ", and you were unlucky.",
        _ => ".",
    };
    let skill = (!is_forced).then_some((1.0 - cost).max(0.0));
    Turn {
        best: best.word,
        expected: theirs.expected,
        cost,
        skill,
        luck,
        comment: choice + fortune,
    }
}

fn luck(position: &Position, guess: &Word, secret: &Word) -> Option<f64> {
    let (game, groups) = (position.game(), split(position, guess));
    let weighed: Vec<(Feedback, u64)> =
        groups.iter().map(|(feedback, group)| (*feedback, group.weights().sum())).collect();
    let left = |&(feedback, weight): &(Feedback, u64)| {
        if feedback == Feedback::win(game.length) { 0 } else { weight }
    };
    let ours = left(weighed.iter().find(|group| group.0 == game.feedback(guess, secret))?);
    let halves = |group: &(Feedback, u64)| {
        group.1 * (u64::from(left(group) >= ours) + u64::from(left(group) > ours))
    };
    let all: u64 = position.weights().sum();
    (groups.len() > 1).then(|| weighed.iter().map(halves).sum::<u64>() as f64 / (2 * all) as f64)
}
