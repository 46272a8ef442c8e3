//! Hard mode and strict mode: what every later guess must contain.

use std::sync::Arc;

use super::feedback::{Colour, Colouring, Feedback};
use super::word::{FOREIGN, Word};
use crate::limits::MAX_LENGTH;

/// How far earlier feedback binds a guess.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    /// Not at all.
    #[default]
    Normal,
    /// Greens stay in place, and revealed letters are used.
    Hard,
    /// A guess must fit all the feedback so far, as if it were the secret.
    Strict,
}

/// The greens, and the letters revealed so far. Equal hints allow the same guesses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Hints {
    /// The letter of each green place; [`FOREIGN`] elsewhere.
    greens: Word,
    /// Each revealed letter as often as it was revealed, in order, padded with [`FOREIGN`].
    revealed: Word,
    /// In strict mode, the latest turn.
    latest: Option<Arc<Clue>>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub rule: Colouring,
    pub guess: Word,
    pub feedback: Feedback,
    before: Option<Arc<Clue>>,
}

/// One demand of hard mode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Demand {
    Place { at: usize, letter: u8 },
    Copies { letter: u8, least: usize },
}

impl Hints {
    pub const NONE: Self = Self {
        greens: Word([FOREIGN; MAX_LENGTH]),
        revealed: Word([FOREIGN; MAX_LENGTH]),
        latest: None,
    };

    /// These hints and those of one more guess.
    pub fn after(
        mut self,
        mode: Mode,
        rule: Colouring,
        guess: &Word,
        feedback: Feedback,
        length: usize,
    ) -> Self {
        match mode {
            Mode::Normal => return self,
            Mode::Hard => {}
            Mode::Strict => self = self.with_turn(rule, guess, feedback),
        }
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

    /// These hints, and that a guess must fit one more turn.
    pub fn with_turn(mut self, rule: Colouring, guess: &Word, feedback: Feedback) -> Self {
        let before = self.latest.take();
        self.latest = Some(Arc::new(Clue { rule, guess: *guess, feedback, before }));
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

    /// The turns that a guess must fit, the latest first.
    pub fn turns(&self) -> impl Iterator<Item = &Clue> {
        std::iter::successors(self.latest.as_deref(), |turn| turn.before.as_deref())
    }

    /// The latest turn that `guess` does not fit, where a guess and a secret give that `feedback`.
    pub fn misfit_by(
        &self,
        guess: &Word,
        feedback: impl Fn(&Word, &Word) -> Feedback,
    ) -> Option<&Clue> {
        // Two letters from outside the alphabet are taken to differ.
        let guess = Word(guess.0.map(|letter| letter.min(FOREIGN - 1)));
        self.turns().find(|turn| feedback(&turn.guess, &guess) != turn.feedback)
    }

    /// Whether `guess` is legal in a game of tiles.
    pub fn allow(&self, guess: &Word, length: usize) -> bool {
        let fits = |latest: &Clue| {
            let feedback = |one: &Word, other: &Word| Feedback::of(latest.rule, one, other, length);
            self.misfit_by(guess, feedback).is_none()
        };
        *self == Self::NONE
            || (self.breach(guess, length).is_none() && self.latest.as_deref().is_none_or(fits))
    }
}
