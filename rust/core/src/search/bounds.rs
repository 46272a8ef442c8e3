//! Lower bounds on what a position costs, as plain functions of counts.
//!
//! All of them bound the true optimum, so they hold for a plan as well as for a proof. None is
//! ever above [`Cost::IMPOSSIBLE`]. `tests/bounds.rs` holds each to brute force.

use super::cost::Cost;
use super::node::Turns;

/// How much work has gone into a [`Bound`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// [`size_bound`].
    Size,
    /// [`family_bound`].
    Family,
    /// [`candidate_bound`].
    Candidates,
    /// [`survey_bound`] or [`chain_bound`], or a search that was cut off.
    Survey,
    /// The bound is the cost.
    Exact,
}

/// A position costs at least this.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bound<C> {
    pub cost: C,
    pub stage: Stage,
}

impl<C: Cost> Bound<C> {
    pub fn at_least(self, cost: C) -> Self {
        Self { cost: self.cost.max(cost), ..self }
    }
}

/// The cost of winning `counts[0]` games with the next guess, `counts[1]` with the one after, and
/// so on.
fn won<C: Cost, const N: usize>(turns: Turns, counts: [usize; N]) -> C {
    let mut cost = C::ZERO;
    for (length, count) in (turns.played + 1..).zip(counts).filter(|&(_, count)| count > 0) {
        if length > turns.limit {
            return C::IMPOSSIBLE;
        }
        cost = cost + C::games(count, length);
    }
    cost
}

/// **The split bound**, on a guess that makes `groups` groups of `size` candidates.
///
/// At best the guess wins one game, the next guess wins one in each other group, and the one
/// after wins all the rest; no real tree has more games won by any turn. It is exact when no
/// group has more than two words. It never rises with `groups`: each further group moves a game a
/// turn earlier, and all that is impossible costs the same.
pub(crate) fn split_bound<C: Cost>(size: usize, turns: Turns, groups: usize, wins: bool) -> C {
    let wins = usize::from(wins);
    won(turns, [wins, groups - wins, size - groups])
}

/// The fewest groups with which a guess that cannot win could cost less than `bar`; more than
/// `size` if it never could.
pub(crate) fn groups_needed<C: Cost>(size: usize, turns: Turns, bar: C) -> usize {
    let (mut low, mut high) = (2, size + 1);
    while low < high {
        let middle = low.midpoint(high);
        if split_bound::<C>(size, turns, middle, false) < bar {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// **The size bound**, on `size` candidates that no guess splits into more than `most_groups`.
/// A parent's `most_groups` serves for its children: they have fewer candidates to split, and no
/// guess that it lacks.
///
/// A position wins one game at most, and a guess that wins leaves a group fewer. So at most one
/// game is won by the first turn, `most_groups` by the second, and `most_groups` squared more by
/// the third; the rest need a fourth. It is exact for one or two candidates.
pub(crate) fn size_bound<C: Cost>(size: usize, turns: Turns, most_groups: usize) -> C {
    let second = size.min(most_groups) - 1;
    let third = (size - 1 - second).min(most_groups.saturating_mul(most_groups));
    won(turns, [1, second, third, size - 1 - second - third])
}

/// **The family bound**, on some candidates that cost `family`, and `others` more.
///
/// A strategy for a set is also one for each of two disjoint parts of it, so the set costs at
/// least the sum of the parts. The part worth solving exactly is a one-letter family with more
/// members than there are turns: it is small, it recurs, and it is what most often makes a
/// position impossible.
pub(crate) fn family_bound<C: Cost>(family: C, others: usize, turns: Turns) -> Bound<C> {
    let cost = family + size_bound(others, turns, others);
    Bound { cost: cost.min(C::IMPOSSIBLE), stage: Stage::Family }
}

/// **The candidate bound**, on `size` candidates none of which makes more than `groups` groups.
///
/// Only a candidate can win at once, so the best guess is either no better than that one, or at
/// best tells all candidates apart.
pub(crate) fn candidate_bound<C: Cost>(size: usize, turns: Turns, groups: usize) -> Bound<C> {
    let winning: C = split_bound(size, turns, groups, true);
    let other = split_bound(size, turns, size, false);
    let reached = winning <= other && groups + 1 >= size;
    Bound {
        cost: winning.min(other),
        stage: if reached { Stage::Exact } else { Stage::Candidates },
    }
}

/// **The survey bound**, on a position where a guess that makes `groups` groups has the least
/// split bound of all. With at most one pair left together, that guess reaches it.
pub(crate) fn survey_bound<C: Cost>(
    size: usize,
    turns: Turns,
    groups: usize,
    wins: bool,
) -> Bound<C> {
    let stage = if groups + 1 >= size { Stage::Exact } else { Stage::Survey };
    Bound { cost: split_bound(size, turns, groups, wins), stage }
}

/// **The chain bound**, on `size` words that differ in one place only, and that no guess splits
/// into more than `most_groups`.
///
/// A guess singles out those of the words whose letter it has, and leaves the rest together. A
/// candidate singles out just itself. Guesses that cannot win are best played first, as they bring
/// more games forward than they put back, so it remains to choose how many. With two groups at
/// most, only candidates are worth playing, and the bound is exact.
pub(crate) fn chain_bound<C: Cost>(size: usize, turns: Turns, most_groups: usize) -> Bound<C> {
    let (mut least, mut spent, mut left, mut turns) = (C::IMPOSSIBLE, C::ZERO, size, turns);
    loop {
        let in_turn = (0..left as u32)
            .map(|later| won::<C, 1>(Turns { played: turns.played + later, ..turns }, [1]));
        least = least.min(in_turn.fold(spent, |sum, game| sum + game));
        if most_groups <= 2 || left == 1 {
            return Bound {
                cost: least,
                stage: if most_groups <= 2 { Stage::Exact } else { Stage::Survey },
            };
        }
        let singled_out = (most_groups - 1).min(left - 1);
        (spent, left, turns) =
            (spent + won(turns, [0, singled_out]), left - singled_out, turns.next());
    }
}
