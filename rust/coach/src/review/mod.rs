//! Judging games that were played. Skill and luck are both counted in the guesses still to play
//! with best play: skill is what the choice cost, and luck is what the colours then gave.
//!
//! The sentences of a review are in `wording/review.rs`.
//!
//! | module | job |
//! |---|---|
//! | `scale` | an outcome as one number of guesses |
//! | `playthrough` | the game against one secret, and our advice at each of its turns |
//! | `skill` | what there is to say of a choice |
//! | `luck` | how the colours compare with those that might have come |
//! | `turn` | those two as the record of one turn |
//! | `secret` | which word a game was played against |
//! | `reviewer` | a whole game |
//! | `overview` | many games together |
//! | `referee` | one move against the best of all, exactly |

mod luck;
mod overview;
mod playthrough;
mod referee;
mod reviewer;
mod scale;
mod secret;
mod skill;
mod turn;

pub use referee::Referee;
pub use reviewer::Reviewer;
