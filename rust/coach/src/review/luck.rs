//! How the colours that a guess drew compare with those that it might have.

use wordsieve_core::Word;

use super::playthrough::Playthrough;
use crate::advice::planning::{Outcome, Rating};
use crate::error::Error;

/// Values that are closer than this are the same but for rounding.
const NOISE: f64 = 1e-9;

/// What the colours gave.
pub(super) struct Fortune {
    /// What they saved against an average draw, where a lost game counts ten more guesses.
    pub gain: f64,
    /// The guesses that the game then takes with best play, this one included.
    pub guesses: f64,
    /// The chance of a worse draw, with a tie counted as half.
    pub luck: f64,
    /// Whether no sure win was left.
    pub is_trapped: bool,
    /// Whether every secret in scope gives them.
    pub is_certain: bool,
}

/// The games that were left after a guess.
struct Draw {
    outcome: Outcome,
    weight: u64,
}

/// The fortune of a `guess` that came after those `before` it.
pub(super) fn fortune(
    play: &Playthrough,
    before: &[Word],
    guess: &Rating,
) -> Result<Fortune, Error> {
    let groups = if guess.groups.is_empty() {
        play.strategist.groups_of_opener(guess.word, play.vocabulary, play.watch)?
    } else {
        guess.groups.clone()
    };
    let feedback = play.feedback(&guess.word);
    let own_group = groups.iter().find(|group| group.feedback == feedback);
    let draw = match own_group {
        Some(group) => Draw { outcome: group.outcome, weight: group.weight },
        None => beyond_scope(play, &[before, &[guess.word]].concat())?,
    };

    let scale = play.scale(before);
    let drawn = scale.value(draw.outcome, draw.weight);
    let total: u64 = groups.iter().map(|group| group.weight).sum();
    let mut gain = 0.0;
    let mut luck = 0.0;
    for group in &groups {
        let chance = group.weight as f64 / total as f64;
        let worse_by = scale.value(group.outcome, group.weight) - drawn;
        gain += chance * worse_by;
        if worse_by.abs() < NOISE {
            luck += chance * 0.5;
        } else if worse_by > 0.0 {
            luck += chance;
        }
    }
    let is_certain = groups.len() == 1 && own_group.is_some();
    let guesses = draw.outcome.guesses as f64 / draw.weight as f64;
    Ok(Fortune { gain, guesses, luck, is_trapped: draw.outcome.lost > 0, is_certain })
}

/// The luck of a whole game, from 0 to 1: roughly the share of games of Wordle whose colours save
/// less. It depends only on what they `saved`, so that the two never disagree.
pub(super) fn luck_of_game(saved: f64) -> f64 {
    // This logistic curve is within a hundredth of a normal one with a deviation of 0.7 guesses.
    const SLOPE: f64 = 2.4;
    1.0 / (1.0 + (-SLOPE * saved).exp())
}

/// The draw of the last of `guesses`, where that left no secret that was in scope.
fn beyond_scope(play: &Playthrough, guesses: &[Word]) -> Result<Draw, Error> {
    if guesses.last() == Some(&play.secret) {
        return Ok(Draw { outcome: Outcome { lost: 0, guesses: 1 }, weight: 1 });
    }
    let weight = play.scope(guesses).weight();
    let later = play.best(guesses)?.outcome;
    let is_over = play.setting().setup.limit == Some(guesses.len() as u32);
    let lost = if is_over { weight } else { later.lost };
    Ok(Draw { outcome: Outcome { lost, guesses: later.guesses + weight }, weight })
}
