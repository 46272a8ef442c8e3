//! What searches for one kind of cost remember from question to question.

use std::sync::Arc;

use super::basics::breadth::Breadth;
use super::basics::cost::{Cost, InTime};
use super::basics::node::Node;
use super::bounds::cache::Cache;
use super::engine::context::Search;
use super::engine::traps::leads_into_a_trap;
use super::ground::Ground;
use super::guesses::Picker;
use super::race::guesses::Race;
use crate::error::Stopped;
use crate::kernels::any::GroupCosts;
use crate::offers::Guess;
use crate::watch::Watch;

pub(super) struct Minimiser<C> {
    pub ground: Arc<Ground>,
    /// The most guesses in a game.
    pub limit: u32,
    pub cache: Cache<C>,
    traps: Cache<InTime>,
    costs: Arc<GroupCosts>,
}

impl<C: Cost> Minimiser<C> {
    /// It knows nothing yet. Its games may take so many `turns`.
    pub fn new(ground: Arc<Ground>, turns: Option<u32>) -> Self {
        Self {
            limit: turns.unwrap_or(u32::MAX).min(C::LONGEST),
            cache: Cache::new(ground.cache_bytes),
            traps: Cache::new(ground.trap_bytes),
            costs: ground.group_costs(C::GUIDE),
            ground,
        }
    }

    pub fn root(&self) -> Node<'_> {
        self.ground.catalog.root(self.limit)
    }

    pub fn search<'a>(&'a self, breadth: Breadth, watch: &'a Watch) -> Search<'a, C> {
        let Ground { catalog, source, .. } = &*self.ground;
        let picker = Picker {
            catalog,
            source: &**source,
            costs: &self.costs,
            watch,
            surveys: source.tactics().plans_survey || breadth.exhaustive,
            is_lenient: false,
        };
        let has_traps = breadth.exhaustive && catalog.is_hard() && !C::PLAYS_ON;
        let traps = has_traps.then_some(&self.traps);
        Search { picker, cache: &self.cache, breadth, rescue: None, traps }
    }

    /// A race of `search` at `node`.
    pub fn race<'a>(&self, search: Search<'a, C>, node: &Node<'a>) -> Result<Race<'a, C>, Stopped> {
        let mut parent = search.parent(node);
        parent.most_groups = self.ground.most_groups(search.picker.watch)?;
        Ok(Race { search, parent })
    }

    /// Whether a quick search, which only a proof in hard mode needs, shows that no tree with that
    /// `opener` keeps to the limit.
    pub fn is_trap(&self, search: &Search<C>, opener: Guess) -> Result<bool, Stopped> {
        let Some(traps) = search.traps else { return Ok(false) };
        let costs = self.ground.group_costs(InTime::GUIDE);
        leads_into_a_trap(&search.in_time(&costs, traps), &self.root(), opener)
    }
}
