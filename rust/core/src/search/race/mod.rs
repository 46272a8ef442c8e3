//! Comparing guesses at one position. Each is cut off by the last of the best so far.
//!
//! There is one race, in `guesses.rs`. The other files feed it, or rule entrants out beforehand.

pub(super) mod guesses;
pub(super) mod leaders;
mod openings;
pub(super) mod partners;
pub(super) mod stems;
mod strings;
