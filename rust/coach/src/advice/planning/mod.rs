//! The best guesses on one board, within a fixed amount of work. [`Strategist`] is the way in.
//!
//! The best strategy loses the least weight, and then takes the fewest guesses. Every figure here
//! is that of a strategy which was found, so none is better than the truth. Where the work ran out
//! it may be worse, and is not called exact. Each module uses only those above it.
//!
//! | module | job |
//! |---|---|
//! | `outcome` | how the games after a guess end |
//! | `solvers` | all that is asked of the core's search: proofs, races and costs |
//! | `appraiser` | rating one guess, a group at a time |
//! | `problem` | the secrets, the guesses and the turns of one position |
//! | `entrants` | those guesses in order of promise, with no search |
//! | `openings` | stored ratings of first guesses |
//! | `shortlist` | some rated guesses, and which of them are fit to suggest |
//! | `memo` | what is kept from game to game |
//! | `optima` | the best guess of all, which is stored for the start of the named games |
//! | `proofs` | that and other proven ratings, kept from game to game |
//! | `openers` | rating first guesses, a group at a time |
//! | `selection` | which guesses to rate: by a proof if there is time, and else by plans |
//! | `strategist` | all that after some turns, so that earlier promises are kept |
//! | `outlooks` | how games end with best play, for the referee |

mod appraiser;
mod entrants;
mod memo;
mod openers;
mod openings;
mod optima;
mod outcome;
mod outlooks;
mod problem;
mod proofs;
mod selection;
mod shortlist;
mod solvers;
mod strategist;

#[cfg(test)]
pub(crate) use appraiser::{Patience, Safety, appraise};
pub(crate) use entrants::by_promise;
pub use openings::opening_line;
pub use optima::optimum_line;
pub(crate) use outcome::{Outcome, Rating};
pub(crate) use outlooks::{Outlooks, Spot};
pub(crate) use problem::Problem;
pub(crate) use selection::Wishes;
pub(crate) use shortlist::Shortlist;
pub(crate) use solvers::{Ground, Solvers};
pub(crate) use strategist::Strategist;
