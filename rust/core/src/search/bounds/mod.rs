//! The least that a position can cost.
//!
//! To add a bound, write its formula and the reason that it holds in `formulas.rs`, get its counts
//! in `raising.rs`, and hold it to brute force in `tests/bounds.rs`. If it is true only of some
//! rules, it must ask the rule's shortcuts first, as the chain bound does.

pub(super) mod cache;
pub(super) mod filter;
pub(super) mod formulas;
pub(super) mod raising;
pub(super) mod siblings;
