//! Following and stopping long work from another thread.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::error::Stopped;

/// Shared between some work and whoever waits for it.
#[derive(Debug, Default)]
pub struct Watch {
    stopped: AtomicBool,
    done: AtomicUsize,
    total: AtomicUsize,
    parts: AtomicUsize,
}

impl Watch {
    /// Makes the work return [`Stopped`] within moments.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// The steps done, and the steps in the current stage of the work.
    pub fn progress(&self) -> (usize, usize) {
        let [done, total, parts] = [&self.done, &self.total, &self.parts].map(|n| n.load(Relaxed));
        // A lone step is shown by its parts.
        if total == 1 {
            (done.min(parts), parts)
        } else {
            ((done / parts.max(1)).min(total), total)
        }
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// Begins a stage of `total` steps, each of so many `parts`.
    pub(crate) fn begin(&self, total: usize, parts: usize) {
        self.parts.store(parts, Relaxed);
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub(crate) fn advance(&self, parts: usize) {
        self.done.fetch_add(parts, Relaxed);
    }
}
