//! What is known about a game's words beyond its rules.

use std::collections::{HashMap, HashSet};

use crate::rules::{Position, Word};

/// A word of at most this rarity is one that most people know.
const FAMILIAR: u8 = 50;

/// What a [`Coach`](super::Coach) knows about the words. Any part may be empty.
#[derive(Debug, Default, Clone)]
pub struct Lore {
    /// From 10 for the commonest words up, as in the sizes of the SCOWL lists. Others are rarer.
    pub rarity: HashMap<Word, u8>,
    /// Words not to suggest, unless nothing else fits.
    pub slurs: HashSet<Word>,
    /// The secrets that are expected, if not all. While any is left, advice plans for just those.
    pub answers: HashSet<Word>,
    /// The best openers that are sure to win in time, each with its mean number of guesses.
    pub openers: Vec<(Word, f64)>,
}

impl Lore {
    pub(crate) fn rarity(&self, word: &Word) -> u8 {
        self.rarity.get(word).copied().unwrap_or(u8::MAX)
    }

    /// Whether most people know `word`, if that can be told.
    pub(crate) fn is_familiar(&self, word: &Word) -> Option<bool> {
        (!self.rarity.is_empty()).then(|| self.rarity(word) <= FAMILIAR)
    }

    /// Tells which words may be suggested at `position`. Some candidate always may.
    pub(crate) fn suggestible(
        &self,
        position: &Position,
        familiar: bool,
    ) -> impl Fn(&Word) -> bool {
        let standing = move |word: &Word| {
            (self.slurs.contains(word), familiar && self.is_familiar(word) == Some(false))
        };
        let best = position.candidates().map(standing).min().unwrap_or_default();
        move |word| {
            standing(word) == (false, false)
                || (standing(word) == best && position.weight_of(word).is_some())
        }
    }
}
