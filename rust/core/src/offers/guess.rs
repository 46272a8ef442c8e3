//! The number of a guess.

use crate::limits::MAX_LENGTH;
use crate::rules::Word;

/// A guess as the search knows it: a number, which only the rule can read. Of two guesses that are
/// equally good, the search takes the lower.
///
/// The number is wide, because free guesses are too many for a list. A word's number has its
/// letters for digits, so words are numbered in alphabetical order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Guess([u8; MAX_LENGTH]);

impl From<Word> for Guess {
    fn from(word: Word) -> Self {
        Self(word.0)
    }
}

impl From<Guess> for Word {
    fn from(guess: Guess) -> Self {
        Self(guess.0)
    }
}

#[cfg(test)]
impl Guess {
    pub(crate) fn numbered(number: usize) -> Self {
        let mut digits = [0; MAX_LENGTH];
        digits[..size_of::<usize>()].copy_from_slice(&number.to_be_bytes());
        Self(digits)
    }

    pub(crate) fn number(self) -> usize {
        usize::from_be_bytes(*self.0.first_chunk().unwrap())
    }
}
