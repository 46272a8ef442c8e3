//! Planning and proving whole strategies: one search, tried on a few guesses or on all.

mod board;
mod bounds;
mod cache;
mod contest;
mod cost;
mod effort;
mod families;
mod moves;
mod pass;
mod tree;

pub use cost::Mark;
pub use effort::Effort;
pub use tree::Tree;

use contest::{Contest, Plan};
use cost::{Cost, Total, Worst};

use crate::{Error, Position, Watch, Word};

/// The most guesses in a game under [`Objective::Worst`].
pub const MAX_WORST_GUESSES: u32 = Worst::LONGEST;

/// What makes one tree better than another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// The fewest guesses summed over all secrets.
    Total,
    /// The shortest histogram, then the fewest games of the longest length, and so on down.
    Worst,
}

/// Searches from one position. What it learns is kept from call to call, and no result depends
/// on that, on the memory or on the number of threads.
pub struct Planner {
    plan: Box<dyn Plan>,
    free: bool,
}

impl Planner {
    /// A planner whose games take at most `limit` more guesses, and whose tables stay in `bytes`.
    pub fn new(
        position: &Position,
        objective: Objective,
        limit: Option<u32>,
        bytes: usize,
    ) -> Self {
        let plan: Box<dyn Plan> = match objective {
            Objective::Total => Box::new(Contest::<Total>::new(position, limit, bytes)),
            Objective::Worst => Box::new(Contest::<Worst>::new(position, limit, bytes)),
        };
        Self { plan, free: position.game.free }
    }

    /// The `count` most promising first guesses on one look ahead, best first.
    ///
    /// # Errors
    /// If stopped.
    pub fn openers(&self, count: usize, watch: &Watch) -> Result<Vec<Word>, Error> {
        Ok(self.plan.openers(count, watch)?)
    }

    /// Looks for the best tree, which [`with_best`](Self::with_best) then reads. If this returns
    /// `Ok` under [`Effort::Exact`], that tree is optimal, or there is none within the limit.
    ///
    /// # Errors
    /// If stopped, or if asked to prove free guesses.
    pub fn solve(&self, opener: Option<Word>, effort: Effort, watch: &Watch) -> Result<(), Error> {
        self.check(effort)?;
        Ok(self.plan.solve(opener, effort, watch)?)
    }

    /// The best `keep` of `openers` with their costs, best first and then alphabetically. Those
    /// that cost more than `cutoff`, or find no tree within the limit, are left out.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn compare(
        &self,
        openers: &[Word],
        keep: usize,
        effort: Effort,
        cutoff: Option<&[u32]>,
        watch: &Watch,
    ) -> Result<Vec<(Mark, Word)>, Error> {
        self.check(effort)?;
        Ok(self.plan.compare(openers, keep, effort, cutoff, watch)?)
    }

    /// Reads the best complete tree so far, if there is one, even while a search runs.
    pub fn with_best<T>(&self, read: impl Fn(&Tree) -> T) -> Option<T> {
        let mut result = None;
        self.plan.with_best(&mut |tree| result = Some(read(tree)));
        result
    }

    fn check(&self, effort: Effort) -> Result<(), Error> {
        if self.free && effort == Effort::Exact {
            Err(Error::CannotProveFreeGuesses)
        } else {
            Ok(())
        }
    }
}
