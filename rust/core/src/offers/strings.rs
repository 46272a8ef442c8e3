//! Free guesses: every *string* that the rule can spell, which is far too many to list.

use std::ops::Range;

use super::guess::Guess;
use super::kernels::Visit;
use crate::error::Stopped;
use crate::kernels::any::GroupCosts;
use crate::rules::Hints;
use crate::watch::Watch;

/// Which strings a survey goes through.
#[derive(Debug, Clone)]
pub(crate) enum Selection {
    /// For every string, at least one that is as good.
    Best,
    /// All that the checker of a certificate tries.
    Checked,
    /// Those at these places, in ascending order.
    Span(Range<u128>),
}

/// A search for a few good strings.
pub(crate) struct Quest<'a> {
    pub secrets: &'a [u32],
    pub hints: &'a Hints,
    /// How a split is scored.
    pub costs: &'a GroupCosts,
    /// How many strings are wanted, and how many may be scored.
    pub count: usize,
    pub evaluations: usize,
}

pub(crate) trait Strings: Send + Sync {
    /// How many strings there are.
    fn count(&self) -> u128;

    /// The place of `guess` among them, in ascending order.
    fn place_of(&self, guess: Guess) -> u128;

    /// Visits each string of a selection that makes at least `need` groups of `secrets`. It pays
    /// no heed to hard mode.
    fn survey(
        &self,
        secrets: &[u32],
        selection: Selection,
        need: usize,
        visit: Visit,
        watch: &Watch,
    ) -> Result<(), Stopped>;

    /// Some good legal strings, which depend on the quest alone.
    fn find_good(&self, quest: &Quest, watch: &Watch) -> Result<Vec<Guess>, Stopped>;

    /// A guess that tells only part of what `guess` does, and that its neighbours share: each
    /// group of `guess` must lie within one group of its *stem*.
    fn stem(&self, guess: Guess) -> Option<Guess>;

    /// How many strings in a row have the same stem.
    fn sharing_a_stem(&self) -> u128;
}
