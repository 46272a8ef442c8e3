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

/// A batch may have one item for every so many that came before it.
const BATCH_GROWTH: usize = 3;

/// Cuts `items` into batches of up to `largest`. The first are small, because the most promising
/// items come first, and what they find makes the others quicker.
pub(crate) fn growing_batches<T>(mut items: &[T], largest: usize) -> Vec<&[T]> {
    let mut batches = Vec::new();
    let mut done = 0;
    while !items.is_empty() {
        let size = (done / BATCH_GROWTH).clamp(1, largest).min(items.len());
        let (batch, rest) = items.split_at(size);
        batches.push(batch);
        items = rest;
        done += size;
    }
    batches
}
