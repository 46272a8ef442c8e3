//! Costs as a certificate gives them: one number, counted from the position that it is about.

use std::iter::{repeat_n, successors};

use crate::search::basics::cost::{Cost, Price};
use crate::search::basics::node::Node;

pub(super) type Worth = u128;

/// The worth of a position that cannot be won in time.
pub(super) const INFINITE: Worth = Worth::MAX;

pub(super) fn sum(parts: impl IntoIterator<Item = Worth>) -> Worth {
    parts.into_iter().fold(0, Worth::saturating_add)
}

/// Converts costs of one objective.
#[derive(Debug, Clone, Copy)]
pub(super) struct Scale {
    /// For a histogram, how many times as much a game counts as one that is a guess shorter.
    pub base: Option<Worth>,
}

impl Scale {
    pub fn of<C: Cost>(secrets: usize) -> Self {
        let is_histogram = matches!(C::ZERO.price(), Price::Histogram(_));
        Self { base: is_histogram.then_some(secrets as Worth + 1) }
    }

    /// What `cost` is worth at `node`. One that is too large to write is infinite.
    pub fn worth<C: Cost>(self, cost: C, node: &Node) -> Worth {
        match cost.price() {
            _ if cost >= C::IMPOSSIBLE => INFINITE,
            Price::Total(total) | Price::Loss(_, total) => Worth::from(total) - played::<C>(node),
            Price::Histogram(counts) => {
                let to_come = counts.into_iter().skip(node.turns.played as usize);
                let base = self.base.unwrap_or(1);
                to_come.rev().fold(0, |high, count| sum([high.saturating_mul(base), count.into()]))
            }
        }
    }

    /// The inverse of [`worth`](Self::worth).
    pub fn cost<C: Cost>(self, worth: Worth, node: &Node) -> C {
        if worth == INFINITE {
            return C::IMPOSSIBLE;
        }
        let price = if let Some(base) = self.base {
            let rests = successors(Some(worth), |rest| Some(rest / base).filter(|&rest| rest > 0));
            let counts = rests.map(|rest| (rest % base) as u32);
            Price::Histogram(repeat_n(0, node.turns.played as usize).chain(counts).collect())
        } else {
            Price::Total((worth + played::<C>(node)) as u64)
        };
        C::of(&price)
    }

    /// What the groups of a guess must be worth together, for the guess to be worth `bound` at
    /// `node`.
    pub fn of_groups<C: Cost>(self, bound: Worth, node: &Node, wins: bool) -> Worth {
        match self.base {
            _ if bound == INFINITE => INFINITE,
            Some(base) => bound.saturating_sub(wins.into()).div_ceil(base),
            None => bound.saturating_sub(weight::<C>(node)),
        }
    }
}

fn weight<C: Cost>(node: &Node) -> Worth {
    node.weight::<C>().into()
}

/// What the turns before `node` add to its total.
fn played<C: Cost>(node: &Node) -> Worth {
    weight::<C>(node) * Worth::from(node.turns.played)
}
