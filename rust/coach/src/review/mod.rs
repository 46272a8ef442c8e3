//! Judging games that were played.

pub(crate) mod measures;
mod overview;
mod referee;
mod reviewer;
