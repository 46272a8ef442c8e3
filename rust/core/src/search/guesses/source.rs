//! What the search asks of a source of guesses.

use rustc_hash::FxHashSet;

use super::choice::Choice;
use crate::error::{Error, Stopped};
use crate::kernels::any::GroupCosts;
use crate::offers::{Guess, Symmetries, Visit};
use crate::search::basics::breadth::{Breadth, Effort, Round};
use crate::search::basics::catalog::Catalog;
use crate::search::basics::node::Node;
use crate::watch::Watch;

/// In larger groups than this, a candidate seldom comes near to telling all the others apart.
pub(crate) const SMALL: usize = 24;

/// How the search should spend its work, which depends on what a source's surveys cost.
#[derive(Debug)]
pub(crate) struct Tactics {
    /// Larger groups skip the candidate bound, and are surveyed before smaller ones are looked at.
    pub cheap_bounds_up_to: usize,
    /// Whether a plan takes bounds from surveys. A proof always does.
    pub plans_survey: bool,
    /// Whether a survey of just the heavy candidates finds every guess that is good on all.
    pub sifts_by_the_heavy: bool,
    /// If a long survey is to pause for its finds to be tried, how many it makes before the first
    /// pause. What they cost can cut the rest short.
    pub first_batch: Option<usize>,
    /// Whether a proof races the openers, rather than searching the root like any position.
    pub races_openers: bool,
    /// A rescue tries one in this many of the usual number of openers.
    pub rescues_one_in: usize,
}

/// Which guesses a survey must visit.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Need {
    /// None that makes fewer groups.
    pub groups: usize,
    /// Nor need it visit one that this many others beat.
    pub best: usize,
}

impl Need {
    /// Every guess that makes so many groups.
    pub fn all(groups: usize) -> Self {
        Self { groups, best: usize::MAX }
    }

    /// Just a best one of them.
    pub fn best(groups: usize) -> Self {
        Self { groups, best: 1 }
    }
}

/// A request for promising guesses.
pub(crate) struct Want<'a> {
    pub count: usize,
    /// How many guesses a source may score, if it cannot look at all.
    pub evaluations: usize,
    pub costs: &'a GroupCosts,
    pub is_lenient: bool,
    /// Only one guess of each kind is wanted.
    pub symmetries: Option<&'a dyn Symmetries>,
}

/// Some guesses in order, and a number of groups that no legal guess exceeds.
pub(crate) struct Shortlist {
    pub choices: Vec<Choice>,
    pub most_groups: usize,
}

/// A source for part of a search, and the guesses that it still has.
pub(crate) struct Narrowed {
    pub source: Box<dyn Source>,
    pub guesses: FxHashSet<Guess>,
}

pub(crate) trait Source: Send + Sync {
    fn tactics(&self) -> &'static Tactics;

    /// What its tables may come to.
    fn bytes(&self) -> usize {
        0
    }

    /// Why a search with these guesses can prove nothing, if it cannot.
    fn obstacle_to_proof(&self) -> Option<Error>;

    /// Whether no guess was left out to save time.
    fn is_whole(&self) -> bool;

    /// Whether a survey visits the candidates too.
    fn has_candidates(&self) -> bool;

    /// Many openers planned cheaply, then fewer and fewer more deeply. A game `is_deep` if its
    /// guesses tell little.
    fn rounds(&self, catalog: &Catalog, is_deep: bool, effort: Effort) -> Vec<Round>;

    /// The breadth at which to look for any tree at all, when a plan has found none.
    fn rescue(&self, catalog: &Catalog) -> Breadth;

    /// A source for just `node` and what follows it, which is quicker there. No cost depends on
    /// which is used.
    fn narrowed(&self, _catalog: &Catalog, _node: &Node) -> Option<Narrowed> {
        None
    }

    /// How many guesses of `node` are best tried together, so that [`most_groups`](Self::most_groups)
    /// gets a group of each at once. No cost depends on it.
    fn batch_size(&self, _node: &Node) -> usize {
        1
    }

    /// For each of `nodes`, a guess that makes the most groups: a candidate, if one does.
    fn most_groups(
        &self,
        catalog: &Catalog,
        nodes: &[Node],
        watch: &Watch,
    ) -> Result<Vec<Choice>, Stopped> {
        nodes.iter().map(|node| most_groups_alone(self, catalog, node, watch)).collect()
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

    /// Some promising guesses, which depend on the position alone. The first has the least split
    /// bound that a plan counts on.
    fn promising(
        &self,
        catalog: &Catalog,
        node: &Node,
        watch: &Watch,
        want: &Want,
    ) -> Result<Shortlist, Stopped>;
}

/// A guess that makes the most groups of `node`, from a survey of its own.
pub(super) fn most_groups_alone(
    source: &(impl Source + ?Sized),
    catalog: &Catalog,
    node: &Node,
    watch: &Watch,
) -> Result<Choice, Stopped> {
    if node.size() <= 2 {
        return Ok(Choice::new(catalog.winning_guess(node.candidates[0]), node.size(), true));
    }
    // In a small group many guesses tie, so it is quicker to learn of the candidates first.
    let candidates_first = node.size() <= SMALL || !source.has_candidates();
    let mut best = Choice::new(Guess::default(), 1, false);
    if candidates_first {
        let (guess, groups) = catalog.best_candidate(node, watch)?;
        best = Choice::new(guess, groups, true);
    }
    source.survey(catalog, node, watch, Need::best(best.groups() + 1), &mut |guess, groups| {
        best = Choice::new(guess, groups, !candidates_first && catalog.is_candidate(node, guess));
        let candidate_may_tie = !candidates_first && !best.wins();
        if candidate_may_tie { groups } else { groups + 1 }
    })?;
    Ok(best)
}
