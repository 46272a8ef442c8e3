//! The best of a race so far.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::search::basics::cost::Cost;
use crate::top::Top;

/// The entrants that cost the least. Of two that cost the same, the lesser is ahead. So whatever
/// the order in which they finish, the same ones stay.
pub(crate) struct Leaders<C, T> {
    top: Mutex<Top<(C, T)>>,
    /// No entrant that costs this much is of interest.
    bar: C,
    has_missed_some: AtomicBool,
}

impl<C: Cost, T: Ord + Clone> Leaders<C, T> {
    /// Room for `keep` entrants that cost less than `bar`.
    pub fn new(keep: usize, bar: C) -> Self {
        Self { top: Mutex::new(Top::new(keep)), bar, has_missed_some: AtomicBool::new(false) }
    }

    /// What `entrant` must cost less than, to get in.
    pub fn bar_for(&self, entrant: &T) -> C {
        match self.top.lock().bar() {
            Some((cost, last)) if entrant < last => cost.next().min(self.bar),
            Some((cost, _)) => self.bar.min(*cost),
            None => self.bar,
        }
    }

    /// What any entrant must cost less than, to have a chance.
    pub fn bar_for_any(&self) -> C {
        self.top.lock().bar().map_or(self.bar, |(cost, _)| cost.next().min(self.bar))
    }

    pub fn offer(&self, cost: C, entrant: T) {
        self.top.lock().offer((cost, entrant));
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
        self.top.into_inner().into_vec()
    }
}
