//! Being rid of the few games that make a plan a turn longer.

use super::best::Best;
use super::rounds::Plan;
use crate::error::Error;
use crate::search::basics::cost::Cost;
use crate::search::engine::tree::{Opening, Tree};
use crate::search::minimiser::Minimiser;

impl<C: Cost> Plan<'_, C> {
    /// Plans again with a turn less, and takes that tree if it needs at most `allowance` more
    /// guesses. It does not if the limit is the plan's very length, which says that it is wanted.
    pub fn drop_stragglers(&self, allowance: usize) -> Result<(), Error> {
        let Some(tree) = self.best.tree().filter(|_| !C::WEIGHTED) else { return Ok(()) };
        let longest = tree.iter().map(Vec::len).max().unwrap_or(0);
        let stragglers = tree.iter().filter(|game| game.len() == longest).count();
        let ground = &self.minimiser.ground;
        if ground.turns == Some(longest as u32) || stragglers > allowance {
            return Ok(());
        }

        // Costs under another limit need a cache of their own, for which the old one makes room.
        self.minimiser.cache.clear();
        let minimiser = &Minimiser::new(ground.clone(), Some(longest as u32 - 1));
        let fixed = if self.opening.fixed.is_empty() { &tree[0][..1] } else { self.opening.fixed };
        let shorter = Best::new();
        Plan { minimiser, best: &shorter, opening: Opening::of(fixed), ..*self }.run()?;
        if shorter.tree().is_some_and(|new| total(&new) <= total(&tree) + allowance) {
            self.best.replace_by(shorter);
        }
        Ok(())
    }
}

fn total(tree: &Tree) -> usize {
    tree.iter().map(Vec::len).sum()
}
