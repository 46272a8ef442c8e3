//! Judging guesses by looking one guess ahead, at the sizes of the groups that they leave.

mod criteria;
mod descent;
mod ranking;
mod weighing;

pub(crate) use criteria::estimator;
pub use criteria::{Criteria, Criterion, GUESS, Score, estimate};
pub(crate) use descent::Descent;
pub use ranking::{EVALUATIONS, Lookahead, estimate_after};
pub(crate) use weighing::Scales;
