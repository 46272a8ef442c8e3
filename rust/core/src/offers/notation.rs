//! How a certificate writes about a game, and how its checker sees positions.

use super::guess::Guess;
use crate::error::Error;
use crate::rules::{Feedback, Hints};

pub(crate) trait Notation: Send + Sync {
    /// The first version of the format that has this rule.
    fn version(&self) -> u8;

    /// The most groups that the checker knows any guess to make.
    fn most_groups(&self) -> usize {
        usize::MAX
    }

    /// The secrets of the whole game, not just of the position that is searched.
    fn secrets_in_game(&self) -> usize;

    /// # Errors
    /// If `text` is no guess.
    fn read_guess(&self, text: &str) -> Result<Guess, Error>;

    /// Such as `salet=bbybb`.
    fn write_turn(&self, guess: Guess, feedback: Feedback) -> String;

    /// Such as `fight~1`. It is asked only of a rule whose hunches find families.
    fn write_family(&self, _secrets: &[u32]) -> String {
        String::new()
    }

    /// A hash that is the same for two sets of hints just when the checker takes them to be.
    fn key_of_hints(&self, hints: &Hints) -> u128;

    /// How many hints the checker stores for a position.
    fn count_hints(&self, hints: &Hints) -> usize;
}
