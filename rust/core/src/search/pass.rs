//! The recursion that plans and proves: branch and bound over guesses and their groups.
//!
//! Each function here takes a `beta`. A result below it is the cost; any other result is only a
//! lower bound, and is cached as one.

use std::cmp::Reverse;

use parking_lot::Mutex;
use rayon::prelude::*;

use super::board::{Board, Node};
use super::bounds::{Bound, SMALL, Stage};
use super::cache::{Cache, Key};
use super::cost::Cost;
use super::effort::Breadth;
use super::moves::Move;
use crate::columns::Columns;
use crate::score::Weights;
use crate::tally::Tally;
use crate::{Feedback, Stopped, Watch, Word};

/// The guesses for this many candidates or more are worth sharing between threads.
const PARALLEL_FROM: usize = 64;

/// A search of one breadth.
pub(super) struct Pass<'a, C> {
    pub board: &'a Board,
    pub cache: &'a Cache<C>,
    pub weights: &'a Weights,
    pub watch: &'a Watch,
    pub breadth: Breadth,
    /// The most guesses in a game, counted from the root.
    pub limit: u32,
    /// Whether there is only one opener. Its groups are then the steps of progress.
    pub lone: bool,
}

/// A group of three or more, whose cost takes a search.
struct Group<'a, C> {
    node: Node<'a>,
    key: Key,
    bound: Bound<C>,
}

