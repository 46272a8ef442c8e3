//! Where a search's guesses come from. The rest of the search never asks which source it has.

mod free;
mod listed;
mod order;
mod pruning;
mod source;
mod supersets;

#[cfg(test)]
pub(super) use pruning::needed;
pub(super) use source::{Choice, Need, Source, Want};

use super::catalog::Catalog;

/// The source for a game, and the bytes that it may come to take, which are at most `bytes`.
/// A list is cut down to `most` guesses.
pub(super) fn source(catalog: &Catalog, bytes: usize, most: usize) -> (Box<dyn Source>, usize) {
    if catalog.is_free() {
        return (Box::new(free::Free), 0);
    }
    let listed = listed::Listed::new(catalog, bytes, most);
    let taken = listed.bytes();
    (Box::new(listed), taken)
}
