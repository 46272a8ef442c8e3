//! The vector code. Each kernel is held to [`Feedback::of`](crate::Feedback) in `tests.rs`.
//!
//! | folder | what it needs |
//! |---|---|
//! | `any` | only numbers for feedback, so it serves every rule |
//! | `tiles` | words, and one of Wordle's colourings |
//! | `free` | positional colouring, under which all strings of letters can be counted at once |

pub(crate) mod any;
pub(crate) mod free;
#[cfg(test)]
mod tests;
pub(crate) mod tiles;
