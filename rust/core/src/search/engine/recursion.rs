//! The recursion: a position costs what its best guess does, and a guess what its groups do.

use parking_lot::Mutex;

use super::context::Search;
use super::group::Group;
use super::parent::Parent;
use super::split::Split;
use crate::error::Stopped;
use crate::offers::Guess;
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::basics::threads::{each, growing_batches};
use crate::search::bounds::filter::Filter;
use crate::search::bounds::formulas::{Bound, Stage, split_bound};
use crate::search::guesses::{Choice, Picker};
use crate::tuning::tuning;

/// A third round of sharing the gap gains nothing.
const SHARING_ROUNDS: usize = 2;

/// What is known once a search under `bar` has given `cost`.
fn stage_of<C: Cost>(cost: C, bar: C) -> Stage {
    if cost < bar || cost == C::IMPOSSIBLE { Stage::Exact } else { Stage::Survey }
}

/// The guesses that are being tried at one position.
struct Trial<'a, C> {
    parent: Parent<'a>,
    /// No guess costs less, so one that costs this ends the trial.
    floor: C,
    bar: C,
    /// The least result so far.
    least: Mutex<C>,
}

impl<C: Cost> Trial<'_, C> {
    /// What a further guess must cost less than, unless none can do better.
    fn to_beat(&self) -> Option<C> {
        let least = *self.least.lock();
        (least > self.floor).then(|| least.min(self.bar))
    }

    /// Whether the split bound of `choice` is under `bar`. If it is not, the bound is noted.
    fn has_a_chance(&self, choice: Choice, bar: C) -> bool {
        let node = &self.parent.node;
        let bound = split_bound(node.secrets(), node.turns, choice.groups(), choice.wins());
        if bound >= bar {
            self.note(bound);
        }
        bound < bar
    }

    fn note(&self, cost: C) {
        let mut least = self.least.lock();
        *least = cost.max(self.floor).min(*least);
    }
}

