//! A position as callers of the search hold it.

use super::basics::catalog::Catalog;
use super::basics::cost::Weighted;
use super::basics::node::Node;
use crate::rules::Hints;

/// A position at or after a solver's root. It serves every solver that shares that root.
#[derive(Debug, Clone)]
pub struct Place {
    candidates: Vec<u32>,
    hints: Hints,
    /// The guesses from the root to here.
    pub played: u32,
    /// The weight of all its candidates.
    pub weight: u64,
    /// Whether the last guess was the secret.
    pub is_won: bool,
}

impl Place {
    pub(super) fn of(node: &Node, is_won: bool) -> Self {
        Self {
            candidates: node.candidates.to_vec(),
            hints: node.hints.clone(),
            played: node.turns.played,
            weight: node.weight::<Weighted>(),
            is_won,
        }
    }

    /// How many candidates it has.
    pub fn size(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn node<'a>(&'a self, catalog: &'a Catalog, limit: u32) -> Node<'a> {
        let mut node = catalog.root(limit);
        node.candidates = &self.candidates;
        node.hints = self.hints.clone();
        node.turns.played = self.played;
        node
    }
}
