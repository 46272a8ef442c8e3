//! Several boards at once: each has a secret of its own, and every guess is played on all.
//!
//! A game takes one guess for each board, plus the *misses* that win none, so those are what a
//! guess is judged by. The boards share their guesses, so their costs do not add up, and the search
//! of one board does not apply.

mod advice;
mod endgame;
mod games;
mod outlook;
mod pick;
mod position;
mod preferences;
mod ranking;
#[cfg(test)]
mod tests;

pub use advice::{Figures, Rated, Wanted};
pub use games::play;
pub use position::Boards;
pub use preferences::Preferences;
