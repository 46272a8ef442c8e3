//! A position inside a search.

use std::ops::Range;

use super::cost::Cost;
use crate::rules::{Feedback, Game, Hints, Word};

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
        (
            Self { size: count, numbers: first, ..self },
            Self { size: self.size - count, numbers: rest, ..self },
        )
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
    /// Indices into the candidates at the root, ascending, and so the heaviest first.
    pub candidates: &'a [u32],
    /// The weights of the candidates at the root.
    pub weights: &'a [u64],
    pub turns: Turns,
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
        Self { candidates: &self.candidates[..count], ..self.clone() }
    }

    pub fn secrets(&self) -> Secrets<'w> {
        Secrets { size: self.size(), numbers: self.candidates, weights: self.weights }
    }

    /// Some `groups` whose candidates are in `members`, each with whether it is a win.
    pub fn groups<'a>(
        &self,
        game: &Game,
        groups: &'a [(Feedback, Range<usize>)],
        members: &'a [u32],
    ) -> impl Iterator<Item = (Secrets<'a>, bool)>
    where
        'w: 'a,
    {
        let (weights, win) = (self.weights, Feedback::win(game.length));
        groups.iter().map(move |(feedback, range)| {
            (
                Secrets { size: range.len(), numbers: &members[range.clone()], weights },
                *feedback == win,
            )
        })
    }

    /// The node after `guess`, whose `feedback` leaves `candidates`.
    pub fn child<'a>(
        &self,
        game: &Game,
        guess: &Word,
        feedback: Feedback,
        candidates: &'a [u32],
    ) -> Node<'a>
    where
        'w: 'a,
    {
        let hints = game.hints_after(&self.hints, guess, feedback);
        Node { candidates, weights: self.weights, turns: self.turns.next(), hints }
    }
}
