//! Kernels that colour tiles. They work on words that are kept as columns of letters.

mod coder;
mod grading;
mod surveying;
mod tallying;

pub(crate) use surveying::{Words, can_survey};
