//! The search under one cost, for callers that ask about any position and need not know which.

use std::iter::Sum;

use super::cache::Cache;
use super::catalog::Catalog;
use super::cost::{Cost, Price};
use super::effort::{Breadth, Effort};
use super::guesses::{Source, source};
use super::node::Node;
use super::recursion::Search;
use super::shortlist::Picker;
use super::tree::best_guess;
use crate::error::Stopped;
use crate::kernels::GroupCosts;
use crate::rules::{PLACE, Position, Word};
use crate::top::Top;
use crate::watch::{Ration, Watch};

/// The most memory for a table, and for each cache.
const BYTES: usize = 256 << 20;
/// In a race, one guess may take one part in this many of the work that is left.
const SHARE: usize = 4;

/// What all searches on one question have in common.
pub(crate) struct Ground {
    pub(super) catalog: Catalog,
    source: Box<dyn Source>,
    /// The turns left, if there is a limit.
    pub(super) turns: Option<u32>,
}

impl Ground {
    /// A search may guess the words of `pool`, or any if there is none, and the candidates of the
    /// moment. A pool is cut down to `most` words.
    pub fn new(
        position: &Position,
        pool: Option<Vec<Word>>,
        turns: Option<u32>,
        most: usize,
    ) -> Self {
        let catalog = Catalog::new(position, pool);
        Self { source: source(&catalog, BYTES, most).0, catalog, turns }
    }

    /// Whether a search of [`Effort::Exact`] really tries every guess that could be better.
    pub fn can_prove(&self) -> bool {
        self.source.is_whole() && !(self.catalog.is_free() && self.catalog.game.is_hard())
    }

    fn breadth(&self, effort: Effort) -> Breadth {
        if effort == Effort::Exact && self.catalog.is_free() && !self.can_prove() {
            return self.source.rescue(&self.catalog.game);
        }
        let rounds = self.source.rounds(
            &self.catalog,
            PLACE[self.catalog.game.length.min(5)] as usize,
            effort,
        );
        rounds.last().map_or(Breadth::GREEDY, |round| round.breadth)
    }
}

/// How some games end, each counted by its weight. The least is the best.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outcome {
    /// The games that pass the limit.
    pub lost: u64,
    /// Their guesses from the root of the search, with lost games played to their end.
    pub guesses: u64,
}

impl Sum for Outcome {
    fn sum<I: Iterator<Item = Self>>(outcomes: I) -> Self {
        let add = |sum: Self, more: Self| Self {
            lost: sum.lost + more.lost,
            guesses: sum.guesses + more.guesses,
        };
        outcomes.fold(Self::default(), add)
    }
}

/// A guess in a race. Of two that cost the same, the one of the lower `rank` is ahead.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entrant {
    pub word: Word,
    pub rank: u64,
}

/// The best guesses that a race found, in order.
#[derive(Debug, Default)]
pub(crate) struct Finish {
    pub leaders: Vec<Word>,
    /// Whether there was time for every entrant.
    pub is_complete: bool,
}

/// Each method gives `None` for a position that its cost makes impossible.
pub(super) trait Solver {
    fn outcome(
        &self,
        node: &Node,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Outcome>, Stopped>;
    fn best_guess(
        &self,
        node: &Node,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Word>, Stopped>;
    /// The best `keep` of `entrants`, which are tried in order while the ration lasts.
    fn race(
        &self,
        root: &Node,
        entrants: &[Entrant],
        keep: usize,
        effort: Effort,
        ration: &Ration,
    ) -> Result<Finish, Stopped>;
}

/// A solver that knows nothing yet. Unless `C` is weighted, its outcomes are right only if all
/// candidates weigh the same.
pub(super) fn solver<C: Cost>(ground: &Ground) -> Box<dyn Solver + '_> {
    let costs = C::GUIDE.costs(ground.catalog.game.rule, ground.catalog.secrets.len());
    Box::new(Minimum::<C> { ground, cache: Cache::new(BYTES), costs })
}

struct Minimum<'a, C> {
    ground: &'a Ground,
    cache: Cache<C>,
    costs: GroupCosts,
}

impl<C: Cost> Minimum<'_, C> {
    fn search<'a>(&'a self, breadth: Breadth, watch: &'a Watch) -> Search<'a, C> {
        let Ground { catalog, source, .. } = self.ground;
        let picker = Picker::new(catalog, &**source, &self.costs, breadth, watch);
        Search { picker, cache: &self.cache, breadth, rescue: None, traps: None }
    }
}

impl<C: Cost> Solver for Minimum<'_, C> {
    fn outcome(
        &self,
        node: &Node,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Outcome>, Stopped> {
        let cost = self.search(self.ground.breadth(effort), watch).cost(node)?;
        let unit = if C::WEIGHTED { 1 } else { node.weights[0] };
        Ok(match cost.price() {
            Price::Total(total) if cost < C::IMPOSSIBLE => {
                Some(Outcome { lost: cost.lost(), guesses: total * unit })
            }
            _ => None,
        })
    }

    fn best_guess(
        &self,
        node: &Node,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Word>, Stopped> {
        best_guess(&self.search(self.ground.breadth(effort), watch), node)
    }

    fn race(
        &self,
        root: &Node,
        entrants: &[Entrant],
        keep: usize,
        effort: Effort,
        ration: &Ration,
    ) -> Result<Finish, Stopped> {
        if root.size() == 1 {
            let leaders = entrants.iter().map(|one| one.word).collect();
            return Ok(Finish { leaders, is_complete: true });
        }
        let breadth = self.ground.breadth(effort);
        let Some((parent, _)) =
            ration.attempt(1, |watch| self.search(breadth, watch).open(root))?
        else {
            return Ok(Finish::default());
        };
        let mut top = Top::<(C, u64, Word)>::new(keep);
        let mut is_complete = true;
        ration.watch.begin(entrants.len(), 1);
        for &Entrant { word, rank } in entrants {
            let bar = match top.bar() {
                Some(&last) if (rank, word) < (last.1, last.2) => last.0.next(),
                Some(last) => last.0,
                None => C::IMPOSSIBLE,
            };
            if bar == C::ZERO {
                continue;
            }
            let cost_of =
                |watch: &Watch| self.search(breadth, watch).guess_cost(&parent, &word, bar);
            match ration.attempt(SHARE, cost_of)? {
                Some(cost) if cost < bar => top.offer((cost, rank, word)),
                Some(_) => {}
                None => is_complete = false,
            }
            ration.watch.advance(1);
            if ration.is_spent() {
                is_complete = false;
                break;
            }
        }
        Ok(Finish {
            leaders: top.into_vec().into_iter().map(|(.., word)| word).collect(),
            is_complete,
        })
    }
}
