//! The bound on a guess, from the bounds of its groups. Most guesses get no further than this.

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
use crate::search::bounds::formulas::{Stage, size_bound, sizes_bound, split_bound};
use crate::search::bounds::raising::{
    by_groups, by_siblings, by_survey, is_comparable, most_groups, to_survey,
};
use crate::search::guesses::Choice;

/// A feedback, and where its candidates are in a list of members.
type Slot = (Feedback, Range<usize>);

/// The largest last. It stands apart so that it is compiled once, and not for each cost.
fn sort_slots(slots: &mut [Slot]) {
    slots.sort_unstable_by_key(|(_, range)| range.len());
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

/// A survey that one of the open groups of a split wants, of a `part` of its candidates.
struct Wanted<'a> {
    group: usize,
    part: Node<'a>,
}

/// A guess whose bound is still rising.
struct Rising<'a, C> {
    guess: Guess,
    split: Split<'a, C>,
    /// The candidates, a group after another.
    members: &'a [u32],
    /// The groups that are not yet in the split, the largest last.
    waiting: Vec<Slot>,
    /// How many of the open groups have had their turn at a survey.
    surveyed: usize,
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
        let mut rising = self.begin(parent, guess, bar, members)?;
        while self.is_ready_for_surveys(parent, &mut rising, bar)? {
            if let Some(wanted) = self.next_survey(&mut rising) {
                let best = most_groups(&self.picker, &wanted.part)?;
                self.take_survey(parent, &mut rising.split, &wanted, best)?;
            }
        }
        Ok(rising.split)
    }

    /// The same for a batch of `guesses`, each with its own list of `members`.
    ///
    /// Surveys are far quicker together, so they go in waves. In each wave, every guess that is
    /// still under the bar has as many groups surveyed as might bring it there.
    pub fn split_each<'a>(
        &self,
        parent: &Parent<'a>,
        guesses: &[Guess],
        bar: C,
        members: &'a mut [Vec<u32>],
    ) -> Result<Vec<Split<'a, C>>, Stopped> {
        let mut all = Vec::with_capacity(guesses.len());
        for (&guess, members) in guesses.iter().zip(members) {
            all.push(self.begin(parent, guess, bar, members)?);
        }
        let mut live: Vec<usize> = (0..all.len()).collect();
        while !live.is_empty() {
            let mut wave = Vec::new();
            for at in std::mem::take(&mut live) {
                if self.is_ready_for_surveys(parent, &mut all[at], bar)? {
                    live.push(at);
                    let surveys = self.next_surveys(&mut all[at], bar);
                    wave.extend(surveys.into_iter().map(|wanted| (at, wanted)));
                }
            }
            let parts: Vec<Node> = wave.iter().map(|(_, wanted)| wanted.part.clone()).collect();
            for ((at, wanted), best) in wave.iter().zip(self.picker.most_groups(&parts)?) {
                self.take_survey(parent, &mut all[*at].split, wanted, best)?;
            }
        }
        Ok(all.into_iter().map(|rising| rising.split).collect())
    }

    /// A guess with the bound that the sizes of its groups give.
    fn begin<'a>(
        &self,
        parent: &Parent<'a>,
        guess: Guess,
        bar: C,
        members: &'a mut Vec<u32>,
    ) -> Result<Rising<'a, C>, Stopped> {
        let candidates_a_step = if C::WEIGHTED { 10 } else { 24 };
        self.picker.watch.spend(2 + parent.node.size() / candidates_a_step)?;
        let (bound, mut waiting) = self.sort_into_groups(parent, guess, bar, members);
        sort_slots(&mut waiting);
        let split = Split { bound, open: Vec::new() };
        Ok(Rising { guess, split, members, waiting, surveyed: 0 })
    }

    /// Goes through the cheap stages until it is some group's turn for a survey. That never comes
    /// once the split is finished, or has reached `bar`.
    fn is_ready_for_surveys<'a>(
        &self,
        parent: &Parent<'a>,
        rising: &mut Rising<'a, C>,
        bar: C,
    ) -> Result<bool, Stopped> {
        while rising.split.bound < bar {
            if rising.surveyed < rising.split.open.len() {
                return Ok(true);
            } else if rising.waiting.is_empty() {
                return Ok(false);
            }
            self.add_groups(parent, rising, bar)?;
        }
        rising.split = Split::cut_off(rising.split.bound);
        Ok(false)
    }

    /// Gives the next group its turn, and returns the survey that it wants, if any.
    fn next_survey<'a>(&self, rising: &mut Rising<'a, C>) -> Option<Wanted<'a>> {
        let at = rising.surveyed;
        rising.surveyed += 1;
        let group =
            Some(&rising.split.open[at]).filter(|group| group.bound.stage < Stage::Survey)?;
        let part = to_survey(&self.picker, &group.node, group.bound.cost)?;
        Some(Wanted { group: at, part })
    }

    /// The same for the next few groups: as many as would reach `bar` if no guess made more groups
    /// of each than half its candidates.
    fn next_surveys<'a>(&self, rising: &mut Rising<'a, C>, bar: C) -> Vec<Wanted<'a>> {
        let mut surveys = Vec::new();
        let mut hoped = rising.split.bound;
        while hoped < bar && rising.surveyed < rising.split.open.len() {
            let Some(wanted) = self.next_survey(rising) else { continue };
            let Group { node, bound, .. } = &rising.split.open[wanted.group];
            let halved: C = split_bound(node.secrets(), node.turns, node.size().div_ceil(2), false);
            hoped = hoped + halved.max(bound.cost) - bound.cost;
            surveys.push(wanted);
        }
        surveys
    }

    /// Raises the bound of a group by the `best` guess that its survey found.
    fn take_survey(
        &self,
        parent: &Parent,
        split: &mut Split<C>,
        wanted: &Wanted,
        best: Choice,
    ) -> Result<(), Stopped> {
        let group = &mut split.open[wanted.group];
        // A group with more hints allows fewer guesses, so it teaches others nothing.
        let is_as_free = group.node.hints == parent.node.hints;
        let learners = parent.siblings.as_ref().filter(|_| is_as_free);
        let bound = by_survey(&self.picker, &group.node, &wanted.part, best, learners)?;
        split.bound = split.bound + self.raise_to(group, bound);
        Ok(())
    }

    /// Adds waiting groups to the split, and takes them through the stages before a survey. The
    /// bounds of large groups rise the most, so small ones wait until those are done.
    fn add_groups<'a>(
        &self,
        parent: &Parent<'a>,
        rising: &mut Rising<'a, C>,
        bar: C,
    ) -> Result<(), Stopped> {
        let Rising { guess, split, members, waiting, .. } = rising;
        let small_up_to = self.picker.source.tactics().cheap_bounds_up_to;
        let small = waiting.partition_point(|(_, range)| range.len() <= small_up_to);
        let still_waiting = if small < waiting.len() { small } else { 0 };
        let first = split.open.len();
        for (feedback, range) in waiting.drain(still_waiting..).rev() {
            let child = self.picker.catalog.child(&parent.node, *guess, feedback, &members[range]);
            self.add_group(parent, child, split);
            if split.bound >= bar {
                return Ok(());
            }
        }
        for stage in [Stage::Family, Stage::Candidates] {
            for group in &mut split.open[first..] {
                split.bound = split.bound + self.raise(group, stage)?;
                if split.bound >= bar {
                    return Ok(());
                }
            }
        }
        Ok(())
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
                bound = bound + self.raise(group, stage)?;
            }
        }
        Ok(Split { bound, open })
    }
}
