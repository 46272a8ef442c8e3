//! The recursion that plans and proves: branch and bound over guesses and their groups.
//!
//! A function that takes a `bar` is after costs under it. A result under the bar is the cost; any
//! other result is only a lower bound, and is cached as one.

use std::cmp::Reverse;

use parking_lot::Mutex;
use rayon::prelude::*;

use super::bounds::{Bound, Stage, family_bound, groups_bound, size_bound, split_bound};
use super::cache::{Cache, Key};
use super::cost::{Cost, InTime};
use super::effort::{Breadth, Round};
use super::filter::Filter;
use super::guesses::Choice;
use super::node::{Node, Secrets, Turns};
use super::raising::{SMALL, by_candidates, by_siblings, by_survey, by_weight, troublesome_family};
use super::shortlist::{Picker, Shortlist};
use super::siblings::Siblings;
use crate::error::Stopped;
use crate::kernels::{GroupCosts, Tally};
use crate::rules::{Columns, Feedback, Word};
use crate::tuning::tuning;

/// Gives a guess that wins every game of a position in time, if it finds one.
pub(crate) type Rescue<'a> = &'a (dyn Fn(&Node) -> Result<Option<Word>, Stopped> + Sync);

/// A search of one breadth.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a, C> {
    pub picker: Picker<'a>,
    pub cache: &'a Cache<C>,
    pub breadth: Breadth,
    /// Adds a guess to every shortlist, where `breadth` says that it is rescued.
    pub rescue: Option<Rescue<'a>>,
    /// What a search of the same breadth has found of which positions can be won in time.
    pub traps: Option<&'a Cache<InTime>>,
}

/// A position at which guesses are being tried.
pub(crate) struct Parent<'a> {
    pub node: &'a Node<'a>,
    /// Its candidates.
    pub columns: Columns,
    /// No guess makes more groups.
    pub most_groups: usize,
    pub siblings: Option<Siblings>,
}

/// A group of three or more, whose cost takes a search.
pub(crate) struct Group<'a, C> {
    pub node: Node<'a>,
    key: Key,
    bound: Bound<C>,
}

/// What a guess leaves to do.
pub(crate) struct Split<'a, C> {
    /// The least that the guess can cost.
    pub bound: C,
    /// The groups whose bounds may fall short of their costs, the largest first.
    pub open: Vec<Group<'a, C>>,
}

impl<C: Cost> Split<'_, C> {
    /// Puts the open groups in the order that decides against a guess the soonest.
    pub fn put_in_order(&mut self) {
        if !C::LARGEST_FIRST {
            self.open.reverse();
        }
    }
}

/// Does `work` on `items`, starting them in order, on all threads if `parallel`.
pub(crate) fn each<T: Sync>(
    items: &[T],
    parallel: bool,
    work: impl Fn(&T) -> Result<(), Stopped> + Sync + Send,
) -> Result<(), Stopped> {
    if parallel && items.len() > 1 && rayon::current_num_threads() > 1 {
        items.iter().par_bridge().try_for_each(work)
    } else {
        items.iter().try_for_each(work)
    }
}

