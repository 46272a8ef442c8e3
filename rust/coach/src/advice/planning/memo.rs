//! What is worked out once and kept, as the same positions come up in game after game.

use std::hash::Hash;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::error::Error;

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
    /// The value that is kept for `key`, or else the result of `work`, which is then kept.
    pub fn get_or(&self, key: K, work: impl FnOnce() -> Result<V, Error>) -> Result<V, Error> {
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
