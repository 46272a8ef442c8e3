//! Finding a whole tree: which openers to consider, and rounds of races between them.

pub(super) mod best;
pub(super) mod field;
mod rescue;
pub(super) mod rounds;
mod stragglers;
