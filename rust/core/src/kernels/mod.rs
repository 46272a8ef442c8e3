//! The vector code. Each kernel is held to [`Feedback::of`](crate::Feedback) in `tests.rs`.
//!
//! | folder | what it needs |
//! |---|---|
//! | `any` | only numbers for feedback, so it serves every rule |
//! | `tiles` | words, and one of Wordle's colourings |
//! | `pegs` | words, graded as in Mastermind |
//! | `free` | positional colouring, under which all strings of letters can be counted at once |
//!
//! `layout` chooses among them by the rule of a game.

pub(crate) mod any;
pub(crate) mod free;
mod layout;
pub(crate) mod pegs;
#[cfg(test)]
mod tests;
pub(crate) mod tiles;

pub(crate) use layout::Layout;
pub use layout::split;
