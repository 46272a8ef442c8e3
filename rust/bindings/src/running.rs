//! Running engine work on a thread pool while Python stays responsive.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use parking_lot::Mutex;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use wordsieve_core::{Error, Watch};

use crate::errors::{refuse, relay};

/// How often Python is given the chance to handle Ctrl-C and to show progress.
const TICK: Duration = Duration::from_millis(50);
/// Ample for the deepest search; only the pages in use take memory.
const STACK_BYTES: usize = 64 << 20;

/// The pool of `threads` threads, or of one for each core if that is zero.
fn pool(threads: usize) -> PyResult<Arc<ThreadPool>> {
    // Keyed by process too: threads do not survive a fork, so a child needs pools of its own.
    static POOLS: Mutex<BTreeMap<(u32, usize), Arc<ThreadPool>>> = Mutex::new(BTreeMap::new());
    let (mut pools, key) = (POOLS.lock(), (std::process::id(), threads));
    if let Some(pool) = pools.get(&key) {
        return Ok(pool.clone());
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    let pool =
        pool.map_err(|cause| refuse(format!("cannot start threads ({cause}); ask for fewer")))?;
    Ok(pools.entry(key).or_insert(Arc::new(pool)).clone())
}

/// Does `work` without the GIL, calling `tick(done, total)` now and then. If a signal handler
/// or `tick` raises, the work is stopped and that exception is the result.
pub fn run<T: Send, E: Into<Error> + Send>(
    py: Python<'_>,
    threads: usize,
    tick: Option<&Py<PyAny>>,
    work: impl FnOnce(&Watch) -> Result<T, E> + Send,
) -> PyResult<T> {
    let (pool, watch) = (pool(threads)?, &Watch::default());
    let attend = |py: Python<'_>| {
        py.check_signals()?;
        tick.map_or(Ok(()), |tick| tick.call1(py, watch.progress()).map(drop))
    };
    py.detach(|| {
        pool.in_place_scope(|scope| {
            let (sender, receiver) = channel();
            scope.spawn(move |_| drop(sender.send(work(watch))));
            loop {
                match receiver.recv_timeout(TICK) {
                    Ok(result) => return result.map_err(|cause| relay(cause.into())),
                    Err(RecvTimeoutError::Disconnected) => return Err(refuse("the engine failed")),
                    Err(RecvTimeoutError::Timeout) => {
                        // With no interpreter to attach to, Python is exiting.
                        let attended = Python::try_attach(attend);
                        attended
                            .unwrap_or_else(|| Err(refuse("exiting")))
                            .inspect_err(|_| watch.stop())?;
                    }
                }
            }
        })
    })
}
