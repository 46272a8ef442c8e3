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
use crate::kernels::{best_tiles, finest_tiles};

/// The source for a game, and the bytes that it may come to take, which are at most `bytes`.
/// A list is cut down to `most` guesses.
pub(super) fn source(catalog: &Catalog, bytes: usize, most: usize) -> (Box<dyn Source>, usize) {
    if catalog.is_free() {
        return (Box::new(free::Free { tiles: best_tiles }), 0);
    }
    let listed = listed::Listed::new(catalog, bytes, most);
    let taken = listed.bytes();
    (Box::new(listed), taken)
}

/// A source of every guess that the checker of a certificate tries, within `bytes`.
pub(super) fn every_guess(catalog: &Catalog, bytes: usize) -> Box<dyn Source> {
    if catalog.is_free() {
        return Box::new(free::Free { tiles: finest_tiles });
    }
    let (words, secrets) = (catalog.guesses(), catalog.secrets.clone());
    Box::new(listed::Listed::of(&catalog.game, words, secrets, catalog.hints.clone(), bytes))
}
