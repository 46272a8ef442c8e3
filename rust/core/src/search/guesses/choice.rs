//! A guess that is worth a try.

use std::cmp::Reverse;

use crate::offers::{Grader, Guess};
use crate::search::basics::catalog::Catalog;
use crate::search::basics::node::Node;

/// A guess, and what its split bound needs. Choices order best first, then by number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Choice {
    /// Twice the groups, and one more for a candidate. The split bound never rises with it.
    pub merit: Reverse<u32>,
    pub guess: Guess,
}

impl Choice {
    pub fn new(guess: Guess, groups: usize, wins: bool) -> Self {
        Self { merit: Reverse(2 * groups as u32 + u32::from(wins)), guess }
    }

    /// The choice of `guess` at `node`, whose grader that is.
    pub fn of(catalog: &Catalog, node: &Node, grader: &dyn Grader, guess: Guess) -> Self {
        Self::new(guess, grader.count_groups(guess), catalog.is_candidate(node, guess))
    }

    pub fn groups(self) -> usize {
        self.merit.0 as usize / 2
    }

    pub fn wins(self) -> bool {
        self.merit.0 % 2 == 1
    }
}
