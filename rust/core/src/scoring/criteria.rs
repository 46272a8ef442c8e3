//! How good a split is, judged by the sizes of its groups.

use crate::kernels::any::GroupCosts;
use crate::rules::{Colouring, Game, Grading};

/// The units of [`estimate`] in one guess.
pub const GUESS: u64 = 100;

/// (words, hundredths of a guess) to solve a group of that size. One and two words are exact.
/// Up to 200 these are about the mean costs of groups of the `codingame` list; beyond, they
/// extend that trend. The port holds a copy.
const KNOTS: [(u64, u64); 13] = [
    (0, 0),
    (1, 100),
    (2, 300),
    (3, 510),
    (5, 920),
    (10, 2000),
    (20, 4300),
    (50, 11_500),
    (100, 25_500),
    (200, 54_000),
    (1000, 310_000),
    (10_000, 3_700_000),
    (200_000, 90_000_000),
];

/// The same for pegs, which tell far less. Up to 1,296 codes they follow Mastermind's optimal tree.
const PEG_KNOTS: [(u64, u64); 13] = [
    (0, 0),
    (1, 100),
    (2, 300),
    (3, 520),
    (5, 970),
    (10, 2170),
    (20, 4850),
    (50, 14_000),
    (100, 31_000),
    (200, 69_000),
    (1000, 420_000),
    (10_000, 5_200_000),
    (200_000, 130_000_000),
];

/// The guesses needed to solve every word of a group, in units of [`GUESS`], interpolated in
/// whole numbers so that every machine and the port agree.
///
/// Under counted feedback only a third of what lies above the floor of `2 * size - 1` guesses is
/// charged: there the large groups are the mostly grey ones, which are easy for their size.
/// Of the shares tried, from a fifth to all, a third plays `wordle`, `nyt` and `golf` best.
pub fn estimate(rule: Colouring, size: usize) -> u64 {
    let size = size as u64;
    let full = between_knots(&KNOTS, size);
    let floor = (2 * size).saturating_sub(1) * GUESS;
    match rule {
        Colouring::Positional => full,
        Colouring::Counted => floor + (full - floor) / 3,
    }
}

fn between_knots(knots: &[(u64, u64)], size: u64) -> u64 {
    let after = knots.partition_point(|knot| knot.0 <= size).min(knots.len() - 1);
    let (from, low) = knots[after - 1];
    let (to, high) = knots[after];
    low + (high - low) * (size - from) / (to - from)
}

/// The [`estimate`] for a group of each size in `game`. Wordle's serves for a user's own rule.
pub(crate) fn estimator(game: &Game) -> impl Fn(usize) -> u64 {
    move |size| match game.grading {
        Grading::Pegs => between_knots(&PEG_KNOTS, size as u64),
        _ => estimate(game.rule, size),
    }
}

/// One thing to prefer in a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Criterion {
    /// The least [`estimate`] summed over the groups; the winning group costs nothing.
    Cost,
    /// The most groups.
    Groups,
    /// The most information.
    Entropy,
    /// The smallest expected group.
    Expected,
    /// The smallest largest group.
    Largest,
    /// Being a candidate.
    Candidate,
}

/// Up to three criteria, each breaking the ties of the one before.
pub type Criteria = [Option<Criterion>; 3];

/// A guess's value under each of some [`Criteria`]. Lower is better.
pub type Score = [u64; 3];

impl Criterion {
    /// What groups of up to `count` words cost. A criterion that is no sum over groups gets the
    /// costs of [`Criterion::Expected`], which also shuns large groups.
    pub(crate) fn costs(self, estimate: impl Fn(usize) -> u64, count: usize) -> GroupCosts {
        let cost = |size: usize| match self {
            Self::Cost => estimate(size),
            Self::Groups => size.saturating_sub(1) as u64,
            Self::Entropy => uncertainty(size),
            _ => (size as u64).pow(2),
        };
        let win = if self == Self::Cost { GUESS } else { 0 };
        GroupCosts { of_size: (0..=count.max(2)).map(cost).collect(), win }
    }
}

/// `size * log2(size)` in fixed point, so that a sum does not depend on its order.
#[allow(clippy::cast_sign_loss, reason = "the logarithm of 1 or more")]
fn uncertainty(size: usize) -> u64 {
    size as u64 * (f64::from(size.max(1) as u32).log2() * 2_f64.powi(32)).round() as u64
}

/// Scores splits of a set of `count` candidates.
#[derive(Debug)]
pub(crate) struct Scorer {
    count: usize,
    parts: [(Option<Criterion>, Option<GroupCosts>); 3],
}

impl Scorer {
    pub fn new(criteria: Criteria, game: &Game, count: usize) -> Self {
        let is_sum = |part: &Criterion| !matches!(part, Criterion::Largest | Criterion::Candidate);
        let costs = |part| Criterion::costs(part, estimator(game), count);
        let parts = criteria.map(|part| (part, part.filter(is_sum).map(costs)));
        Self { count, parts }
    }

    pub fn score(&self, sizes: &[u32], wins: bool) -> Score {
        let largest = || sizes.iter().max().map_or(0, |&size| u64::from(size));
        self.each(|costs| costs.sum(sizes, wins), largest, wins)
    }

    /// No guess that makes `groups` groups and cannot win scores lower than this.
    pub fn floor(&self, groups: usize) -> Score {
        let largest = || self.count.div_ceil(groups) as u64;
        self.each(|costs| costs.floor(self.count, groups), largest, false)
    }

    fn each(
        &self,
        sum: impl Fn(&GroupCosts) -> u64,
        largest: impl Fn() -> u64,
        wins: bool,
    ) -> Score {
        self.parts.each_ref().map(|part| match part {
            (_, Some(costs)) => sum(costs),
            (Some(Criterion::Largest), _) => largest(),
            (Some(_), _) => u64::from(!wins),
            (None, _) => 0,
        })
    }
}

#[test]
fn no_word_adds_less_to_a_group_than_the_second() {
    let estimates: [fn(usize) -> u64; 3] = [
        |size| estimate(Colouring::Counted, size),
        |size| estimate(Colouring::Positional, size),
        |size| between_knots(&PEG_KNOTS, size as u64),
    ];
    for estimate in estimates {
        assert_eq!([1, 2].map(estimate), [100, 300]);
        for criterion in
            [Criterion::Cost, Criterion::Groups, Criterion::Entropy, Criterion::Expected]
        {
            let costs = criterion.costs(estimate, crate::limits::MAX_WORDS).of_size;
            assert!(costs[1..].windows(2).all(|pair| pair[1] - pair[0] >= costs[2] - costs[1]));
        }
    }
}
