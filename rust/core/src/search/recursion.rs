//! The recursion that plans and proves: branch and bound over guesses and their groups.
//!
//! A function that takes a `bar` is after costs under it. A result under the bar is the cost; any
//! other result is only a lower bound, and is cached as one.

use std::cmp::Reverse;

use parking_lot::Mutex;
use rayon::prelude::*;

use super::bounds::{self, Bound, Stage, groups_needed, size_bound, split_bound};
use super::cache::{Cache, Key};
use super::cost::Cost;
use super::effort::Breadth;
use super::guesses::Choice;
use super::node::{Node, Turns};
use super::shortlist::Picker;
use crate::error::Stopped;
use crate::kernels::Tally;
use crate::rules::{Columns, Feedback, Word};
use crate::tuning::tuning;

/// In larger groups a candidate seldom comes near to telling all apart, so the candidate bound
/// is skipped; and their bounds rise the most, so they are raised first.
const SMALL: usize = 24;
/// With more turns than this, and any listed word allowed, families are no trouble.
const FEW_TURNS: usize = 3;

/// A search of one breadth.
pub(crate) struct Search<'a, C> {
    pub picker: Picker<'a>,
    pub cache: &'a Cache<C>,
    pub breadth: Breadth,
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

impl<C: Cost> Search<'_, C> {
    /// The cost of a position of three or more candidates.
    pub fn cost(&self, node: &Node) -> Result<C, Stopped> {
        let mut group = self.group(*node, node.size());
        self.raise(&mut group, Stage::Candidates)?;
        self.best_cost(&group, C::IMPOSSIBLE)
    }

    /// The cost of playing `guess` at `node`, whose candidates are `columns`, and where no guess
    /// makes more than `most_groups`.
    pub fn guess_cost(
        &self,
        node: &Node,
        columns: &Columns,
        guess: &Word,
        most_groups: usize,
        bar: C,
    ) -> Result<C, Stopped> {
        let mut members = Vec::new();
        let mut split = self.split(node, columns, guess, most_groups, bar, &mut members)?;
        // Small groups are quick to settle, and lower the bar for the large.
        split.open.reverse();
        self.settle(&split, bar, node.turns.played == 0, |_| {})
    }

    /// Raises the bounds of a guess's groups a stage at a time. Most guesses reach the bar here,
    /// before any group is searched. The groups' candidates are kept in `members`.
    pub fn split<'a>(
        &self,
        node: &Node,
        columns: &Columns,
        guess: &Word,
        most_groups: usize,
        bar: C,
        members: &'a mut Vec<u32>,
    ) -> Result<Split<'a, C>, Stopped> {
        self.picker.watch.check()?;
        let game = &*self.picker.tables.game;
        let (mut bound, mut ranges) = Tally::with(|tally| {
            tally.grade(game.rule, guess, columns);
            let bound: C =
                size_bounds(tally.found(), Feedback::win(game.length), node.turns, most_groups);
            (
                bound,
                if bound < bar { tally.groups(node.candidates, 3, members) } else { Vec::new() },
            )
        });
        ranges.sort_unstable_by_key(|(_, range)| Reverse(range.len()));
        let mut open = Vec::with_capacity(ranges.len());
        let (large, small) =
            ranges.split_at(ranges.partition_point(|(_, range)| range.len() > SMALL));
        for ranges in [large, small] {
            let first = open.len();
            for (feedback, range) in ranges {
                let child = node.child(game, guess, *feedback, &members[range.clone()]);
                let group = self.group(child, most_groups);
                bound =
                    bound + group.bound.cost - size_bound(child.size(), child.turns, most_groups);
                if bound >= bar {
                    return Ok(Split { bound, open: Vec::new() });
                } else if group.bound.stage != Stage::Exact {
                    open.push(group);
                }
            }
            for stage in [Stage::Family, Stage::Candidates, Stage::Survey] {
                for group in &mut open[first..] {
                    bound = bound + self.raise(group, stage)?;
                    if bound >= bar {
                        return Ok(Split { bound, open: Vec::new() });
                    }
                }
            }
        }
        Ok(Split { bound, open })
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
        each(&split.open, parallel, |group| {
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
        let (size, columns) = (node.size(), self.picker.tables.columns(node));
        let shortlist = self.picker.shortlist(node, &columns, self.breadth)?;
        let least = Mutex::new(C::IMPOSSIBLE);
        let try_all = |choices: &[Choice]| {
            each(choices, size >= tuning().parallel_from, |choice| {
                let best = *least.lock();
                let mut cost = split_bound(size, node.turns, choice.groups(), choice.wins());
                if cost < bar.min(best) && best > floor {
                    let most_groups = shortlist.most_groups;
                    cost =
                        self.guess_cost(node, &columns, &choice.word, most_groups, bar.min(best))?;
                }
                let mut least = least.lock();
                *least = cost.max(floor).min(*least);
                Ok(())
            })
        };
        try_all(&shortlist.choices)?;
        let (best, mut left_out) = (*least.lock(), C::IMPOSSIBLE);
        if self.breadth.exhaustive && best > floor {
            let need = groups_needed(size, node.turns, bar.min(best));
            try_all(&self.picker.others(node, &shortlist.choices, need)?)?;
            if need > 2 {
                left_out = split_bound(size, node.turns, need - 1, false);
            }
        }
        let cost = least.into_inner().min(left_out).max(floor);
        let stage = if cost < bar || cost == C::IMPOSSIBLE { Stage::Exact } else { Stage::Survey };
        self.cache.put(group.key, size, Bound { cost, stage });
        Ok(cost)
    }

    /// What is known of `node` without any work.
    fn group<'a>(&self, node: Node<'a>, most_groups: usize) -> Group<'a, C> {
        let key = self.picker.tables.key(&node) ^ self.breadth.key(node.turns.played);
        let cost = size_bound(node.size(), node.turns, most_groups);
        let known = self.cache.get(key).map(|known| Bound { cost: known.cost.max(cost), ..known });
        Group { node, key, bound: known.unwrap_or(Bound { cost, stage: Stage::Size }) }
    }

    /// Brings a group's bound up to `stage`, and returns by how much it rose.
    fn raise(&self, group: &mut Group<C>, stage: Stage) -> Result<C, Stopped> {
        let before = group.bound.cost;
        if group.bound.stage < stage
            && let Some(bound) = self.bound(&group.node, stage)?
        {
            group.bound = Bound { cost: bound.cost.max(before), ..bound };
            self.cache.put(group.key, group.node.size(), group.bound);
        }
        Ok(group.bound.cost - before)
    }

    /// The bound of `stage`, where it can be had and is worth having.
    fn bound(&self, node: &Node, stage: Stage) -> Result<Option<Bound<C>>, Stopped> {
        let Picker { tables, source, watch, .. } = self.picker;
        let (size, turns) = (node.size(), node.turns);
        Ok(match stage {
            Stage::Family if source.can_survey() => self.family(node)?,
            Stage::Candidates if size <= SMALL || !source.can_survey() => {
                Some(bounds::candidate_bound(size, turns, tables.best_candidate(node, watch)?.1))
            }
            Stage::Survey if source.can_survey() => {
                let mut best = (tables.best_candidate(node, watch)?.1, true);
                let need = groups_needed::<C>(size, turns, split_bound(size, turns, best.0, true));
                source.survey(tables, node, watch, need, &mut |_, groups| {
                    best = (groups, false);
                    groups + 1
                })?;
                Some(bounds::survey_bound(size, turns, best.0, best.1))
            }
            _ => None,
        })
    }

    /// The family bound, if turns are short and `node` has a family that outnumbers them.
    fn family(&self, node: &Node) -> Result<Option<Bound<C>>, Stopped> {
        let (tables, left) = (self.picker.tables, node.turns.left());
        let tight = left < node.size() && (tables.game.hard || left <= FEW_TURNS);
        let family = tight.then(|| tables.families().largest(node.candidates, left)).flatten();
        let Some(family) = family.filter(|family| family.len() < node.size()) else {
            return Ok(None);
        };
        let exact = Search { breadth: Breadth::EXACT, ..*self };
        let cost = exact.cost(&Node { candidates: &family, ..*node })?;
        Ok(Some(bounds::family_bound(cost, node.size() - family.len(), node.turns)))
    }
}

/// The size bounds of a guess's groups, summed, with the game that `win` ends.
fn size_bounds<C: Cost>(
    groups: impl Iterator<Item = (Feedback, u32)>,
    win: Feedback,
    turns: Turns,
    most_groups: usize,
) -> C {
    let (mut size, mut count, mut wins, mut large) = (0, 0, false, C::ZERO);
    for (feedback, members) in groups {
        if members as usize > most_groups {
            large = large + size_bound(members as usize, turns.next(), most_groups);
        } else {
            (size, count, wins) = (size + members as usize, count + 1, wins || feedback == win);
        }
    }
    // Where `most_groups` is no obstacle, the sum is just the split bound.
    large + split_bound(size, turns, count, wins)
}
