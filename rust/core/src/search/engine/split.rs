//! The bound on a guess, from the bounds of its groups. Most guesses get no further than this.

use std::cmp::Reverse;
use std::ops::Range;

use super::context::Search;
use super::group::{Group, STAGES};
use super::parent::Parent;
use crate::error::Stopped;
use crate::kernels::any::Tally;
use crate::offers::Guess;
use crate::rules::Feedback;
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::bounds::formulas::{Stage, size_bound, sizes_bound};
use crate::search::bounds::raising::{by_groups, by_siblings, is_comparable};

/// A feedback, and where its candidates are in a list of members.
type Slot = (Feedback, Range<usize>);

/// The largest first. It stands apart so that it is compiled once, and not for each cost.
fn sort_slots(slots: &mut [Slot]) {
    slots.sort_unstable_by_key(|(_, range)| Reverse(range.len()));
}

/// What a guess leaves to do.
pub(crate) struct Split<'a, C> {
    /// The least that the guess can cost.
    pub bound: C,
    /// The groups whose bounds may fall short of their costs, the largest first.
    pub open: Vec<Group<'a, C>>,
}

impl<C: Cost> Split<'_, C> {
    /// A guess whose bound has reached the bar leaves nothing to do.
    fn cut_off(bound: C) -> Self {
        Self { bound, open: Vec::new() }
    }

    /// Puts the open groups in the order that decides against a guess the soonest.
    pub fn put_in_order(&mut self) {
        if !C::LARGEST_FIRST {
            self.open.reverse();
        }
    }
}

impl<C: Cost> Search<'_, C> {
    /// Raises the bounds of a guess's groups a stage at a time, until their sum reaches `bar`. The
    /// groups' candidates are kept in `members`.
    pub fn split<'a>(
        &self,
        parent: &Parent<'a>,
        guess: Guess,
        bar: C,
        members: &'a mut Vec<u32>,
    ) -> Result<Split<'a, C>, Stopped> {
        let candidates_a_step = if C::WEIGHTED { 10 } else { 24 };
        self.picker.watch.spend(2 + parent.node.size() / candidates_a_step)?;
        let (bound, mut slots) = self.sort_into_groups(parent, guess, bar, members);
        sort_slots(&mut slots);

        // The bounds of large groups rise the most, so those go through all stages first.
        let small_up_to = self.picker.source.tactics().cheap_bounds_up_to;
        let large = slots.partition_point(|(_, range)| range.len() > small_up_to);
        let mut split = Split { bound, open: Vec::new() };
        for slots in [&slots[..large], &slots[large..]] {
            let first = split.open.len();
            for (feedback, range) in slots {
                let candidates = &members[range.clone()];
                let child = self.picker.catalog.child(&parent.node, guess, *feedback, candidates);
                self.add_group(parent, child, &mut split);
                if split.bound >= bar {
                    return Ok(Split::cut_off(split.bound));
                }
            }
            for stage in STAGES {
                for group in &mut split.open[first..] {
                    // A group with more hints allows fewer guesses, so it teaches others nothing.
                    let is_as_free = group.node.hints == parent.node.hints;
                    let learners = parent.siblings.as_ref().filter(|_| is_as_free);
                    split.bound = split.bound + self.raise(group, stage, learners)?;
                    if split.bound >= bar {
                        return Ok(Split::cut_off(split.bound));
                    }
                }
            }
        }
        Ok(split)
    }

    /// The groups bound on `guess` and, if that is under `bar`, its groups of three or more.
    fn sort_into_groups(
        &self,
        parent: &Parent,
        guess: Guess,
        bar: C,
        members: &mut Vec<u32>,
    ) -> (C, Vec<Slot>) {
        let catalog = self.picker.catalog;
        let Parent { node, grader, most_groups, .. } = parent;
        Tally::with(|tally| {
            grader.grade(guess, tally);
            if C::WEIGHTED {
                let mut slots = tally.groups(node.candidates, 1, members);
                let bound = by_groups(catalog, node, &slots, members, *most_groups);
                slots.retain(|(_, range)| range.len() > 2 && bound < bar);
                return (bound, slots);
            }
            let wins = tally.found().any(|(feedback, _)| feedback == catalog.win);
            let bound = sizes_bound(tally.last_sizes(), wins, node.turns, *most_groups);
            if bound >= bar {
                return (bound, Vec::new());
            }
            (bound, tally.groups(node.candidates, 3, members))
        })
    }

    /// Raises `split` by what is known of one of its groups beyond its size.
    fn add_group<'a>(&self, parent: &Parent, child: Node<'a>, split: &mut Split<'a, C>) {
        let counted: C = size_bound(child.secrets(), child.turns, parent.most_groups);
        let mut group = self.group(child, parent.most_groups);
        if let Some(siblings) = &parent.siblings
            && group.bound.stage < Stage::Survey
            && is_comparable(&group.node)
        {
            let cost = by_siblings(siblings, &group.node, parent.most_groups);
            group.bound = group.bound.at_least(cost);
        }
        split.bound = split.bound + group.bound.cost - counted;
        if group.bound.stage != Stage::Exact {
            split.open.push(group);
        }
    }

    /// The same for the groups that several fixed guesses leave, plus the games that they `won`.
    /// The largest must be first. No guess makes more than `most_groups` of any.
    pub fn split_into<'a>(
        &self,
        nodes: Vec<Node<'a>>,
        won: C,
        most_groups: usize,
        bar: C,
    ) -> Result<Split<'a, C>, Stopped> {
        let mut open: Vec<_> =
            nodes.into_iter().map(|node| self.group(node, most_groups)).collect();
        let mut bound = won;
        for group in &open {
            bound = (bound + group.bound.cost).min(C::IMPOSSIBLE);
        }
        open.retain(|group| group.bound.stage != Stage::Exact);
        for stage in STAGES {
            for group in &mut open {
                if bound >= bar {
                    return Ok(Split::cut_off(bound));
                }
                bound = bound + self.raise(group, stage, None)?;
            }
        }
        Ok(Split { bound, open })
    }
}
