//! What a rule suggests trying first. No proof depends on any of this, so it holds for every rule.

use super::guess::Guess;
use crate::error::Stopped;
use crate::rules::{Colouring, Hints};
use crate::scoring::{Criterion, estimate};
use crate::watch::Watch;

pub(crate) trait Hunches: Send + Sync {
    /// About how many guesses it takes to win every game in a group of that size, in units of
    /// [`GUESS`](crate::GUESS). Wordle's figures serve where a rule has none.
    fn estimate(&self, size: usize) -> u64 {
        estimate(Colouring::Counted, size)
    }

    /// Whether a guess can make so few groups that most guesses make nearly all of them. Their
    /// number then says little of a guess, and their sizes must be compared.
    fn has_few_groups(&self) -> bool {
        false
    }

    /// The `count` best openers under a criterion, if the rule has a quicker way than scoring all.
    fn openers(
        &self,
        _guide: Criterion,
        _count: usize,
        _watch: &Watch,
    ) -> Option<Result<Vec<Guess>, Stopped>> {
        None
    }

    /// What the default strategy plays, if the rule has one. No plan is allowed to do worse.
    fn usual_guess(
        &self,
        _secrets: &[u32],
        _hints: &Hints,
        _watch: &Watch,
    ) -> Result<Option<Guess>, Stopped> {
        Ok(None)
    }

    /// Puts the guesses that seem to divide the secrets best first.
    fn sort_by_promise(&self, _guesses: &mut [Guess]) {}

    /// Puts guesses that tell much the same about `secrets` side by side, so that a survey can
    /// pass over whole vectors of them. It keeps the order of those that it cannot tell apart.
    fn sort_alike_together(&self, _guesses: &mut [Guess], _secrets: &[u32]) {}

    /// For each of `secrets`, a bit for each of up to 48 *facts* about it, the rarest lowest. The
    /// facts are useful if the secrets of a group tend to share a few.
    fn facts(&self, _secrets: &[u32]) -> Option<Vec<u64>> {
        None
    }

    /// The largest *family* among `secrets`, if it has more than `most` members. A family is a
    /// set that is unusually hard to tell apart.
    fn largest_family(&self, _secrets: &[u32], _most: usize) -> Option<Vec<u32>> {
        None
    }
}

/// The hunches of a rule that offers none.
pub(super) struct NoHunches;

impl Hunches for NoHunches {}
