//! Lower bounds on what a position costs, as plain functions of counts, weights and turns.
//!
//! All of them bound the true optimum, so they hold for a plan as well as for a proof. None is
//! ever above [`Cost::IMPOSSIBLE`]. `tests/bounds.rs` holds each to brute force.

use super::cost::Cost;
use super::node::{Secrets, Turns};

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
/// so on. At best the heaviest are won first.
fn won<C: Cost>(secrets: Secrets, turns: Turns, counts: impl IntoIterator<Item = usize>) -> C {
    let (mut cost, mut done) = (C::ZERO, 0);
    for (length, count) in (turns.played + 1..).zip(counts).filter(|&(_, count)| count > 0) {
        let weight = secrets.weight::<C>(done..done + count);
        let price = if length > turns.limit { C::late } else { C::games };
        cost = cost + price(weight, length);
        done += count;
    }
    cost.min(C::IMPOSSIBLE)
}

/// **The split bound**, on a guess that makes `groups` groups of candidates.
///
/// At best the guess wins one game, the next guess wins one in each other group, and the one
/// after wins all the rest; no real tree has more games won by any turn. It is exact when no
/// group has more than two words. It never rises with `groups`: each further group moves a game a
/// turn earlier, and all that is impossible costs the same.
pub(crate) fn split_bound<C: Cost>(secrets: Secrets, turns: Turns, groups: usize, wins: bool) -> C {
    let wins = usize::from(wins);
    won(secrets, turns, [wins, groups - wins, secrets.size - groups])
}

/// The fewest groups with which a guess that cannot win could cost less than `bar`; more than
/// there are candidates if it never could.
pub(crate) fn groups_needed<C: Cost>(secrets: Secrets, turns: Turns, bar: C) -> usize {
    let (mut low, mut high) = (2, secrets.size + 1);
    while low < high {
        let middle = low.midpoint(high);
        if split_bound::<C>(secrets, turns, middle, false) < bar {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// **The size bound**, on candidates that no guess splits into more than `most_groups`.
/// A parent's `most_groups` serves for its children: they have fewer candidates to split, and no
/// guess that it lacks.
///
/// A position wins one game at most, and a guess that wins leaves a group fewer. So at most one
/// game is won by the first turn, `most_groups` by the second, and `most_groups` squared more by
/// the third; the rest need a fourth. It is exact for one or two candidates.
pub(crate) fn size_bound<C: Cost>(secrets: Secrets, turns: Turns, most_groups: usize) -> C {
    let second = secrets.size.min(most_groups) - 1;
    let third = (secrets.size - 1 - second).min(most_groups.saturating_mul(most_groups));
    won(secrets, turns, [1, second, third, secrets.size - 1 - second - third])
}

/// **The family bound**, on some candidates that cost `family`, and some `others`.
///
/// A strategy for a set is also one for each of two disjoint parts of it, so the set costs at
/// least the sum of the parts. The part worth solving exactly is a one-letter family with more
/// members than there are turns: it is small, it recurs, and it is what most often makes a
/// position impossible.
pub(crate) fn family_bound<C: Cost>(family: C, others: Secrets, turns: Turns) -> Bound<C> {
    let cost = family + size_bound(others, turns, others.size);
    Bound { cost: cost.min(C::IMPOSSIBLE), stage: Stage::Family }
}

/// **The candidate bound**, on candidates none of which makes more than `groups` groups.
///
/// Only a candidate can win at once, so the best guess is either no better than that one, or at
/// best tells all candidates apart.
pub(crate) fn candidate_bound<C: Cost>(secrets: Secrets, turns: Turns, groups: usize) -> Bound<C> {
    let winning: C = split_bound(secrets, turns, groups, true);
    let other = split_bound(secrets, turns, secrets.size, false);
    let reached = !C::WEIGHTED && winning <= other && groups + 1 >= secrets.size;
    Bound {
        cost: winning.min(other),
        stage: if reached { Stage::Exact } else { Stage::Candidates },
    }
}

/// **The survey bound**, on a position where a guess that makes `groups` groups has the least
/// split bound of all. With at most one pair left together, that guess reaches it.
pub(crate) fn survey_bound<C: Cost>(
    secrets: Secrets,
    turns: Turns,
    groups: usize,
    wins: bool,
) -> Bound<C> {
    // With weights, a candidate that makes fewer groups may do better.
    let wins = wins || C::WEIGHTED;
    let stage =
        if !C::WEIGHTED && groups + 1 >= secrets.size { Stage::Exact } else { Stage::Survey };
    Bound { cost: split_bound(secrets, turns, groups, wins), stage }
}

/// **The chain bound**, on words that differ in one place only, and that no guess splits
/// into more than `most_groups`.
///
/// A guess singles out those of the words whose letter it has, and leaves the rest together. A
/// candidate singles out just itself. Guesses that cannot win are best played first, as they bring
/// more games forward than they put back, so it remains to choose how many. With two groups at
/// most, only candidates are worth playing, and the bound is exact.
pub(crate) fn chain_bound<C: Cost>(secrets: Secrets, turns: Turns, most_groups: usize) -> Bound<C> {
    let (size, step) = (secrets.size, most_groups.max(2) - 1);
    if most_groups <= 2 {
        return Bound { cost: won(secrets, turns, (0..size).map(|_| 1)), stage: Stage::Exact };
    } else if C::WEIGHTED {
        // A heavy word may be worth trying first, so the order is open.
        return survey_bound(secrets, turns, most_groups, true);
    }
    let with_probes = |probes: usize| {
        let singled_out = (probes * step).min(size - 1);
        let by_probes = |turn: usize| {
            singled_out.min(turn * step) - singled_out.min(turn.saturating_sub(1) * step)
        };
        won(
            secrets,
            turns,
            (0..probes + size - singled_out)
                .map(|turn| by_probes(turn) + usize::from(turn >= probes)),
        )
    };
    let cost = (0..=(size - 1).div_ceil(step)).map(with_probes).min().unwrap_or(C::ZERO);
    Bound { cost, stage: Stage::Survey }
}

/// **The groups bound**, on a guess whose `groups` are known, each with whether it is the game
/// that the guess wins: the sum of their size bounds.
pub(crate) fn groups_bound<'a, C: Cost>(
    groups: impl Iterator<Item = (Secrets<'a>, bool)>,
    turns: Turns,
    most_groups: usize,
) -> C {
    let bound = |(secrets, wins)| {
        if wins { won(secrets, turns, [1]) } else { size_bound(secrets, turns.next(), most_groups) }
    };
    groups.map(bound).fold(C::ZERO, |sum, more| sum + more)
}
