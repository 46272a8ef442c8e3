//! Running engine work on a thread pool while Python stays responsive.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use parking_lot::Mutex;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use wordsieve_coach::Error;
use wordsieve_core::Watch;

use crate::errors::{refuse, relay};

/// How often Python is given the chance to handle Ctrl-C and to show progress.
const TICK: Duration = Duration::from_millis(50);
/// Ample for the deepest search; only the pages in use take memory.
const STACK_BYTES: usize = 64 << 20;

/// Which threads some work runs on. A pool takes its jobs in turn, so a job that may last for hours
/// must not share one with a job that a player is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lane {
    /// Zero for one on each core.
    threads: usize,
    is_for_long_work: bool,
}

impl Lane {
    /// For advice, reviews and whatever else takes moments.
    pub fn quick(threads: usize) -> Self {
        Self { threads, is_for_long_work: false }
    }

    /// For plans, proofs, checks and whole runs of games.
    pub fn slow(threads: usize) -> Self {
        Self { threads, is_for_long_work: true }
    }

    fn pool(self) -> PyResult<Arc<ThreadPool>> {
        // Keyed by process too: threads do not survive a fork, so a child needs pools of its own.
        static POOLS: Mutex<BTreeMap<(u32, Lane), Arc<ThreadPool>>> = Mutex::new(BTreeMap::new());
        let key = (std::process::id(), self);
        let mut pools = POOLS.lock();
        if let Some(pool) = pools.get(&key) {
            return Ok(pool.clone());
        }
        let builder = ThreadPoolBuilder::new().num_threads(self.threads).stack_size(STACK_BYTES);
        let pool = builder
            .build()
            .map_err(|cause| refuse(format!("cannot start threads ({cause}); ask for fewer")))?;
        Ok(pools.entry(key).or_insert(Arc::new(pool)).clone())
    }
}

/// Does `work` without the GIL, calling `tick(done, total)` now and then. If a signal handler
/// or `tick` raises, the work is stopped and that exception is the result.
pub fn run<T: Send, E: Into<Error> + Send>(
    py: Python<'_>,
    lane: Lane,
    tick: Option<&Py<PyAny>>,
    work: impl FnOnce(&Watch) -> Result<T, E> + Send,
) -> PyResult<T> {
    let mut result = None;
    attend(py, lane, tick, Box::new(|watch| result = Some(work(watch))))?;
    result.ok_or_else(|| refuse("the engine failed"))?.map_err(relay)
}

/// The part of [`run`] that is the same for all work, and so is compiled only once.
fn attend(
    py: Python<'_>,
    lane: Lane,
    tick: Option<&Py<PyAny>>,
    work: Box<dyn FnOnce(&Watch) + Send + '_>,
) -> PyResult<()> {
    let pool = lane.pool()?;
    let watch = &Watch::default();
    let check_in = |py: Python<'_>| {
        py.check_signals()?;
        tick.map_or(Ok(()), |tick| tick.call1(py, watch.progress()).map(drop))
    };
    py.detach(|| {
        pool.in_place_scope(|scope| {
            // Nothing is ever sent: the channel closes when the work ends, however it does.
            let (sender, receiver) = channel::<()>();
            scope.spawn(move |_| {
                work(watch);
                drop(sender);
            });
            while receiver.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                // With no interpreter to attach to, Python is exiting.
                let checked =
                    Python::try_attach(check_in).unwrap_or_else(|| Err(refuse("exiting")));
                checked.inspect_err(|_| watch.stop())?;
            }
            Ok(())
        })
    })
}
