//! Sharing work between threads.

use rayon::prelude::*;

use crate::error::Stopped;

/// Does `work` on `items`, starting them in order, on all threads if `parallel`.
pub(crate) fn each<T: Sync>(
    items: &[T],
    parallel: bool,
    work: impl Fn(&T) -> Result<(), Stopped> + Sync,
) -> Result<(), Stopped> {
    if parallel && items.len() > 1 && rayon::current_num_threads() > 1 {
        on_all_threads(items.len(), &|at| work(&items[at]))
    } else {
        items.iter().try_for_each(work)
    }
}

/// Takes its work by reference, so that rayon's code is compiled once and not for every caller.
fn on_all_threads(
    count: usize,
    work: &(dyn Fn(usize) -> Result<(), Stopped> + Sync),
) -> Result<(), Stopped> {
    (0..count).par_bridge().try_for_each(work)
}
