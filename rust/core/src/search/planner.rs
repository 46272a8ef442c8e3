//! The way into the search.

use std::ops::Range;
use std::sync::Arc;

use super::certificate::Subject;
use super::cost::{Cost, Objective, Price, Total, Weighted, Worst};
use super::effort::{Budget, Effort};
use super::rounds::Minimiser;
use super::tree::{Opening, Tree, best_guess};
use crate::error::Error;
use crate::rules::{Feedback, Position, Word};
use crate::top::Top;
use crate::watch::Watch;

/// Guesses with their costs, best first and then alphabetically.
pub type Ranked = Vec<(Price, Word)>;

/// The guesses to compare.
#[derive(Debug, Clone)]
pub enum Entrants<'a> {
    /// These.
    Words(&'a [Word]),
    /// The strings of the game's letters with these numbers, counting in alphabetical order.
    Strings(Range<u128>),
    /// All, of which only a best one is wanted. This is far quicker than naming each.
    All,
}

/// A comparison of guesses.
#[derive(Debug, Clone)]
pub struct Comparison<'a> {
    /// The turns from the planner's position to where they are played. Costs count these too.
    pub after: &'a [(Word, Feedback)],
    /// The guesses.
    pub entrants: Entrants<'a>,
    /// How many of the best are wanted.
    pub keep: usize,
    /// Guesses that cost more, like those that find no tree within the limit, are left out.
    pub cutoff: Option<Price>,
}

/// Searches from one position. What it learns is kept from call to call, and no result depends
/// on that, on the memory or on the number of threads.
///
/// Each search fails if it is stopped, or is asked for a proof that it cannot give: of free guesses
/// in hard mode, or with its guesses cut short.
#[allow(clippy::missing_errors_doc, reason = "the same for all, and said above")]
pub trait Planner: Send + Sync {
    /// The `count` most promising first guesses on one look ahead, best first.
    fn openers(&self, count: usize, watch: &Watch) -> Result<Vec<Word>, Error>;

    /// Looks for the best tree with that `opening`, which [`best`](Self::best) then gives. If this
    /// returns `Ok` under [`Effort::Exact`], that tree is optimal, or none fits the limit.
    fn solve(&self, opening: Opening, effort: Effort, watch: &Watch) -> Result<(), Error>;

    /// The best of some guesses.
    fn compare(&self, what: &Comparison, effort: Effort, watch: &Watch) -> Result<Ranked, Error>;

    /// After a proof, the text of a certificate for it.
    fn certificate(&self, subject: Subject, watch: &Watch) -> Result<String, Error>;

    /// The best complete tree so far, if there is one, even while a search runs.
    fn best(&self) -> Option<Arc<Tree>>;
}

/// A planner for `position`, which must have candidates. Weights count for the total alone.
pub fn planner(position: &Position, objective: Objective, budget: Budget) -> Box<dyn Planner> {
    match objective {
        Objective::Total if position.game.is_weighted() => {
            Box::new(Minimiser::<Weighted>::new(position, budget))
        }
        Objective::Total => Box::new(Minimiser::<Total>::new(position, budget)),
        Objective::Worst => Box::new(Minimiser::<Worst>::new(position, budget)),
    }
}

impl<C: Cost> Planner for Minimiser<C> {
    fn openers(&self, count: usize, watch: &Watch) -> Result<Vec<Word>, Error> {
        Ok(self.promising(count, watch)?)
    }

    fn solve(&self, opening: Opening, effort: Effort, watch: &Watch) -> Result<(), Error> {
        self.run_rounds(opening, effort, watch)
    }

    fn compare(&self, what: &Comparison, effort: Effort, watch: &Watch) -> Result<Ranked, Error> {
        let mut race = self.race(self.widest(effort, watch)?, watch)?;
        let (candidates, hints) = self.catalog.after(what.after);
        if candidates.is_empty() || what.keep == 0 {
            return Ok(Vec::new());
        }
        (race.root.candidates, race.root.hints) = (&candidates, hints);
        race.root.turns.played = what.after.len() as u32;
        let bar = what
            .cutoff
            .as_ref()
            .map_or(C::IMPOSSIBLE, |price| C::of(price).next().min(C::IMPOSSIBLE));
        let run = |words: &[Word]| race.run(words, Top::new(what.keep), bar, |_, _| Ok(()));
        let ranked = match &what.entrants {
            Entrants::Words(words) => run(words)?,
            Entrants::Strings(span) => {
                race.run_strings(span.clone(), &self.stems, what.keep, bar)?
            }
            Entrants::All => run(best_guess(&race.search, &race.root)?.as_slice())?,
        };
        Ok(ranked.into_iter().map(|(cost, word)| (cost.price(), word)).collect())
    }

    fn certificate(&self, subject: Subject, watch: &Watch) -> Result<String, Error> {
        self.certify(subject, watch)
    }

    fn best(&self) -> Option<Arc<Tree>> {
        self.tree()
    }
}