impl<'s, C: Cost> Search<'s, C> {
    /// A search like this one for any tree within the limit, which `costs` guide.
    pub fn in_time(&self, costs: &'s GroupCosts, cache: &'s Cache<InTime>) -> Search<'s, InTime> {
        let picker = Picker { costs, ..self.picker };
        Search { picker, cache, breadth: self.breadth, rescue: None, traps: None }
    }

    /// The cost of a position.
    pub fn cost(&self, node: &Node) -> Result<C, Stopped> {
        self.cost_under(node, C::IMPOSSIBLE)
    }

    /// The same, if it is under `bar`.
    pub fn cost_under(&self, node: &Node, bar: C) -> Result<C, Stopped> {
        let mut group = self.group(node.clone(), node.size());
        self.raise(&mut group, Stage::Candidates, None)?;
        if self.picker.catalog.is_family(node) {
            self.raise(&mut group, Stage::Survey, None)?;
        }
        self.best_cost(&group, bar)
    }

    /// Readies `node` for trying guesses, and gives those to try first.
    pub fn open<'a>(&self, node: &'a Node<'a>) -> Result<(Parent<'a>, Vec<Choice>), Stopped> {
        self.picker.watch.spend(20 + node.size())?;
        let (catalog, columns) = (self.picker.catalog, self.picker.catalog.columns(node));
        let Shortlist { mut choices, most_groups } =
            self.picker.shortlist(node, &columns, self.breadth)?;
        // Where a bound is said to be reached, a plan must have the guess that reaches it.
        let for_family = if C::WEIGHTED { catalog.family_guesses(node) } else { Vec::new() };
        for word in
            by_weight::<C>(&self.picker, node).map(|best| best.1).into_iter().chain(for_family)
        {
            choices.retain(|choice| choice.word != word);
            choices.insert(0, Choice::of(catalog, node, &columns, word));
        }
        if let Some(rescue) = self.rescue.filter(|_| self.breadth.rescued) {
            match rescue(node)? {
                Some(word) => choices.push(Choice::of(catalog, node, &columns, word)),
                None => choices.clear(),
            }
        }
        let compared = self.breadth.exhaustive && node.size() >= tuning().siblings_from;
        let siblings = compared.then(|| Siblings::new(node.candidates));
        Ok((Parent { node, columns, most_groups, siblings }, choices))
    }

    /// The cost of playing `guess`.
    pub fn guess_cost(&self, parent: &Parent, guess: &Word, bar: C) -> Result<C, Stopped> {
        let mut members = Vec::new();
        let mut split = self.split(parent, guess, bar, &mut members)?;
        split.put_in_order();
        self.settle(&split, bar, parent.node.turns.played == 0, |_| {})
    }

    /// Raises the bounds of a guess's groups a stage at a time. Most guesses reach the bar here,
    /// before any group is searched. The groups' candidates are kept in `members`.
    pub fn split<'a>(
        &self,
        parent: &Parent<'a>,
        guess: &Word,
        bar: C,
        members: &'a mut Vec<u32>,
    ) -> Result<Split<'a, C>, Stopped> {
        self.picker.watch.spend(2 + parent.node.size() / if C::WEIGHTED { 10 } else { 24 })?;
        let (game, node, most_groups) =
            (&*self.picker.catalog.game, parent.node, parent.most_groups);
        let (mut bound, mut ranges) = Tally::with(|tally| {
            tally.grade(game.rule, guess, &parent.columns);
            if C::WEIGHTED {
                let mut ranges = tally.groups(node.candidates, 1, members);
                let bound =
                    groups_bound(node.groups(game, &ranges, members), node.turns, most_groups);
                ranges.retain(|(_, range)| range.len() > 2 && bound < bar);
                return (bound, ranges);
            }
            let bound: C =
                size_bounds(tally.found(), Feedback::win(game.length), node.turns, most_groups);
            (
                bound,
                if bound < bar { tally.groups(node.candidates, 3, members) } else { Vec::new() },
            )
        });
        ranges.sort_unstable_by_key(|(_, range)| Reverse(range.len()));
        let mut open = Vec::new();
        // Where surveys are slow, every cheaper bound of every group comes before the first.
        let largest_small = if self.picker.source.is_quick() { SMALL } else { usize::MAX };
        let (large, small) =
            ranges.split_at(ranges.partition_point(|(_, range)| range.len() > largest_small));
        for ranges in [large, small] {
            let first = open.len();
            for (feedback, range) in ranges {
                let child = node.child(game, guess, *feedback, &members[range.clone()]);
                let counted = size_bound(child.secrets(), child.turns, most_groups);
                let mut group = self.group(child, most_groups);
                if let Some(siblings) = parent.siblings.as_ref().filter(|_| {
                    group.bound.stage < Stage::Survey && 3 * range.len() >= tuning().siblings_from
                }) {
                    group.bound =
                        group.bound.at_least(by_siblings(siblings, &group.node, most_groups));
                }
                bound = bound + group.bound.cost - counted;
                if bound >= bar {
                    return Ok(Split { bound, open: Vec::new() });
                } else if group.bound.stage != Stage::Exact {
                    open.push(group);
                }
            }
            for stage in [Stage::Family, Stage::Candidates, Stage::Survey] {
                for group in &mut open[first..] {
                    let learners =
                        parent.siblings.as_ref().filter(|_| group.node.hints == node.hints);
                    bound = bound + self.raise(group, stage, learners)?;
                    if bound >= bar {
                        return Ok(Split { bound, open: Vec::new() });
                    }
                }
            }
        }
        Ok(Split { bound, open })
    }

    /// The cost of all `nodes`, plus that of games that are `won`, if it is under `bar`. No guess
    /// makes more than `most_groups` of any.
    pub fn cost_of_all<'a>(
        &self,
        won: C,
        nodes: impl Iterator<Item = Node<'a>>,
        most_groups: usize,
        bar: C,
    ) -> Result<C, Stopped> {
        let mut open: Vec<_> = nodes.map(|node| self.group(node, most_groups)).collect();
        let mut bound =
            open.iter().fold(won, |sum, group| (sum + group.bound.cost).min(C::IMPOSSIBLE));
        open.retain(|group| group.bound.stage != Stage::Exact);
        open.sort_by_key(|group| Reverse(group.node.size()));
        for stage in [Stage::Family, Stage::Candidates, Stage::Survey] {
            for group in &mut open {
                if bound >= bar {
                    return Ok(bound);
                }
                bound = bound + self.raise(group, stage, None)?;
            }
        }
        self.settle(&Split { bound, open }, bar, false, |_| {})
    }

    /// Replaces the bounds of the open groups by their costs, in order, until the sum reaches
    /// `bar`. Tells `done` of each group.
    pub fn settle(
        &self,
        split: &Split<C>,
        bar: C,
        parallel: bool,
        done: impl Fn(&Node) + Sync,
    ) -> Result<C, Stopped> {
        let total = Mutex::new(split.bound);
        each(&split.open, parallel && !self.picker.watch.is_rationed(), |group| {
            // Other threads only raise the total, so a group cut off by this one stays cut off.
            let slack = bar - *total.lock();
            if slack > C::ZERO {
                let cost = self.best_cost(group, group.bound.cost + slack)?;
                let mut total = total.lock();
                *total = *total + cost - group.bound.cost;
            }
            done(&group.node);
            Ok(())
        })?;
        Ok(total.into_inner())
    }

    /// The cost of the best guess for a group: of the shortlist in a plan, of all in a proof.
    fn best_cost(&self, group: &Group<C>, bar: C) -> Result<C, Stopped> {
        let (node, floor) = (&group.node, group.bound.cost);
        if group.bound.stage == Stage::Exact || floor >= bar {
            return Ok(floor);
        }
        let (size, (parent, shortlist)) = (node.size(), self.open(node)?);
        let least = Mutex::new(C::IMPOSSIBLE);
        let try_all = |search: &Search<C>, choices: &[Choice]| {
            let in_parallel = size >= tuning().parallel_from && !self.picker.watch.is_rationed();
            each(choices, in_parallel, |choice| {
                let best = *least.lock();
                let mut cost =
                    split_bound(node.secrets(), node.turns, choice.groups(), choice.wins());
                if cost < bar.min(best) && best > floor {
                    cost = search.guess_cost(&parent, &choice.word, bar.min(best))?;
                }
                let mut least = least.lock();
                *least = cost.max(floor).min(*least);
                Ok(())
            })
        };
        try_all(self, &shortlist)?;
        let (best, mut left_out) = (*least.lock(), C::IMPOSSIBLE);
        if self.breadth.exhaustive && best > floor {
            let filter = Filter::new(&self.picker, node, parent.most_groups, bar.min(best));
            let need = || match *least.lock() {
                best if best > floor => filter.groups_needed(bar.min(best)),
                _ => filter.part.size() + 1,
            };
            let try_more = |batch: &[Choice]| self.narrowly(node, batch, try_all).map(|()| need());
            self.picker.others(node, &filter.part, &shortlist, need(), try_more)?;
            if need() > 2 || filter.part.size() < size {
                left_out = filter.bound(need() - 1);
            }
        }
        let cost = least.into_inner().min(left_out).max(floor);
        let stage = if cost < bar || cost == C::IMPOSSIBLE { Stage::Exact } else { Stage::Survey };
        self.cache.put(group.key, size, Bound { cost, stage });
        Ok(cost)
    }

    /// Has `try_all` try a `batch` of guesses at `node`: with a source of its own, if they are many.
    fn narrowly(
        &self,
        node: &Node,
        batch: &[Choice],
        try_all: impl Fn(&Search<C>, &[Choice]) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let Picker { catalog, source, watch, .. } = self.picker;
        // A rationed search must get equally far whatever the memory, and is short.
        let is_long = batch.len() * node.size() >= tuning().narrow_from && !watch.is_rationed();
        let Some((narrow, kept)) = is_long.then(|| source.narrowed(catalog, node)).flatten() else {
            return try_all(self, batch);
        };
        let needed: Vec<Choice> =
            batch.iter().copied().filter(|choice| kept.contains(&choice.word)).collect();
        try_all(&Search { picker: Picker { source: &*narrow, ..self.picker }, ..*self }, &needed)
    }

    /// The least that `node` can cost, as far as is known without any work.
    pub fn known(&self, node: &Node) -> C {
        self.group(node.clone(), node.size()).bound.cost
    }

    /// Notes that `node` costs at least `cost`.
    pub fn learn(&self, node: &Node, cost: C) {
        self.cache.put(self.key(node), node.size(), Bound { cost, stage: Stage::Size });
    }

    fn key(&self, node: &Node) -> Key {
        let leniency = Key::from(self.picker.is_lenient);
        self.picker.catalog.key(node) ^ self.breadth.key(node.turns.played) ^ leniency
    }

    /// What is known of `node` without any work.
    fn group<'a>(&self, node: Node<'a>, most_groups: usize) -> Group<'a, C> {
        let key = self.key(&node);
        let cost = size_bound(node.secrets(), node.turns, most_groups);
        if node.size() <= 2 || (node.turns.left() <= 1 && !C::PLAYS_ON) {
            return Group { node, key, bound: Bound { cost, stage: Stage::Exact } };
        }
        if self
            .traps
            .and_then(|traps| traps.get(key))
            .is_some_and(|known| known.cost >= InTime::IMPOSSIBLE)
        {
            return Group { node, key, bound: Bound { cost: C::IMPOSSIBLE, stage: Stage::Exact } };
        }
        let known = self.cache.get(key).map(|known| known.at_least(cost));
        Group { node, key, bound: known.unwrap_or(Bound { cost, stage: Stage::Size }) }
    }

    /// Brings a group's bound up to `stage`, where that is worth the work, and returns by how much
    /// it rose.
    fn raise(
        &self,
        group: &mut Group<C>,
        stage: Stage,
        siblings: Option<&Siblings>,
    ) -> Result<C, Stopped> {
        let (node, before) = (&group.node, group.bound.cost);
        let bound = match stage {
            _ if group.bound.stage >= stage => None,
            Stage::Family => self.by_family(node)?,
            Stage::Candidates => by_candidates(&self.picker, node)?,
            _ => by_survey(&self.picker, node, before, siblings)?,
        };
        if let Some(bound) = bound {
            group.bound = bound.at_least(before);
            self.cache.put(group.key, node.size(), group.bound);
        }
        Ok(group.bound.cost - before)
    }

    fn by_family(&self, node: &Node) -> Result<Option<Bound<C>>, Stopped> {
        let Some(family) = troublesome_family(&self.picker, node) else { return Ok(None) };
        // The others may be played at `node`, even if they are no candidates of the family.
        let picker = Picker { is_lenient: self.picker.catalog.has_reserved(), ..self.picker };
        let exact = Search {
            picker,
            breadth: Round::exact(self.picker.catalog.game.is_hard()).breadth,
            ..*self
        };
        let cost = exact.cost(&Node { candidates: &family, ..node.clone() })?;
        let others: Vec<u32> = node
            .candidates
            .iter()
            .copied()
            .filter(|secret| family.binary_search(secret).is_err())
            .collect();
        Ok(Some(family_bound(
            cost,
            Node { candidates: &others, ..node.clone() }.secrets(),
            node.turns,
        )))
    }
}

/// The groups bound without weights, from the sizes of the groups alone.
fn size_bounds<C: Cost>(
    groups: impl Iterator<Item = (Feedback, u32)>,
    win: Feedback,
    turns: Turns,
    most_groups: usize,
) -> C {
    let (mut size, mut count, mut wins, mut large) = (0, 0, false, C::ZERO);
    for (feedback, members) in groups {
        if members as usize > most_groups {
            large = large + size_bound(Secrets::alike(members as usize), turns.next(), most_groups);
        } else {
            (size, count, wins) = (size + members as usize, count + 1, wins || feedback == win);
        }
    }
    // Where `most_groups` is no obstacle, the sum is just the split bound.
    large + split_bound(Secrets::alike(size), turns, count, wins)
}
