//! What we believe about a game's words, beyond its rules.

pub(crate) mod english;
mod words;

pub use english::{ORIGINAL_WEIGHT, daily_weights};
pub(crate) use words::Beliefs;
pub use words::Vocabulary;