impl<C: Cost> Search<'_, C> {
    /// The cost of a position.
    pub fn cost(&self, node: &Node) -> Result<C, Stopped> {
        self.cost_under(node, C::IMPOSSIBLE)
    }

    /// The same, if it is under `bar`.
    pub fn cost_under(&self, node: &Node, bar: C) -> Result<C, Stopped> {
        let mut group = self.group(node.clone(), node.size());
        self.raise(&mut group, Stage::Candidates)?;
        if self.picker.catalog.offer.shortcuts.is_chain(node.candidates) {
            self.raise(&mut group, Stage::Survey)?;
        }
        self.group_cost(&group, bar)
    }

    /// The cost of playing `guess`.
    pub fn guess_cost(&self, parent: &Parent, guess: Guess, bar: C) -> Result<C, Stopped> {
        let mut members = Vec::new();
        let split = self.split(parent, guess, bar, &mut members)?;
        self.finish(parent, split, bar)
    }

    /// The cost of a guess at `parent`, from its `split`.
    fn finish(&self, parent: &Parent, mut split: Split<C>, bar: C) -> Result<C, Stopped> {
        split.put_in_order();
        self.share_the_gap(&mut split, bar)?;
        self.settle(&split, bar, parent.node.turns.played == 0, &|_| {})
    }

    /// Tries to bring a split up to `bar` without solving any group. Each is asked only for its
    /// share of the gap, in proportion to its size, which is far quicker to show than its cost.
    pub fn share_the_gap(&self, split: &mut Split<C>, bar: C) -> Result<(), Stopped> {
        if !self.breadth.exhaustive || self.picker.catalog.is_hard() || split.open.len() < 2 {
            return Ok(());
        }
        for _ in 0..SHARING_ROUNDS {
            let is_open = |group: &&Group<C>| group.bound.stage != Stage::Exact;
            let mut left: usize =
                split.open.iter().filter(is_open).map(|one| one.node.size()).sum();
            for group in split.open.iter_mut().filter(|group| group.bound.stage != Stage::Exact) {
                let Some(share) = (bar - split.bound).share(group.node.size(), left) else {
                    return Ok(());
                };
                left -= group.node.size();
                let asked = group.bound.cost + share;
                let cost = self.group_cost(group, asked)?;
                split.bound = split.bound + cost - group.bound.cost;
                group.bound = Bound { cost, stage: stage_of(cost, asked) };
            }
        }
        Ok(())
    }

    /// Replaces the bounds of the open groups by their costs, in order, until the sum reaches
    /// `bar`. Tells `done` of each group.
    pub fn settle(
        &self,
        split: &Split<C>,
        bar: C,
        parallel: bool,
        done: &(dyn Fn(&Node) + Sync),
    ) -> Result<C, Stopped> {
        let total = Mutex::new(split.bound);
        each(&split.open, parallel && self.may_use_threads(), |group| {
            // Other threads only raise the total, so a group cut off by this one stays cut off.
            let slack = bar - *total.lock();
            if slack > C::ZERO {
                let cost = self.group_cost(group, group.bound.cost + slack)?;
                let mut total = total.lock();
                *total = *total + cost - group.bound.cost;
            }
            done(&group.node);
            Ok(())
        })?;
        Ok(total.into_inner())
    }

    /// The cost of the best guess for a group: of the shortlist in a plan, of all in a proof.
    fn group_cost(&self, group: &Group<C>, bar: C) -> Result<C, Stopped> {
        let floor = group.bound.cost;
        if group.bound.stage == Stage::Exact || floor >= bar {
            return Ok(floor);
        }
        let mut parent = self.parent(&group.node);
        let shortlist = self.shortlist(&mut parent)?;
        let trial = Trial { parent, floor, bar, least: Mutex::new(C::IMPOSSIBLE) };
        self.try_each(&trial, &shortlist)?;
        if self.breadth.exhaustive {
            self.try_the_rest(&trial, &shortlist)?;
        }
        let cost = trial.least.into_inner();
        let stage = stage_of(cost, bar);
        self.cache.put(group.key, group.node.size(), Bound { cost, stage });
        Ok(cost)
    }

    fn try_each(&self, trial: &Trial<C>, choices: &[Choice]) -> Result<(), Stopped> {
        let node = &trial.parent.node;
        let parallel = node.size() >= tuning().parallel_from && self.may_use_threads();
        let largest = self.batch_size(node);
        if largest == 1 {
            return each(choices, parallel, |choice| self.try_one(trial, *choice));
        }
        each(&growing_batches(choices, largest), parallel, |batch| self.try_batch(trial, batch))
    }

    /// How many guesses at `node` are best tried together. A rationed search takes one at a time,
    /// since it must get equally far whatever the memory and the threads.
    pub fn batch_size(&self, node: &Node) -> usize {
        let may_batch = self.picker.surveys && self.may_use_threads();
        if may_batch { self.picker.source.batch_size(node) } else { 1 }
    }

    fn try_one(&self, trial: &Trial<C>, choice: Choice) -> Result<(), Stopped> {
        let Some(bar) = trial.to_beat() else { return Ok(()) };
        if trial.has_a_chance(choice, bar) {
            trial.note(self.guess_cost(&trial.parent, choice.guess, bar)?);
        }
        Ok(())
    }

    fn try_batch(&self, trial: &Trial<C>, batch: &[Choice]) -> Result<(), Stopped> {
        let Some(bar) = trial.to_beat() else { return Ok(()) };
        let hopeful = batch.iter().filter(|&&choice| trial.has_a_chance(choice, bar));
        let guesses: Vec<Guess> = hopeful.map(|choice| choice.guess).collect();
        let mut members = vec![Vec::new(); guesses.len()];
        for split in self.split_each(&trial.parent, &guesses, bar, &mut members)? {
            let Some(bar) = trial.to_beat() else { break };
            trial.note(self.finish(&trial.parent, split, bar)?);
        }
        Ok(())
    }

    /// Tries every guess beyond the `shortlist` that makes groups enough to have a chance.
    fn try_the_rest(&self, trial: &Trial<C>, shortlist: &[Choice]) -> Result<(), Stopped> {
        let Some(bar) = trial.to_beat() else { return Ok(()) };
        let node = &trial.parent.node;
        let filter = Filter::new(&self.picker, node, trial.parent.most_groups, bar);
        let too_many = filter.part.size() + 1;
        let need = || trial.to_beat().map_or(too_many, |bar| filter.groups_needed(bar));
        self.picker.others(node, &filter.part, shortlist, need(), &mut |batch| {
            self.try_narrowly(trial, batch)?;
            Ok(need())
        })?;
        // The guesses that were passed over count for their bound.
        let need = need();
        if need > 2 || filter.part.size() < node.size() {
            trial.note(filter.bound(need - 1));
        }
        Ok(())
    }

    /// Tries a `batch` of guesses: with a source of their own, if they are many.
    fn try_narrowly(&self, trial: &Trial<C>, batch: &[Choice]) -> Result<(), Stopped> {
        let Picker { catalog, source, watch, .. } = self.picker;
        let node = &trial.parent.node;
        // A rationed search must get equally far whatever the memory, and is short.
        let is_long = batch.len() * node.size() >= tuning().narrow_from && !watch.is_rationed();
        let Some(narrow) = is_long.then(|| source.narrowed(catalog, node)).flatten() else {
            return self.try_each(trial, batch);
        };
        let mut needed = batch.to_vec();
        needed.retain(|choice| narrow.guesses.contains(&choice.guess));
        let picker = Picker { source: &*narrow.source, ..self.picker };
        Search { picker, ..*self }.try_each(trial, &needed)
    }
}
