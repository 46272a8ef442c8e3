//! A position inside a search.

use std::ops::Range;

use super::cost::Cost;
use crate::rules::Hints;

/// How many times lighter than the heaviest a candidate may be, and still count as heavy.
const HEAVY_WITHIN: u64 = 4;

/// How far a game has come, and how far it may go. Both count from the search's root.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Turns {
    pub played: u32,
    pub limit: u32,
}

impl Turns {
    pub fn left(self) -> usize {
        self.limit.saturating_sub(self.played) as usize
    }

    /// After one more guess.
    pub fn next(self) -> Self {
        Self { played: self.played + 1, ..self }
    }
}

/// All that a bound knows of some candidates: how many they are, and their weights.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Secrets<'a> {
    pub size: usize,
    /// Indices into `weights`, the heaviest first. Only a weighted cost needs these.
    pub numbers: &'a [u32],
    pub weights: &'a [u64],
}

impl Secrets<'_> {
    /// So many candidates, for a cost without weights.
    pub fn alike(size: usize) -> Self {
        Self { size, numbers: &[], weights: &[] }
    }

    /// The `count` heaviest, and the others.
    pub fn split_at(self, count: usize) -> (Self, Self) {
        let (first, rest) = self.numbers.split_at(count.min(self.numbers.len()));
        let heaviest = Self { size: count, numbers: first, ..self };
        let others = Self { size: self.size - count, numbers: rest, ..self };
        (heaviest, others)
    }

    /// What the candidates in those `places`, from the heaviest, count for under a cost.
    pub fn weight<C: Cost>(&self, places: Range<usize>) -> u64 {
        if C::WEIGHTED {
            self.numbers[places].iter().map(|&number| self.weights[number as usize]).sum()
        } else {
            places.len() as u64
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Node<'a> {
    /// The numbers of the secrets that are still possible: ascending, and so the heaviest first.
    pub candidates: &'a [u32],
    /// The weights of the candidates at the root.
    pub weights: &'a [u64],
    pub turns: Turns,
    /// What earlier turns demand of a guess. Only the rule can read them.
    pub hints: Hints,
}

impl<'w> Node<'w> {
    pub fn size(&self) -> usize {
        self.candidates.len()
    }

    /// This position with just its heavy candidates: those that are not far lighter than the heaviest.
    pub fn heavy(&self) -> Self {
        let weight = |secret: &u32| self.weights[*secret as usize];
        let least = weight(&self.candidates[0]).div_ceil(HEAVY_WITHIN);
        let count = self.candidates.partition_point(|secret| weight(secret) >= least);
        self.with(&self.candidates[..count])
    }

    pub fn secrets(&self) -> Secrets<'w> {
        Secrets { size: self.size(), numbers: self.candidates, weights: self.weights }
    }

    /// This position with other `candidates`.
    pub fn with<'a>(&self, candidates: &'a [u32]) -> Node<'a>
    where
        'w: 'a,
    {
        Node { candidates, weights: self.weights, turns: self.turns, hints: self.hints.clone() }
    }

    /// Its candidates that are not among `others`, which must be in order.
    pub fn without(&self, others: &[u32]) -> Vec<u32> {
        let is_kept = |secret: &u32| others.binary_search(secret).is_err();
        self.candidates.iter().copied().filter(is_kept).collect()
    }

    /// What all its candidates count for under a cost.
    pub fn weight<C: Cost>(&self) -> u64 {
        self.secrets().weight::<C>(0..self.size())
    }
}
