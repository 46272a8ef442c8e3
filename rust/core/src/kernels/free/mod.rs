//! Kernels for free guesses: all strings of letters, under positional colouring.

mod classes;
mod endings;
mod letters;
mod strings;
mod sweep;

pub(crate) use letters::{all_tiles, best_tiles, finest_tiles};
pub(crate) use strings::Strings;
pub(crate) use sweep::Sweeper;
