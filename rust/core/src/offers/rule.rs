//! All that a rule must say.

use super::guess::Guess;
use crate::rules::Feedback;

/// A game from some position on. Its secrets are numbered from zero, the heaviest first.
pub(crate) trait Rule: Send + Sync {
    /// For each secret, the guess that wins it. Those of equal weight are in ascending order.
    fn secrets(&self) -> &[Guess];

    /// The listed guesses that may be played first, in ascending order. The secrets are among them.
    fn guesses(&self) -> Vec<Guess>;

    /// How many kinds of feedback there are. They are numbered from zero, and the last is the win.
    fn kinds_of_feedback(&self) -> usize;

    /// No guess makes more groups than this. It may be less, if some numbers stand for nothing.
    fn most_groups(&self) -> usize {
        self.kinds_of_feedback()
    }

    /// What `guess` draws from a secret. It must be the win just when it is that secret.
    fn feedback(&self, guess: Guess, secret: u32) -> Feedback;

    /// The weight of each secret, unless the game has no weights.
    fn weights(&self) -> Option<&[u64]> {
        None
    }

    /// The secrets that may be guessed only while they are candidates.
    fn reserved(&self) -> Vec<Guess> {
        Vec::new()
    }
}
