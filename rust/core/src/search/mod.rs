//! Planning and proving whole strategies: one search, tried on a few guesses or on all.
//!
//! Each module uses only those before it in this list. docs/architecture.md has an example.
//!
//! | module | job |
//! |---|---|
//! | `cost` | what is minimised |
//! | `node`, `bounds` | a position inside a search, and the least that it can cost |
//! | `cache`, `siblings`, `families`, `catalog` | what is remembered, and what is worked out once |
//! | `effort` | how many guesses a plan tries |
//! | `guesses` | where guesses come from: a list, or any letters |
//! | `shortlist`, `filter` | which of them to try, and in what order |
//! | `raising` | getting the counts that the bounds need |
//! | `recursion` | the search itself |
//! | `tree` | the strategy behind a cost |
//! | `traps` | openers that cannot always win |
//! | `certificate` | the claims from which a checker can confirm a proof |
//! | `stems` | work that free openers share |
//! | `openers`, `fixed`, `rounds`, `planner` | choosing the first guess or guesses, and the way in |
//! | `solver`, `appraiser` | the way in for advice, which has only so much time |

mod appraiser;
mod bounds;
mod cache;
mod catalog;
mod certificate;
mod cost;
mod effort;
mod families;
mod filter;
mod fixed;
mod guesses;
mod node;
mod openers;
mod planner;
mod raising;
mod recursion;
mod rounds;
mod shortlist;
mod siblings;
mod solver;
mod stems;
#[cfg(test)]
pub(crate) mod tests;
mod traps;
mod tree;

pub(crate) use appraiser::{Appraiser, Group, Proof, Rating};
pub use certificate::Subject;
pub use cost::{MAX_WORST_GUESSES, Objective, Price};
pub use effort::{Budget, Effort};
pub use fixed::Openings;
pub use planner::{Comparison, Entrants, Planner, Ranked, planner};
pub(crate) use solver::{Entrant, Ground, Outcome};
pub use stems::STEM_TAIL;
pub use tree::{Opening, Tree};
