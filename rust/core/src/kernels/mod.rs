//! The vector code. Each kernel is held to [`Feedback::of`](crate::Feedback) in `tests.rs`.

mod classes;
mod coder;
mod distinct;
mod endings;
mod grading;
mod strings;
mod survey;
mod sweep;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use strings::Strings;
pub(crate) use survey::{Survey, can_survey};
pub(crate) use sweep::{GroupCosts, Sweeper};
pub(crate) use table::Table;
pub use tally::split;
pub(crate) use tally::{Tally, groups_of};
pub(crate) use tiles::{Tile, all_tiles, best_tiles, finest_tiles};
