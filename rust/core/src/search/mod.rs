//! Planning and proving whole strategies: one search, tried on a few guesses or on all.
//!
//! Each module uses only those before it in this list. docs/architecture.md has an example.
//!
//! | module | job |
//! |---|---|
//! | `cost` | what is minimised |
//! | `node`, `bounds` | a position inside a search, and the least that it can cost |
//! | `cache`, `families`, `tables` | what is remembered, and what is worked out once |
//! | `effort` | how many guesses a plan tries |
//! | `guesses` | where guesses come from: a list, or any letters |
//! | `shortlist` | which of them to try, and in what order |
//! | `recursion` | the search itself |
//! | `tree` | the strategy behind a cost |
//! | `openers`, `planner` | choosing the first guess, and the way in |

mod bounds;
mod cache;
mod cost;
mod effort;
mod families;
mod guesses;
mod node;
mod openers;
mod planner;
mod recursion;
mod shortlist;
mod tables;
#[cfg(test)]
mod tests;
mod tree;

pub use cost::{MAX_WORST_GUESSES, Objective, Price};
pub use effort::Effort;
pub use planner::{Planner, planner};
pub use tree::Tree;
