//! What the search asks of a source of guesses.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::error::Stopped;
use crate::kernels::{GroupCosts, Tally};
use crate::rules::{Columns, Game, Word};
use crate::search::catalog::{Catalog, Visit};
use crate::search::effort::{Breadth, Effort, Round};
use crate::search::node::Node;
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

    /// The choice of `word` at `node`, whose candidates are `columns`.
    pub fn of(catalog: &Catalog, node: &Node, columns: &Columns, word: Word) -> Self {
        let groups = Tally::with(|tally| tally.sizes(catalog.game.rule, &word, columns).len());
        Self::new(word, groups, catalog.is_candidate(node, &word))
    }

    pub fn groups(self) -> usize {
        self.merit.0 as usize / 2
    }

    pub fn wins(self) -> bool {
        self.merit.0 % 2 == 1
    }
}

/// Which guesses a survey must visit.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Need {
    /// None that makes fewer groups.
    pub groups: usize,
    /// Nor need it visit one that this many others beat.
    pub best: usize,
}

/// A request for promising guesses.
pub(crate) struct Want<'a> {
    pub count: usize,
    /// How many guesses a source may score, if it cannot look at all.
    pub evaluations: usize,
    pub costs: &'a GroupCosts,
    pub is_lenient: bool,
}

pub(crate) trait Source: Send + Sync {
    /// Many openers planned cheaply, then fewer and fewer more deeply. No opener makes more than
    /// `most_groups`.
    fn rounds(&self, catalog: &Catalog, most_groups: usize, effort: Effort) -> Vec<Round>;

    /// The breadth at which to look for any tree at all, when a plan has found none.
    fn rescue(&self, game: &Game) -> Breadth;

    /// Whether a survey is quick enough for a plan to use. A proof uses it regardless.
    fn is_quick(&self) -> bool;

    /// Whether a survey visits the candidates too.
    fn has_candidates(&self) -> bool;

    /// Whether no guess was left out to save time. A proof needs all.
    fn is_whole(&self) -> bool;

    /// A source for just `node` and what follows it, which is quicker there, with the guesses that
    /// it still has. No cost depends on which is used.
    fn narrowed(
        &self,
        _catalog: &Catalog,
        _node: &Node,
    ) -> Option<(Box<dyn Source>, FxHashSet<Word>)> {
        None
    }

    /// Visits each legal guess that is needed, or at least one that is as good.
    fn survey(
        &self,
        catalog: &Catalog,
        node: &Node,
        watch: &Watch,
        need: Need,
        visit: Visit,
    ) -> Result<(), Stopped>;

    /// Some promising guesses in order, which depend on the position alone, and a number of groups
    /// that no legal guess exceeds. The first has the least split bound that a plan counts on.
    fn promising(
        &self,
        catalog: &Catalog,
        node: &Node,
        watch: &Watch,
        want: &Want,
    ) -> Result<(Vec<Choice>, usize), Stopped>;
}
