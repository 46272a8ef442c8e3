//! The vector code. Each kernel is held to [`Feedback::of`](crate::Feedback) in `tests.rs`.

mod distinct;
mod grading;
mod survey;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use grading::{Side, grade, planes};
pub(crate) use survey::{Survey, can_survey};
pub(crate) use sweep::{GroupCosts, Sweeper};
pub(crate) use tally::Tally;
pub use tally::split;
