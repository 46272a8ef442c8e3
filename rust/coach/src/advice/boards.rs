//! Advice on several boards, which the core works out from our beliefs.

use wordsieve_core::{Position, Preferences, Word};

use crate::beliefs::{Beliefs, Vocabulary};

/// Our beliefs and the player's wish, as the core asks for them.
pub(super) struct Taste<'a> {
    pub beliefs: &'a Beliefs,
    pub vocabulary: Vocabulary,
}

impl Preferences for Taste<'_> {
    fn scope(&self, position: &Position, needed: usize) -> Position {
        self.beliefs.scope_of_at_least(position, needed)
    }

    fn suggestible<'a>(&'a self, position: &'a Position) -> Box<dyn Fn(&Word) -> bool + 'a> {
        Box::new(self.beliefs.suggestible(position, self.vocabulary))
    }

    fn rarity(&self, word: &Word) -> u8 {
        self.beliefs.rarity(word)
    }

    fn is_familiar(&self, word: &Word) -> bool {
        self.beliefs.is_familiar(word)
    }

    fn is_welcome(&self, word: &Word) -> bool {
        self.beliefs.is_welcome(word, Vocabulary::Familiar)
    }
}
