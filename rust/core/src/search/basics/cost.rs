//! What a search minimises.

use std::array::from_fn;
use std::fmt::Debug;
use std::ops::{Add, Sub};

use crate::limits::MAX_WORDS;
use crate::scoring::Criterion;

/// The most guesses in a game under [`Objective::Worst`].
pub const MAX_WORST_GUESSES: u32 = Worst::LONGEST;

/// What makes one tree better than another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// The fewest guesses summed over all secrets, whatever their weights.
    Total,
    /// The fewest guesses, where each game counts by the weight of its secret.
    Weighted,
    /// The shortest histogram, then the fewest games of the longest length, and so on down.
    Worst,
    /// Any tree that wins every game in time. All such trees cost nothing.
    InTime,
    /// The least weight of games lost, and then the fewest guesses by weight. A lost game is played
    /// to its end, so this is the one objective under which every position has a tree.
    LeastLoss,
}

/// A cost as callers see it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Price {
    /// The guesses summed over all secrets.
    Total(u64),
    /// Under [`Objective::Worst`]: the games won in one guess, in two, and so on.
    Histogram(Vec<u32>),
    /// Under [`Objective::LeastLoss`]: the weight of the games lost, and the guesses by weight.
    Loss(u64, u64),
}

/// The cost of some finished games. Costs add up and are totally ordered, a longer game never
/// costs less, and adding the same cost to two others keeps their order: every bound rests on that.
pub(crate) trait Cost:
    Copy + Ord + Debug + Add<Output = Self> + Sub<Output = Self> + Send + Sync + 'static
{
    const ZERO: Self;
    /// Above any real cost: some game cannot be won within the limit.
    const IMPOSSIBLE: Self;
    /// The longest game that has a cost.
    const LONGEST: u32;
    /// What best foretells this cost on one look ahead.
    const GUIDE: Criterion;
    /// Whether what decides against a guess is mostly in its largest groups, so that they are
    /// best searched first. Otherwise the small come first, as they are quick and lower the bar.
    const LARGEST_FIRST: bool = false;

    /// Whether a game counts by the weight of its secret, rather than as one.
    const WEIGHTED: bool = false;

    /// Whether a game that passes the limit is played to its end, rather than impossible.
    const PLAYS_ON: bool = false;

    /// The cost of games of that `weight` and of `length` guesses each, from 1 to `LONGEST`.
    fn games(weight: u64, length: u32) -> Self;

    /// The same for games that end past the limit.
    fn late(_weight: u64, _length: u32) -> Self {
        Self::IMPOSSIBLE
    }

    /// So many `parts` of a `whole` of this gap between two costs, rounded up. `None` unless the gap
    /// is a positive number of guesses.
    fn share(self, _parts: usize, _whole: usize) -> Option<Self> {
        None
    }

    fn price(self) -> Price;
    /// The inverse of [`price`](Self::price); impossible if `price` is of another objective.
    fn of(price: &Price) -> Self;

    /// The least cost above this one.
    fn next(self) -> Self {
        self + Self::games(1, 1)
    }
}

/// So much for each guess, summed over all games.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PerGuess<const PRICE: i64>(i64);

/// The guesses summed over all games.
pub(crate) type Total = PerGuess<1>;
/// Nothing, as long as every game is won in time. A search ends with the first tree that does it.
pub(crate) type InTime = PerGuess<0>;

impl<const PRICE: i64> Cost for PerGuess<PRICE> {
    const ZERO: Self = Self(0);
    const IMPOSSIBLE: Self = Self(1 << 40);
    const LONGEST: u32 = 1 << 20;
    const GUIDE: Criterion = if PRICE > 0 { Criterion::Cost } else { Criterion::Expected };

    fn games(count: u64, length: u32) -> Self {
        Self(PRICE * i64::from(count as u32) * i64::from(length))
    }

    fn share(self, parts: usize, whole: usize) -> Option<Self> {
        let is_guesses = PRICE > 0 && (1..Self::IMPOSSIBLE.0 / 2).contains(&self.0);
        let share = || (self.0.cast_unsigned() * parts as u64).div_ceil(whole as u64);
        is_guesses.then(|| Self(share().cast_signed()))
    }

    fn price(self) -> Price {
        Price::Total(self.0.cast_unsigned())
    }

    fn of(price: &Price) -> Self {
        match *price {
            Price::Total(total) => Self(total.try_into().unwrap_or(i64::MAX)).min(Self::IMPOSSIBLE),
            _ => Self::IMPOSSIBLE,
        }
    }

    fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Each game's guesses times the weight of its secret, summed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ByWeight<const PLAYS_ON: bool>(i128);

/// Every game must be won in time.
pub(crate) type Weighted = ByWeight<false>;
/// First the weight of the games that are lost, and only then the guesses, with lost games played
/// to their end. No position is impossible.
pub(crate) type LeastLoss = ByWeight<true>;

/// The weight lost is kept above this many bits, which hold any sum of guesses.
const GUESS_BITS: u32 = 64;

impl<const PLAYS_ON: bool> Cost for ByWeight<PLAYS_ON> {
    const ZERO: Self = Self(0);
    const IMPOSSIBLE: Self = Self(1 << if PLAYS_ON { 120 } else { 90 });
    const LONGEST: u32 = 1 << 11;
    const GUIDE: Criterion = Criterion::Cost;
    const WEIGHTED: bool = true;
    const PLAYS_ON: bool = PLAYS_ON;

    fn games(weight: u64, length: u32) -> Self {
        Self(i128::from(weight) * i128::from(length))
    }

    fn late(weight: u64, length: u32) -> Self {
        let loss = Self(i128::from(weight) << GUESS_BITS);
        if PLAYS_ON { loss + Self::games(weight, length) } else { Self::IMPOSSIBLE }
    }

    fn price(self) -> Price {
        let lost = (self.0.cast_unsigned() >> GUESS_BITS) as u64;
        let guesses = self.0.cast_unsigned() as u64;
        if PLAYS_ON { Price::Loss(lost, guesses) } else { Price::Total(guesses) }
    }

    fn of(price: &Price) -> Self {
        match *price {
            Price::Total(total) => Self(total.into()),
            Price::Loss(lost, guesses) if PLAYS_ON => {
                Self((i128::from(lost) << GUESS_BITS) + i128::from(guesses))
            }
            _ => Self::IMPOSSIBLE,
        }
    }

    fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Adding and subtracting, for a cost that is one number.
macro_rules! arithmetic {
    ($cost:ident<$parameter:ty>) => {
        impl<const P: $parameter> Add for $cost<P> {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl<const P: $parameter> Sub for $cost<P> {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }
    };
}
arithmetic!(PerGuess<i64>);
arithmetic!(ByWeight<bool>);

/// The bits of one count in a [`Worst`]: room for a difference of two counts of games.
const DIGIT: u32 = 21;
const DIGITS_PER_LIMB: u32 = 3;
const LIMBS: usize = 11;

/// The histogram of game lengths, compared from the longest games down.
///
/// Counts are packed three to a limb, the longest games first. A difference may have negative
/// counts, but they are too small to reach into their neighbours, so limbs order as counts do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Worst([i64; LIMBS]);

impl Worst {
    /// The limb and the shift of the count of games of `length` guesses.
    const fn place(length: u32) -> (usize, u32) {
        let digit = length - 1;
        (LIMBS - 1 - (digit / DIGITS_PER_LIMB) as usize, digit % DIGITS_PER_LIMB * DIGIT)
    }
}

impl Cost for Worst {
    const ZERO: Self = Self([0; LIMBS]);
    const IMPOSSIBLE: Self = {
        let (limb, shift) = Self::place(Self::LONGEST + 1);
        let mut limbs = [0; LIMBS];
        limbs[limb] = 1 << shift;
        Self(limbs)
    };
    const LONGEST: u32 = LIMBS as u32 * DIGITS_PER_LIMB - 1;
    const GUIDE: Criterion = Criterion::Expected;
    const LARGEST_FIRST: bool = true;

    fn games(count: u64, length: u32) -> Self {
        let (limb, shift) = Self::place(length);
        let mut cost = Self::ZERO;
        cost.0[limb] = i64::from(count as u32) << shift;
        cost
    }

    fn price(self) -> Price {
        let count = |(limb, shift): (usize, u32)| {
            (self.0[limb].cast_unsigned() >> shift) as u32 % (1 << DIGIT)
        };
        let mut histogram: Vec<u32> = (1..=Self::LONGEST).map(Self::place).map(count).collect();
        while histogram.last() == Some(&0) {
            histogram.pop();
        }
        Price::Histogram(histogram)
    }

    fn of(price: &Price) -> Self {
        let histogram = match price {
            Price::Histogram(histogram) if histogram.len() <= Self::LONGEST as usize => histogram,
            _ => return Self::IMPOSSIBLE,
        };
        let games = |(length, &count): (u32, &u32)| {
            Self::games(u64::from(count).min(MAX_WORDS as u64), length)
        };
        (1..).zip(histogram).map(games).fold(Self::ZERO, Add::add)
    }
}

impl Add for Worst {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|limb| self.0[limb] + other.0[limb]))
    }
}

impl Sub for Worst {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|limb| self.0[limb] - other.0[limb]))
    }
}
