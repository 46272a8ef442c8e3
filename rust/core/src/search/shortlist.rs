//! Which guesses a search tries at a position, and in what order.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::catalog::Catalog;
use super::effort::Breadth;
use super::guesses::{Choice, Need, Source, Want};
use super::node::Node;
use crate::error::Stopped;
use crate::kernels::{GroupCosts, Tally};
use crate::rules::{Columns, Word};
use crate::scoring::{Criterion, Scales};
use crate::watch::Watch;

/// A shortlist is picked from this many times as many guesses, found by a rougher measure.
const OVERSAMPLE: usize = 4;

/// With weights, so many of the heaviest candidates are always considered.
const HEAVIEST: usize = 3;
/// The guesses of a slow survey are tried in batches, so that what the first ones cost can cut
/// the rest short. Each batch is twice the last, up to a bound on memory.
const BATCHES: RangeInclusive<usize> = 64..=1 << 18;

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
    pub catalog: &'a Catalog,
    pub source: &'a dyn Source,
    pub costs: &'a GroupCosts,
    pub watch: &'a Watch,
    /// Whether bounds may come from surveys.
    pub surveys: bool,
    /// Whether barred words may be played all the same, for the sake of a bound.
    pub is_lenient: bool,
}

impl<'a> Picker<'a> {
    /// For a search of that `breadth`. A plan does without surveys where they are slow.
    pub fn new(
        catalog: &'a Catalog,
        source: &'a dyn Source,
        costs: &'a GroupCosts,
        breadth: Breadth,
        watch: &'a Watch,
    ) -> Self {
        let surveys = source.is_quick() || breadth.exhaustive;
        Self { catalog, source, costs, watch, surveys, is_lenient: false }
    }

    pub fn may_play(&self, node: &Node, word: &Word) -> bool {
        self.is_lenient || !self.catalog.is_barred(node, word)
    }

    /// `columns` are the candidates of `node`.
    pub fn shortlist(
        &self,
        node: &Node,
        columns: &Columns,
        breadth: Breadth,
    ) -> Result<Shortlist, Stopped> {
        let (game, width) = (&*self.catalog.game, breadth.width(node.turns.played));
        let evaluations = breadth.evaluations(node.turns.played);
        let want = Want {
            count: width * OVERSAMPLE,
            evaluations,
            costs: self.costs,
            is_lenient: self.is_lenient,
        };
        let (mut pool, most_groups) =
            self.source.promising(self.catalog, node, self.watch, &want)?;
        let weights = node.candidates.iter().map(|&secret| node.weights[secret as usize]);
        let scales = game.is_weighted().then(|| Scales::new(game.rule, weights));
        if scales.is_some() {
            let more = self
                .for_the_heavy(node, &want)?
                .into_iter()
                .filter(|word| pool.iter().all(|one| one.word != *word));
            let more: Vec<_> =
                more.map(|word| Choice::of(self.catalog, node, columns, word)).collect();
            pool.extend(more);
        }
        let (mut seen, mut scored) = (FxHashSet::default(), Vec::with_capacity(pool.len()));
        for &choice in &pool {
            Tally::with(|tally| {
                tally.grade(game.rule, &choice.word, columns);
                // In hard mode, guesses that split alike may still allow different guesses later.
                let own = (game.is_hard() || choice.wins()).then_some(choice.word);
                if seen.insert((if game.is_hard() { Vec::new() } else { tally.pattern() }, own)) {
                    let won = || self.catalog.weight_of(node, &choice.word).unwrap_or(0);
                    let score = match &scales {
                        Some(scales) => {
                            scales.score([Some(Criterion::Cost), None, None], tally, won())[0]
                        }
                        None => self.costs.sum(tally.last_sizes(), choice.wins()),
                    };
                    scored.push((score, choice));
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

    /// A source counts groups whatever their weight. These guesses serve the heaviest candidates.
    fn for_the_heavy(&self, node: &Node, want: &Want) -> Result<Vec<Word>, Stopped> {
        let heavy = node.heavy();
        let mut words = self.catalog.words(node);
        words.truncate(HEAVIEST);
        if (3..node.size()).contains(&heavy.size()) {
            words.extend(
                self.source
                    .promising(self.catalog, &heavy, self.watch, want)?
                    .0
                    .iter()
                    .map(|one| one.word),
            );
        }
        Ok(words)
    }

    /// Hands `try_all` every candidate, and every other guess that makes at least `need` groups
    /// of the `part` of them, but for those `tried`. It returns the new `need`. A guess that splits nothing is never
    /// worth a turn.
    pub fn others(
        &self,
        node: &Node,
        part: &Node,
        tried: &[Choice],
        mut need: usize,
        mut try_all: impl FnMut(&[Choice]) -> Result<usize, Stopped>,
    ) -> Result<(), Stopped> {
        let (candidates, mut batch) = (self.catalog.words(node), Vec::new());
        self.catalog.survey(node, &candidates, self.watch, 2, &mut |word, groups| {
            batch.push(Choice::new(word, groups, true));
            2
        })?;
        let mut flush = |batch: &mut Vec<Choice>| {
            batch.retain(|choice| !tried.contains(choice));
            batch.sort_by_key(|choice| choice.merit);
            try_all(&std::mem::take(batch))
        };
        let (mut room, mut outcome) = (*BATCHES.end(), Ok(()));
        if !self.source.is_quick() {
            (room, need) = (*BATCHES.start(), flush(&mut batch)?);
        }
        let all = Need { groups: need, best: usize::MAX };
        let columns = (part.size() < node.size()).then(|| self.catalog.columns(node));
        self.source.survey(self.catalog, part, self.watch, all, &mut |word, groups| {
            if !self.catalog.is_candidate(node, &word) && self.may_play(node, &word) {
                batch.push(match &columns {
                    Some(columns) => Choice::of(self.catalog, node, columns, word),
                    None => Choice::new(word, groups, false),
                });
            }
            if batch.len() >= room {
                room = (2 * room).min(*BATCHES.end());
                need = flush(&mut batch)
                    .inspect_err(|&stop| outcome = Err(stop))
                    .unwrap_or(usize::MAX);
            }
            need
        })?;
        outcome.and_then(|()| flush(&mut batch)).map(drop)
    }
}
