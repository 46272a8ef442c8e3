//! Where a search's guesses come from, and which of them it tries first.

mod choice;
mod efforts;
mod free;
mod listed;
mod picker;
mod source;
mod supersets;
mod tabled;

pub(super) use choice::Choice;
pub(super) use picker::Picker;
pub(super) use source::{Need, SMALL, Source, Want};
pub(super) use tabled::table_of;

use super::basics::catalog::Catalog;
use crate::offers::Selection;

/// The source for a game, whose tables take at most `bytes`. A list is cut down to `most` guesses.
pub(super) fn source(catalog: &Catalog, bytes: usize, most: usize) -> Box<dyn Source> {
    match free::Free::of(catalog, Selection::Best) {
        Some(free) => Box::new(free),
        None => Box::new(listed::Listed::of_needed(catalog, bytes, most)),
    }
}

/// A source of every guess that the checker of a certificate tries, within `bytes`.
pub(super) fn every_guess(catalog: &Catalog, bytes: usize) -> Box<dyn Source> {
    match free::Free::of(catalog, Selection::Checked) {
        Some(free) => Box::new(free),
        None => Box::new(listed::Listed::of_all(catalog, bytes)),
    }
}
