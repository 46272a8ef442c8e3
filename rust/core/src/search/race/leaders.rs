//! The best of a race so far.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::search::basics::cost::Cost;

/// The entrants that cost the least. Of two that cost the same, the lesser is ahead. So whatever
/// the order in which they finish, the same ones stay.
pub(crate) struct Leaders<C, T> {
    /// The best first.
    best: Mutex<Vec<(C, T)>>,
    keep: usize,
    /// No entrant that costs this much is of interest.
    bar: C,
    has_missed_some: AtomicBool,
}

impl<C: Cost, T: Ord> Leaders<C, T> {
    /// Room for `keep` entrants that cost less than `bar`.
    pub fn new(keep: usize, bar: C) -> Self {
        Self {
            best: Mutex::default(),
            keep: keep.max(1),
            bar,
            has_missed_some: AtomicBool::new(false),
        }
    }

    /// What `entrant` must cost less than, to get in.
    pub fn bar_for(&self, entrant: &T) -> C {
        match self.best.lock().get(self.keep - 1) {
            Some((cost, last)) if entrant < last => cost.next().min(self.bar),
            Some((cost, _)) => self.bar.min(*cost),
            None => self.bar,
        }
    }

    /// What any entrant must cost less than, to have a chance.
    pub fn bar_for_any(&self) -> C {
        self.best.lock().get(self.keep - 1).map_or(self.bar, |(cost, _)| cost.next().min(self.bar))
    }

    pub fn offer(&self, cost: C, entrant: T) {
        let new = (cost, entrant);
        let mut best = self.best.lock();
        if let Err(place) = best.binary_search(&new) {
            best.insert(place, new);
            best.truncate(self.keep);
        }
    }

    /// Notes that the work ran out before some entrant was settled.
    pub fn miss_one(&self) {
        self.has_missed_some.store(true, Relaxed);
    }

    pub fn is_complete(&self) -> bool {
        !self.has_missed_some.load(Relaxed)
    }

    /// The leaders, best first.
    pub fn into_vec(self) -> Vec<(C, T)> {
        self.best.into_inner()
    }
}
