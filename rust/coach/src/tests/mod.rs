//! Tests across the parts, on small generated games.

mod naive;
mod pictures;
mod promises;
mod ratings;
