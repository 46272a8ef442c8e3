//! What a coach works out, and keeps, as the same positions come up in game after game.

use std::hash::Hash;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use wordsieve_core::{Feedback, Word};

use crate::advice::appraiser::{Outcome, Rating};

type History = Vec<(Word, Feedback)>;

/// Some rated guesses.
#[derive(Debug, Default, Clone)]
pub(crate) struct Answer {
    /// Those that may be suggested, best first.
    pub ranked: Vec<Rating>,
    pub tried: Vec<Rating>,
    /// The weight of the secrets in scope, which outcomes are summed over.
    pub weight: u64,
    /// Whether a win can be forced, if that was settled.
    pub safe: Option<bool>,
    /// The best that any strategy does, if that was proven.
    pub optimum: Option<Outcome>,
    /// Whether familiar words were asked for, but gave no sure win.
    pub needs_obscure: bool,
}

impl Answer {
    pub fn is_proven(&self) -> bool {
        self.optimum == Some(self.ranked[0].outcome)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Memos {
    /// By the turns, the suggestions wanted, and whether they are familiar and exact.
    pub answers: Memo<(History, usize, [bool; 2]), Answer>,
    /// A word rated alone, by the turns, the word, and the same two wishes.
    pub ratings: Memo<(History, Word, [bool; 2]), Rating>,
    /// A stored opener with its groups, by the word and whether play is familiar.
    pub openers: Memo<(Word, bool), Rating>,
    /// How best play ends.
    pub optimum: Memo<History, Outcome>,
}

/// When it holds this many, it starts afresh.
const MOST: usize = 4096;

/// Each value must depend on its key alone, so that keeping it changes nothing but the time.
#[derive(Debug)]
pub(crate) struct Memo<K, V>(Mutex<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    pub fn get_or<E>(&self, key: K, work: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        if let Some(known) = self.0.lock().get(&key) {
            return Ok(known.clone());
        }
        let value = work()?;
        let mut kept = self.0.lock();
        if kept.len() >= MOST {
            kept.clear();
        }
        kept.insert(key, value.clone());
        Ok(value)
    }
}
