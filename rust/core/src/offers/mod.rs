//! What a rule offers the search. This is the only way in which the search learns of a game.
//!
//! The search sees numbered secrets, numbered guesses and their groups. A rule must say which
//! feedback each guess gets from each secret, and that is enough. Everything else is optional:
//!
//! | part | what it adds | if it is wrong |
//! |---|---|---|
//! | [`Rule`] | the secrets, the guesses and their feedback | another game is solved |
//! | [`HardMode`] | which guesses earlier turns still allow | another game is solved |
//! | [`Strings`] | guesses that are too many to list | a proof is false |
//! | [`Kernels`] | quicker ways to count groups | a proof is false |
//! | [`Shortcuts`] | guesses and positions that need no search | a proof is false |
//! | [`Hunches`] | what to try first | the search is slower, and plans are longer |
//! | [`Notation`] | how a certificate writes turns | the checker refuses it |
//!
//! To add a rule, write its offer beside `tiles`, `pegs` and `own`, and choose it in [`offer`]. Hold it to brute force
//! in `search/tests` before anything else, since an unsound shortcut fails in silence.

mod guess;
mod hard_mode;
mod hunches;
mod kernels;
mod notation;
mod numbered;
mod offer;
mod own;
mod pegs;
mod rule;
mod shortcuts;
mod strings;
mod tiles;
mod untiled;

pub use guess::Guess;
pub(crate) use hard_mode::Legality;
pub(crate) use kernels::{Grader, Lineup, Visit};
pub(crate) use notation::Notation;
pub(crate) use offer::Offer;
#[cfg(test)]
pub(crate) use rule::Rule;
pub(crate) use shortcuts::{Symmetries, is_first};
pub(crate) use strings::{Quest, Selection, Strings};

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::rules::{Grading, Position, Word};

/// What the rule of a game offers a search from `position`. With a `pool`, which must be in order,
/// only those words and the candidates of the moment may be guessed.
pub(crate) fn offer(position: &Position, pool: Option<Vec<Word>>) -> Offer {
    let numbered = Arc::new(numbered::Numbered::new(position, pool));
    match position.game().grading {
        Grading::Tiles => tiles::offer(numbered),
        Grading::Pegs => pegs::offer(numbered),
        Grading::Own(_) => own::offer(numbered),
    }
}

/// Those of `guesses` that no symmetry of `position` turns into an earlier one of them.
pub fn one_of_each_kind(position: &Position, mut guesses: Vec<Word>) -> Vec<Word> {
    if !matches!(position.game().grading, Grading::Pegs) {
        return guesses;
    }
    let all: Vec<u32> = (0..position.size() as u32).collect();
    if let Some(symmetries) = offer(position, None).shortcuts.symmetries(&all) {
        let mut kinds = FxHashSet::default();
        guesses.retain(|&guess| kinds.insert(symmetries.first_like(guess.into())));
    }
    guesses
}
