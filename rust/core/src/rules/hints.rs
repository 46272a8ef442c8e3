//! Hard mode: what every later guess must contain.

use super::feedback::{Colour, Feedback, Rule};
use super::word::{FOREIGN, Word};
use crate::limits::MAX_LENGTH;

/// The greens, and the letters revealed so far. Equal hints allow the same guesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hints {
    /// The letter of each green place; [`FOREIGN`] elsewhere.
    greens: Word,
    /// Each revealed letter as often as it was revealed, in order, padded with [`FOREIGN`].
    revealed: Word,
}

/// One demand of hard mode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Demand {
    Place { at: usize, letter: u8 },
    Copies { letter: u8, least: usize },
}

impl Hints {
    pub const NONE: Self =
        Self { greens: Word([FOREIGN; MAX_LENGTH]), revealed: Word([FOREIGN; MAX_LENGTH]) };

    /// These hints and those of one more guess.
    pub fn after(mut self, rule: Rule, guess: &Word, feedback: Feedback, length: usize) -> Self {
        for at in (0..length).filter(|&at| feedback.colour(at) != Colour::Grey) {
            let letter = guess[at];
            if feedback.colour(at) == Colour::Green {
                self.greens[at] = letter;
            }
            if self.revealed.count(letter, length) < feedback.shown(rule, guess, letter, length) {
                // The last slot is free unless the feedback fits no word at all.
                self.revealed[length - 1] = letter;
                self.revealed.0[..length].sort_unstable();
            }
        }
        self
    }

    pub fn bytes(&self) -> [[u8; MAX_LENGTH]; 2] {
        [self.greens.0, self.revealed.0]
    }

    pub fn demands(&self) -> impl Iterator<Item = Demand> {
        let known = |word: Word| word.0.into_iter().enumerate().filter(|&(_, l)| l != FOREIGN);
        let places = known(self.greens).map(|(at, letter)| Demand::Place { at, letter });
        let copies = known(self.revealed).map(|(_, letter)| Demand::Copies {
            letter,
            least: self.revealed.count(letter, MAX_LENGTH),
        });
        places.chain(copies)
    }

    /// The first demand that `guess` does not meet.
    pub fn breach(&self, guess: &Word, length: usize) -> Option<Demand> {
        self.demands().find(|&demand| match demand {
            Demand::Place { at, letter } => guess[at] != letter,
            Demand::Copies { letter, least } => guess.count(letter, length) < least,
        })
    }

    pub fn allow(&self, guess: &Word, length: usize) -> bool {
        *self == Self::NONE || self.breach(guess, length).is_none()
    }
}
