//! The vocabulary of the search: costs, positions, the numbered secrets, and how widely to look.

pub(super) mod breadth;
pub(super) mod catalog;
pub(super) mod cost;
pub(super) mod node;
pub(super) mod threads;