/// Does `work` on `items`, starting them in order, on all threads if `parallel`.
pub(super) fn each<T: Sync>(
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

impl<C: Cost> Pass<'_, C> {
    /// The cost of a position of three or more candidates.
    pub fn cost(&self, node: &Node) -> Result<C, Stopped> {
        let mut group = self.group(*node, node.size());
        self.raise(&mut group, Stage::Candidates)?;
        self.search(&group, C::IMPOSSIBLE)
    }

    /// The cost of playing `guess` at `node`, where no guess makes more than `widest` groups.
    ///
    /// The bounds of all groups rise a stage at a time, and most guesses are past `beta`
    /// before any group is searched.
    pub fn guess_cost(
        &self,
        node: &Node,
        columns: &Columns,
        guess: &Word,
        widest: usize,
        beta: C,
    ) -> Result<C, Stopped> {
        self.watch.check()?;
        let game = &*self.board.game;
        let mut members = Vec::new();
        let (mut total, mut ranges) = Tally::with(|tally| {
            tally.grade(game.rule, guess, columns);
            let total = self.size_bounds(tally.found(), node.depth + 1, widest);
            (
                total,
                if total < beta {
                    tally.groups(node.candidates, 3, &mut members)
                } else {
                    Vec::new()
                },
            )
        });
        ranges.sort_unstable_by_key(|(_, range)| Reverse(range.len()));
        let mut groups = Vec::with_capacity(ranges.len());
        let (large, small) =
            ranges.split_at(ranges.partition_point(|(_, range)| range.len() > SMALL));
        for ranges in [large, small] {
            let first = groups.len();
            for (feedback, range) in ranges {
                let group =
                    self.group(self.child(node, guess, *feedback, &members[range.clone()]), widest);
                total = total + group.bound.cost
                    - self.size_bound(group.node.size(), group.node.depth, widest);
                if total >= beta {
                    return Ok(total);
                } else if group.bound.stage != Stage::Exact {
                    groups.push(group);
                }
            }
            for stage in [Stage::Family, Stage::Candidates, Stage::Widest] {
                for group in &mut groups[first..] {
                    total = total + self.raise(group, stage)?;
                    if total >= beta {
                        return Ok(total);
                    }
                }
            }
        }
        // Small groups are quick to settle, and tighten `beta` for the large. A lone opener's
        // groups must all be settled, and threads share them best if the largest start first.
        if !(self.lone && node.depth == 0) {
            groups.reverse();
        }
        self.search_groups(&groups, node.depth == 0, total, beta)
    }

    pub fn child<'a>(
        &self,
        node: &Node,
        guess: &Word,
        feedback: Feedback,
        candidates: &'a [u32],
    ) -> Node<'a> {
        let hints = self.board.game.hints_after(node.hints, guess, feedback);
        Node { candidates, depth: node.depth + 1, hints }
    }

    /// The size bounds of some groups, summed. The game that is won takes `depth` guesses.
    fn size_bounds(
        &self,
        groups: impl Iterator<Item = (Feedback, u32)>,
        depth: u32,
        widest: usize,
    ) -> C {
        let win = Feedback::win(self.board.game.length);
        let (mut size, mut count, mut wins, mut large) = (0, 0, false, C::ZERO);
        for (feedback, members) in groups {
            if members as usize > widest {
                large = large + self.size_bound(members as usize, depth, widest);
            } else {
                (size, count, wins) = (size + members as usize, count + 1, wins || feedback == win);
            }
        }
        // Where `widest` is no obstacle, the sum is just the split bound.
        large + self.split_bound(size, depth - 1, count, wins)
    }

    /// What is known of `node` without any work.
    fn group<'a>(&self, node: Node<'a>, widest: usize) -> Group<'a, C> {
        let key = self.board.key(&node) ^ self.breadth.key(node.depth);
        let cost = self.size_bound(node.size(), node.depth, widest);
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

    /// Replaces the groups' bounds in `total` by their costs, until it reaches `beta`.
    fn search_groups(
        &self,
        groups: &[Group<C>],
        at_root: bool,
        total: C,
        beta: C,
    ) -> Result<C, Stopped> {
        let reports = at_root && self.lone;
        if reports {
            self.watch.begin(groups.iter().map(|group| group.node.size()).sum());
        }
        let total = Mutex::new(total);
        each(groups, at_root, |group| {
            // Other threads only raise the total, so a group cut off by this one stays cut off.
            let slack = beta - *total.lock();
            if slack > C::ZERO {
                let cost = self.search(group, group.bound.cost + slack)?;
                let mut total = total.lock();
                *total = *total + cost - group.bound.cost;
            }
            if reports {
                self.watch.advance(group.node.size());
            }
            Ok(())
        })?;
        Ok(total.into_inner())
    }

    /// The cost of the best guess for a group: of the shortlist in a plan, of all in a proof.
    fn search(&self, group: &Group<C>, beta: C) -> Result<C, Stopped> {
        let (node, floor) = (&group.node, group.bound.cost);
        if group.bound.stage == Stage::Exact || floor >= beta {
            return Ok(floor);
        }
        let columns = self.board.columns(node);
        let moves = self.shortlist(node, &columns)?;
        let least = Mutex::new(C::IMPOSSIBLE);
        let try_all = |list: &[Move]| {
            each(list, node.size() >= PARALLEL_FROM, |choice| {
                let best = *least.lock();
                let mut cost =
                    self.split_bound(node.size(), node.depth, choice.groups(), choice.wins());
                if cost < beta.min(best) && best > floor {
                    cost = self.guess_cost(
                        node,
                        &columns,
                        &choice.word,
                        moves.widest,
                        beta.min(best),
                    )?;
                }
                let mut least = least.lock();
                *least = cost.max(floor).min(*least);
                Ok(())
            })
        };
        try_all(&moves.list)?;
        let (best, mut left_out) = (*least.lock(), C::IMPOSSIBLE);
        if self.breadth.exhaustive && best > floor {
            let others;
            (others, left_out) = self.other_moves(node, &moves.list, beta.min(best))?;
            try_all(&others)?;
        }
        let cost = least.into_inner().min(left_out).max(floor);
        let stage = if cost < beta || cost == C::IMPOSSIBLE { Stage::Exact } else { Stage::Widest };
        self.cache.put(group.key, node.size(), Bound { cost, stage });
        Ok(cost)
    }
}
