//! Rules under which earlier turns bind later guesses.

use xxhash_rust::xxh3::xxh3_128;

use super::guess::Guess;
use crate::rules::{Bits, Feedback, Hints};

/// Tells which of some listed guesses are legal under any hints.
pub(crate) type Legality = Box<dyn Fn(&Hints) -> Bits + Send + Sync>;

/// The search carries [`Hints`] from turn to turn, but only the rule reads them.
///
/// Two things must hold, as bounds rest on them. A candidate is always legal, and a turn never
/// makes legal a guess that was not.
pub(crate) trait HardMode: Send + Sync {
    /// The hints before the first guess of the search.
    fn first_hints(&self) -> Hints;

    /// The hints after one more turn.
    fn after(&self, hints: &Hints, guess: Guess, feedback: Feedback) -> Hints;

    fn allows(&self, hints: &Hints, guess: Guess) -> bool;

    /// A quick way to ask [`allows`](Self::allows) about all of `guesses`.
    fn legality(&self, guesses: &[Guess]) -> Legality;

    /// A hash that is the same for two sets of hints only if they allow the same guesses.
    fn key(&self, hints: &Hints) -> u128;
}

/// A hash of the turns that bind a guess in strict mode.
pub(super) fn key_of_turns(hints: &Hints) -> u128 {
    let mut bytes = Vec::new();
    for turn in hints.turns() {
        bytes.extend(turn.guess.0);
        bytes.extend(turn.feedback.0.to_le_bytes());
    }
    xxh3_128(&bytes)
}
