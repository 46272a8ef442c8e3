//! Lower bounds on what a position costs, from the cheapest to the strongest.
//!
//! All of them bound the true optimum, so they hold for a plan as well as for a proof.

use super::board::Node;
use super::cost::Cost;
use super::effort::Breadth;
use super::pass::Pass;
use crate::{Stopped, Word};

/// In larger groups a candidate seldom comes near to telling all apart, so the candidate bound
/// is skipped; and their bounds rise the most, so they are raised first.
pub(super) const SMALL: usize = 24;
/// With more turns than this, and any listed word allowed, families are no trouble.
const FEW_TURNS: usize = 3;

/// How much work has gone into a [`Bound`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// [`Pass::size_bound`].
    Size,
    /// [`Pass::family_bound`].
    Family,
    /// [`Pass::candidate_bound`].
    Candidates,
    /// [`Pass::widest_bound`], or a search that was cut off.
    Widest,
    /// The bound is the cost.
    Exact,
}

/// A position costs at least this.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bound<C> {
    pub cost: C,
    pub stage: Stage,
}

impl<C: Cost> Pass<'_, C> {
    /// The cost of `count` games of `length` guesses, under the turn limit.
    pub fn games(&self, count: usize, length: u32) -> C {
        match count {
            0 => C::ZERO,
            _ if length > self.limit => C::IMPOSSIBLE,
            _ => C::games(count, length),
        }
    }

    /// **The split bound**, on a guess that makes `groups` groups of `size` candidates.
    ///
    /// At best the guess wins one game, the next guess wins one in each other group, and the
    /// one after wins all the rest; no real tree has more games won by any turn. It is exact
    /// when no group has more than two words, and it never rises with `groups`.
    pub fn split_bound(&self, size: usize, depth: u32, groups: usize, wins: bool) -> C {
        let wins = usize::from(wins);
        self.games(wins, depth + 1)
            + self.games(groups - wins, depth + 2)
            + self.games(size - groups, depth + 3)
    }

    /// **The size bound**, on `size` candidates that no guess splits into more than `widest`
    /// groups. A parent's `widest` serves for its children: they have fewer candidates to
    /// split, and no guess that it lacks.
    ///
    /// A position wins one game at most, and a guess that wins leaves a group fewer. So at most
    /// one game is won by the first turn, `widest` by the second, and `widest` squared more by
    /// the third; the rest need a fourth. It is exact for one or two candidates.
    pub fn size_bound(&self, size: usize, depth: u32, widest: usize) -> C {
        let second = size.min(widest) - 1;
        let third = (size - 1 - second).min(widest * widest);
        let rest = size - 1 - second - third;
        self.games(1, depth + 1)
            + self.games(second, depth + 2)
            + self.games(third, depth + 3)
            + self.games(rest, depth + 4)
    }

    /// The fewest groups with which a guess that cannot win could cost less than `beta`;
    /// more than there are candidates if it never could.
    pub fn groups_needed(&self, node: &Node, beta: C) -> usize {
        let (mut low, mut high) = (2, node.size() + 1);
        while low < high {
            let middle = low.midpoint(high);
            if self.split_bound(node.size(), node.depth, middle, false) < beta {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }

    /// **The family bound**: a strategy for a set is also one for each of two disjoint parts
    /// of it, so the set costs at least the sum of the parts. The part worth solving exactly is
    /// a one-letter family with more members than there are turns: it is small, it recurs, and
    /// it is what most often makes a position impossible.
    fn family_bound(&self, node: &Node) -> Result<Option<Bound<C>>, Stopped> {
        let turns = (self.limit - node.depth) as usize;
        let tight = turns < node.size() && (self.board.game.hard || turns <= FEW_TURNS);
        let family = tight.then(|| self.board.families().largest(node.candidates, turns)).flatten();
        let Some(family) = family.filter(|family| family.len() < node.size()) else {
            return Ok(None);
        };
        let exact = Pass { breadth: Breadth::EXACT, ..*self };
        let part = exact.cost(&Node { candidates: &family, ..*node })?;
        let rest = node.size() - family.len();
        Ok(Some(Bound {
            cost: part + self.size_bound(rest, node.depth, rest),
            stage: Stage::Family,
        }))
    }

    /// The first of the candidates that make the most groups, and how many it makes.
    pub fn widest_candidate(&self, node: &Node) -> Result<(Word, usize), Stopped> {
        let mut best = (Word::default(), 0);
        self.board.survey_candidates(node, self.watch, 1, |word, groups| {
            best = (word, groups);
            groups + 1
        })?;
        Ok(best)
    }

    /// **The candidate bound**: only a candidate can win at once, so the best guess is either
    /// no better than the widest candidate, or at best tells all candidates apart.
    fn candidate_bound(&self, node: &Node) -> Result<Bound<C>, Stopped> {
        let (size, groups) = (node.size(), self.widest_candidate(node)?.1);
        let winning = self.split_bound(size, node.depth, groups, true);
        let other = self.split_bound(size, node.depth, size, false);
        let reached = winning <= other && groups + 1 >= size;
        Ok(Bound {
            cost: winning.min(other),
            stage: if reached { Stage::Exact } else { Stage::Candidates },
        })
    }

    /// **The widest bound**: the least split bound of any listed guess. With at most one pair
    /// left together, that guess reaches it.
    fn widest_bound(&self, node: &Node) -> Result<Bound<C>, Stopped> {
        let (size, mut most) = (node.size(), self.widest_candidate(node)?.1);
        let mut cost = self.split_bound(size, node.depth, most, true);
        self.board.survey_guesses(
            node,
            self.watch,
            self.groups_needed(node, cost),
            |_, groups| {
                (most, cost) = (groups, self.split_bound(size, node.depth, groups, false));
                groups + 1
            },
        )?;
        Ok(Bound { cost, stage: if most + 1 >= size { Stage::Exact } else { Stage::Widest } })
    }

    /// The bound of `stage`, if `node` has one; there is no surveying all free guesses.
    pub fn bound(&self, node: &Node, stage: Stage) -> Result<Option<Bound<C>>, Stopped> {
        match stage {
            Stage::Family if !self.board.game.free => self.family_bound(node),
            Stage::Candidates if self.board.game.free || node.size() <= SMALL => {
                self.candidate_bound(node).map(Some)
            }
            Stage::Widest if !self.board.game.free => self.widest_bound(node).map(Some),
            _ => Ok(None),
        }
    }
}
