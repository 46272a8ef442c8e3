//! Following and stopping long work from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::error::Stopped;

/// Shared between some work and whoever waits for it.
#[derive(Debug, Default)]
pub struct Watch {
    stopped: Arc<AtomicBool>,
    /// The work that is allowed, and the work so far, in steps of about a quarter of a microsecond.
    ration: Option<(usize, AtomicUsize)>,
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

    /// Notes how far some work outside the engine is, and tells whether it may go on.
    pub fn report(&self, done: usize, total: usize) -> bool {
        self.parts.store(1, Relaxed);
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
        self.check().is_ok()
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// A watch that stops with this one, or after so many steps of work. That work keeps to one
    /// thread, so that it gets equally far on every run and machine.
    pub(crate) fn rationed(&self, steps: usize) -> Self {
        Self { ration: Some((steps, AtomicUsize::new(0))), ..self.quiet() }
    }

    /// A watch that stops with this one, and keeps its progress to itself.
    #[must_use]
    pub fn quiet(&self) -> Self {
        Self { stopped: self.stopped.clone(), ..Self::default() }
    }

    pub(crate) fn is_rationed(&self) -> bool {
        self.ration.is_some()
    }

    /// The steps of a ration that are used.
    pub(crate) fn spent(&self) -> usize {
        self.ration.as_ref().map_or(0, |(_, spent)| spent.load(Relaxed))
    }

    pub(crate) fn spend(&self, steps: usize) -> Result<(), Stopped> {
        match &self.ration {
            Some((allowed, spent)) if spent.fetch_add(steps, Relaxed) > *allowed => Err(Stopped),
            _ => self.check(),
        }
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

/// The steps of work in about a millisecond.
pub const MILLISECOND: usize = 4000;

/// An amount of work that several attempts share.
#[derive(Debug)]
pub struct Ration<'a> {
    pub(crate) watch: &'a Watch,
    /// `None` for no end.
    left: Option<AtomicUsize>,
}

impl<'a> Ration<'a> {
    /// So many `steps` of work, or any number. It ends early if `watch` is stopped.
    pub fn new(watch: &'a Watch, steps: Option<usize>) -> Self {
        Self { watch, left: steps.map(AtomicUsize::new) }
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.left.is_none()
    }

    /// The result of `work`; `None` if it takes more than one in `share` of the steps left.
    ///
    /// # Errors
    /// If stopped, or if `work` fails for another reason than its share.
    pub fn attempt<T, E: From<Stopped>>(
        &self,
        share: usize,
        work: impl FnOnce(&Watch) -> Result<T, E>,
    ) -> Result<Option<T>, E> {
        let Some(left) = &self.left else { return work(&self.watch.quiet()).map(Some) };
        self.watch.check()?;
        let before = left.load(Relaxed);
        if before == 0 {
            return Ok(None);
        }
        let watch = self.watch.rationed(before / share);
        let found = work(&watch);
        left.store(before.saturating_sub(watch.spent()), Relaxed);
        self.watch.check()?;
        match found {
            Err(_) if watch.spent() > before / share => Ok(None),
            _ => found.map(Some),
        }
    }
}
