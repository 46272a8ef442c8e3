//! Which guesses a search tries at a position, and in what order.

use rustc_hash::FxHashSet;

use super::effort::Breadth;
use super::guesses::{Choice, Source, Want};
use super::node::Node;
use super::tables::Tables;
use crate::error::Stopped;
use crate::kernels::{GroupCosts, Tally};
use crate::rules::Columns;
use crate::watch::Watch;

/// A shortlist is picked from this many times as many guesses, found by a rougher measure.
const OVERSAMPLE: usize = 4;

/// The few most promising guesses at a position, best first. They depend on the position alone,
/// which is what makes a plan the same however the threads run.
///
/// The guess with the least split bound is always among them, so where a bound says that it is
/// reached, a plan does reach it.
pub(crate) struct Shortlist {
    pub choices: Vec<Choice>,
    /// No legal guess, on the list or not, makes more groups.
    pub most_groups: usize,
}

/// Picks guesses from a source.
#[derive(Clone, Copy)]
pub(crate) struct Picker<'a> {
    pub tables: &'a Tables,
    pub source: &'a dyn Source,
    pub costs: &'a GroupCosts,
    pub watch: &'a Watch,
}

impl Picker<'_> {
    /// `columns` are the candidates of `node`.
    pub fn shortlist(
        &self,
        node: &Node,
        columns: &Columns,
        breadth: Breadth,
    ) -> Result<Shortlist, Stopped> {
        let (game, width) = (&*self.tables.game, breadth.width(node.turns.played));
        let evaluations = breadth.evaluations(node.turns.played);
        let want = Want { count: width * OVERSAMPLE, evaluations, costs: self.costs };
        let (pool, most_groups) = self.source.promising(self.tables, node, self.watch, &want)?;
        let (mut seen, mut scored) = (FxHashSet::default(), Vec::with_capacity(pool.len()));
        for &choice in &pool {
            Tally::with(|tally| {
                tally.grade(game.rule, &choice.word, columns);
                // In hard mode, guesses that split alike may still allow different guesses later.
                if game.hard || seen.insert((tally.pattern(), choice.wins().then_some(choice.word)))
                {
                    scored.push((self.costs.sum(tally.last_sizes(), choice.wins()), choice));
                }
            });
        }
        scored.sort_unstable();
        let mut choices: Vec<Choice> = scored.iter().take(width).map(|&(_, one)| one).collect();
        if !choices.contains(&pool[0]) {
            choices.push(pool[0]);
        }
        Ok(Shortlist { choices, most_groups })
    }

    /// Every candidate, and every other guess that makes at least `need` groups, but for those
    /// `tried`; in order. A guess that splits nothing is never worth a turn.
    pub fn others(
        &self,
        node: &Node,
        tried: &[Choice],
        need: usize,
    ) -> Result<Vec<Choice>, Stopped> {
        let (candidates, mut choices) = (self.tables.words(node), Vec::new());
        self.tables.survey(node, &candidates, self.watch, 2, &mut |word, groups| {
            choices.push(Choice::new(word, groups, true));
            2
        })?;
        self.source.survey(self.tables, node, self.watch, need, &mut |word, groups| {
            if candidates.binary_search(&word).is_err() {
                choices.push(Choice::new(word, groups, false));
            }
            need
        })?;
        choices.retain(|choice| !tried.contains(choice));
        choices.sort_by_key(|choice| choice.merit);
        Ok(choices)
    }
}
