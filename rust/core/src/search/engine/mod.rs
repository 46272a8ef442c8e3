//! The branch and bound itself, which plans and proves alike.
//!
//! A function that takes a `bar` is after costs under it. A result under the bar is the cost; any
//! other result is only a lower bound, and is cached as one.

pub(super) mod context;
mod group;
pub(super) mod parent;
mod recursion;
pub(super) mod split;
pub(super) mod traps;
pub(super) mod tree;
