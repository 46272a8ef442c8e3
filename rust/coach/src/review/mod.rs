//! Judging games that were played. A choice has a *regret*, the guesses that it adds on average, and
//! a *risk*, the chance of losing that it adds. The colours then *save* some guesses, or cost some.
//!
//! The sentences of a review are in `wording/turn.rs` and `wording/review.rs`.
//!
//! | module | job |
//! |---|---|
//! | `scale` | an outcome as one number of guesses |
//! | `playthrough` | the game against one secret, and our advice at each of its turns |
//! | `skill` | what there is to say of a choice |
//! | `luck` | how the colours compare with those that might have come |
//! | `clues` | the clues that a guess ignored |
//! | `turn` | those three as the record of one turn |
//! | `turning_point` | the turn that decided a game |
//! | `secret` | which word a game was played against |
//! | `reviewer` | a whole game |
//! | `overview` | many games together |
//! | `referee` | one move against the best of all |

mod clues;
mod luck;
mod overview;
mod playthrough;
mod referee;
mod reviewer;
mod scale;
mod secret;
mod skill;
mod turn;
mod turning_point;

pub use referee::Referee;
pub use reviewer::Reviewer;
