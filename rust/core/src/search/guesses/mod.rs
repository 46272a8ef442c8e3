//! Where a search's guesses come from. The rest of the search never asks which source it has.

mod free;
mod listed;
mod source;

pub(super) use source::{Choice, Source, Want};

use super::tables::Tables;

/// The source for a game, and the bytes that it may come to take, which are at most `bytes`.
pub(super) fn source(tables: &Tables, bytes: usize) -> (Box<dyn Source>, usize) {
    if tables.game.free {
        return (Box::new(free::Free), 0);
    }
    let (listed, taken) = listed::Listed::new(tables, bytes);
    (Box::new(listed), taken)
}
