//! What the search asks of a source of guesses.

use std::cmp::Reverse;

use crate::error::Stopped;
use crate::kernels::GroupCosts;
use crate::rules::{Game, Word};
use crate::search::effort::{Effort, Round};
use crate::search::node::Node;
use crate::search::tables::{Tables, Visit};
use crate::watch::Watch;

/// A guess, and what its split bound needs. Choices order best first, then alphabetically.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Choice {
    /// Twice the groups, and one more for a candidate. The split bound never rises with it.
    pub merit: Reverse<u32>,
    pub word: Word,
}

impl Choice {
    pub fn new(word: Word, groups: usize, wins: bool) -> Self {
        Self { merit: Reverse(2 * groups as u32 + u32::from(wins)), word }
    }

    pub fn groups(self) -> usize {
        self.merit.0 as usize / 2
    }

    pub fn wins(self) -> bool {
        self.merit.0 % 2 == 1
    }
}

/// A request for promising guesses.
pub(crate) struct Want<'a> {
    pub count: usize,
    /// How many guesses a source may score, if it cannot look at all.
    pub evaluations: usize,
    pub costs: &'a GroupCosts,
}

pub(crate) trait Source: Send + Sync {
    /// Many openers planned cheaply, then fewer and fewer more deeply.
    fn rounds(&self, game: &Game, effort: Effort) -> Vec<Round>;

    /// Whether [`survey`](Self::survey) may be called.
    fn can_survey(&self) -> bool;

    /// Visits each legal guess that makes at least `need` groups.
    fn survey(
        &self,
        tables: &Tables,
        node: &Node,
        watch: &Watch,
        need: usize,
        visit: Visit,
    ) -> Result<(), Stopped>;

    /// Some promising guesses in order, which depend on the position alone, and a number of groups
    /// that no legal guess exceeds. The first has the least split bound that a plan counts on.
    fn promising(
        &self,
        tables: &Tables,
        node: &Node,
        watch: &Watch,
        want: &Want,
    ) -> Result<(Vec<Choice>, usize), Stopped>;
}
