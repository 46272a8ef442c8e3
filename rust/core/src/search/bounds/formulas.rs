//! Lower bounds on what a position costs, as plain functions of counts, weights and turns.
//!
//! They hold for every rule, except for the chain bound. All of them bound the true optimum, so they
//! hold for a plan as well as for a proof. None is ever above [`Cost::IMPOSSIBLE`]. `tests/bounds.rs`
//! holds each to brute force.

use std::ops::Range;

use crate::search::basics::cost::Cost;
use crate::search::basics::node::{Secrets, Turns};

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

fn priced<C: Cost>(weight: u64, length: u32, turns: Turns) -> C {
    if length > turns.limit { C::late(weight, length) } else { C::games(weight, length) }
}

/// The cost of winning `counts[0]` games with the next guess, `counts[1]` with the one after, and
/// so on. At best the heaviest are won first.
fn won<C: Cost>(secrets: Secrets, turns: Turns, counts: impl IntoIterator<Item = usize>) -> C {
    let mut cost = C::ZERO;
    let mut done = 0;
    for (length, count) in (turns.played + 1..).zip(counts).filter(|&(_, count)| count > 0) {
        cost = cost + priced(secrets.weight::<C>(done..done + count), length, turns);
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

/// **The pair bound**, on two fixed guesses that together make `groups` groups of candidates.
///
/// At best each wins a game, the third guess wins one in each other group, and the fourth all the rest.
pub(crate) fn pair_bound<C: Cost>(secrets: Secrets, turns: Turns, groups: usize) -> C {
    let wins = groups.min(2);
    won(secrets, turns, [1, wins - 1, groups - wins, secrets.size - groups])
}

/// The fewest groups with which a guess that cannot win could cost less than `bar`; more than
/// there are candidates if it never could.
pub(crate) fn groups_needed<C: Cost>(secrets: Secrets, turns: Turns, bar: C) -> usize {
    fewest(2..secrets.size + 1, |groups| split_bound::<C>(secrets, turns, groups, false) < bar)
}

/// The first of `counts` that `is_enough`, as all later ones must be; or else their end.
pub(crate) fn fewest(counts: Range<usize>, is_enough: impl Fn(usize) -> bool) -> usize {
    let Range { start: mut low, end: mut high } = counts;
    while low < high {
        let middle = low.midpoint(high);
        if is_enough(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// **The layered bound**, on a guess that makes at most `groups[0]` groups of the `heavy` heaviest
/// candidates, and at most `groups[1]` of all.
///
/// The split bound lets every group hold a heavy word, where many hold only light ones. Here no
/// more heavy words are won by the second guess than there are groups of them, and light words
/// take the places that are left.
pub(crate) fn layered_bound<C: Cost>(
    secrets: Secrets,
    turns: Turns,
    heavy: usize,
    groups: [usize; 2],
    wins: bool,
) -> C {
    let (heavy, light) = secrets.split_at(heavy);
    let of_heavy = groups[0].min(groups[1]);
    let places = light.size.min(groups[1] - of_heavy);
    let cost = split_bound::<C>(heavy, turns, of_heavy, wins)
        + won(light, turns, [0, places, light.size - places]);
    cost.min(C::IMPOSSIBLE)
}

/// **The size bound**, on candidates that no guess splits into more than `most_groups`.
/// A parent's `most_groups` serves for its children: they have fewer candidates to split, and no
/// guess that it lacks.
///
/// Each turn multiplies the games that can have been won by `most_groups` at most. So one is won by
/// the first turn, `most_groups` by the second, its square by the third, and so on. The bound is
/// exact for one or two candidates.
#[inline]
pub(crate) fn size_bound<C: Cost>(secrets: Secrets, turns: Turns, most_groups: usize) -> C {
    let mut cost = C::ZERO;
    let mut done = 0;
    let mut length = turns.played;
    while done < secrets.size && cost < C::IMPOSSIBLE {
        let by_now = done.saturating_mul(most_groups.max(2)).clamp(1, secrets.size);
        length += 1;
        cost = cost + priced(secrets.weight::<C>(done..by_now), length, turns);
        done = by_now;
    }
    cost.min(C::IMPOSSIBLE)
}

/// **The family bound**, on some candidates that cost `family`, and some `others`.
///
/// A strategy for a set is also one for each of two disjoint parts of it, so the set costs at
/// least the sum of the parts. The part worth solving exactly is a family with more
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

/// **The chain bound**, on candidates that the rule calls a chain, such as words that differ in one
/// place, and that no guess splits into more than `most_groups`.
///
/// A guess singles out some of them, and leaves the rest together. A candidate singles out just
/// itself. Guesses that cannot win, the *probes*, are best played first, as they bring more games
/// forward than they put back, so it remains to choose how many. With two groups at most, only
/// candidates are worth playing, and the bound is exact.
pub(crate) fn chain_bound<C: Cost>(secrets: Secrets, turns: Turns, most_groups: usize) -> Bound<C> {
    let size = secrets.size;
    if most_groups <= 2 {
        return Bound { cost: won(secrets, turns, (0..size).map(|_| 1)), stage: Stage::Exact };
    }
    let step = most_groups - 1;
    if C::WEIGHTED {
        return Bound { cost: weighted_chain(secrets, turns, step), stage: Stage::Survey };
    }
    let most_probes = (size - 1).div_ceil(step);
    let costs = (0..=most_probes).map(|probes| probed_chain(secrets, turns, step, probes));
    Bound { cost: costs.min().unwrap_or(C::ZERO), stage: Stage::Survey }
}

/// The cost of a chain after so many `probes`, each of which singles out `step` candidates.
fn probed_chain<C: Cost>(secrets: Secrets, turns: Turns, step: usize, probes: usize) -> C {
    let singled_out = (probes * step).min(secrets.size - 1);
    let singled_out_by = |turn: usize| singled_out.min(turn * step);
    let won_on = |turn: usize| {
        let by_the_last_probe = singled_out_by(turn) - singled_out_by(turn.saturating_sub(1));
        by_the_last_probe + usize::from(turn >= probes)
    };
    won(secrets, turns, (0..probes + secrets.size - singled_out).map(won_on))
}

/// The chain bound with weights, where a heavy word may be worth trying first. Each turn either
/// tries the heaviest word left or singles out the `step` heaviest, to be won a turn later.
fn weighted_chain<C: Cost>(secrets: Secrets, turns: Turns, step: usize) -> C {
    let size = secrets.size;
    let finish = |places: Range<usize>, turn: usize| {
        priced::<C>(secrets.weight::<C>(places), turns.played + turn as u32, turns)
    };
    // For each number of words that are dealt with, the least cost of the others from the next turn on.
    let mut later = vec![C::ZERO; size + 1];
    for turn in (1..=size).rev() {
        for done in turn - 1..size {
            let singled_out = (done + step).min(size - 1);
            let mut least = finish(done..done + 1, turn) + later[done + 1];
            if singled_out > done {
                least = least.min(finish(done..singled_out, turn + 1) + later[singled_out]);
            }
            later[done] = least.min(C::IMPOSSIBLE);
        }
    }
    later[0]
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

/// The groups bound without weights, from the `sizes` of the groups alone. One of them `wins` or not.
pub(crate) fn sizes_bound<C: Cost>(
    sizes: &[u32],
    wins: bool,
    turns: Turns,
    most_groups: usize,
) -> C {
    let mut of_large = C::ZERO;
    let mut small_groups = 0;
    let mut small_members = 0;
    for size in sizes.iter().map(|&size| size as usize) {
        if size > most_groups {
            of_large = of_large + size_bound(Secrets::alike(size), turns.next(), most_groups);
        } else {
            small_groups += 1;
            small_members += size;
        }
    }
    // Where `most_groups` is no obstacle, the sum is just the split bound.
    of_large + split_bound(Secrets::alike(small_members), turns, small_groups, wins)
}
