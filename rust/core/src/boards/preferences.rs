//! What a caller believes about words, beyond the rules.

use crate::rules::{Position, Word};

/// Which secrets to plan for, and which words to play. By default, all words are alike.
pub trait Preferences: Sync {
    /// The candidates of `position` to plan for. At least `needed` must be kept.
    fn scope(&self, position: &Position, _needed: usize) -> Position {
        position.clone()
    }

    /// Tells which words may be suggested for `position`. Some candidate must pass.
    fn suggestible<'a>(&'a self, _position: &'a Position) -> Box<dyn Fn(&Word) -> bool + 'a> {
        Box::new(|_| true)
    }

    /// Of two words that are equally good, the less rare is played.
    fn rarity(&self, _word: &Word) -> u8 {
        u8::MAX
    }

    /// Whether most people are known to know `word`. The best few such words are always rated.
    fn is_familiar(&self, _word: &Word) -> bool {
        false
    }

    /// Whether nothing is known against `word`. A shortlist always has some such candidates.
    fn is_welcome(&self, _word: &Word) -> bool {
        true
    }
}

/// Has no preference.
pub(super) struct Indifferent;

impl Preferences for Indifferent {}
