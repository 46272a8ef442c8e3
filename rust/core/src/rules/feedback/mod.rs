//! Feedback, one pair of words at a time. Each rule has a file of its own.

mod colours;
mod counted;
pub(crate) mod own;
pub(crate) mod pegs;
mod positional;

pub(crate) use colours::PLACE;
pub use colours::{Colour, Colouring, Feedback};
