//! Advice on several boards, which the core works out from our beliefs.

use wordsieve_core::{Position, Preferences, Word};

use crate::beliefs::Beliefs;

/// Our beliefs and the player's wish, as the core asks for them.
pub(crate) struct Taste<'a> {
    pub beliefs: &'a Beliefs,
    pub only_familiar: bool,
}

impl Preferences for Taste<'_> {
    fn scope(&self, position: &Position, needed: usize) -> Position {
        self.beliefs.scope(position, needed)
    }

    fn suggestible<'a>(&'a self, position: &'a Position) -> Box<dyn Fn(&Word) -> bool + 'a> {
        Box::new(self.beliefs.suggestible(position, self.only_familiar))
    }

    fn rarity(&self, word: &Word) -> u8 {
        self.beliefs.rarity(word)
    }

    fn is_familiar(&self, word: &Word) -> bool {
        self.beliefs.is_familiar(word) == Some(true)
    }

    fn is_welcome(&self, word: &Word) -> bool {
        self.beliefs.is_welcome(word, true)
    }
}
