//! What is known about positions, shared between threads, within a fixed amount of memory.

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::formulas::{Bound, Stage};
use crate::search::basics::catalog::Key;

const SHARDS: usize = 256;

#[derive(Debug, Clone, Copy)]
struct Entry<C> {
    cost: C,
    stage: Stage,
    /// The number of candidates: a measure of the work that the entry saves.
    size: u32,
}

/// Forgetting an entry only ever costs time.
#[derive(Debug)]
pub(crate) struct Cache<C> {
    shards: Vec<Mutex<FxHashMap<Key, Entry<C>>>>,
    entries_per_shard: usize,
}

impl<C: Copy + Ord> Cache<C> {
    /// An empty cache that grows as it fills, up to `bytes`.
    pub fn new(bytes: usize) -> Self {
        // A map has a power of two of slots, each with a control byte, and fills seven in eight.
        let slots = bytes / SHARDS / (size_of::<(Key, Entry<C>)>() + 1);
        let entries_per_shard = (1 << slots.max(1).ilog2()) * 7 / 8;
        Self { shards: (0..SHARDS).map(|_| Mutex::default()).collect(), entries_per_shard }
    }

    /// Forgets everything, and gives back the memory.
    pub fn clear(&self) {
        for shard in &self.shards {
            *shard.lock() = FxHashMap::default();
        }
    }

    fn shard(&self, key: Key) -> &Mutex<FxHashMap<Key, Entry<C>>> {
        &self.shards[key as usize % SHARDS]
    }

    pub fn get(&self, key: Key) -> Option<Bound<C>> {
        self.shard(key).lock().get(&key).map(|entry| Bound { cost: entry.cost, stage: entry.stage })
    }

    /// Adds `bound` to what is known of a position of `size` candidates.
    pub fn put(&self, key: Key, size: usize, bound: Bound<C>) {
        let mut shard = self.shard(key).lock();
        if let Some(entry) = shard.get_mut(&key) {
            entry.cost = entry.cost.max(bound.cost);
            entry.stage = entry.stage.max(bound.stage);
            return;
        }
        if shard.len() >= self.entries_per_shard {
            // Keep the larger half of the positions.
            let entries: Vec<_> = shard.drain().collect();
            let sizes = entries.iter().map(|(_, entry)| entry.size);
            shard.extend(larger_half(sizes.zip(0..).collect()).map(|at| entries[at]));
        }
        shard.insert(key, Entry { cost: bound.cost, stage: bound.stage, size: size as u32 });
    }
}

/// The places of the larger half of some sizes, each of which comes with its place.
fn larger_half(mut sizes: Vec<(u32, usize)>) -> impl Iterator<Item = usize> {
    sizes.sort_unstable();
    let smaller = sizes.len().div_ceil(2);
    sizes.into_iter().skip(smaller).map(|(_, at)| at)
}
