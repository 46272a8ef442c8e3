//! The way into the search.

use std::ops::Range;
use std::sync::Arc;

use super::certificate::Subject;
use super::cost::{Cost, Objective, Price, Total, Weighted, Worst};
use super::effort::{Budget, Effort};
use super::fixed::Openings;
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

    /// The `count` most promising openings of that `length`, by the groups that they make. Their
    /// guesses are listed ones, and the game must not be in hard mode.
    fn openings(&self, length: usize, count: usize, watch: &Watch)
    -> Result<Vec<Vec<Word>>, Error>;

    /// The guesses that such openings may have, in alphabetical order.
    fn partners(&self) -> &[Word];

    /// The best `keep` of some `openings`, but for those that cost more than `cutoff`.
    fn compare_openings(
        &self,
        openings: &Openings,
        keep: usize,
        cutoff: Option<&Price>,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Vec<(Price, Vec<Word>)>, Error>;

    /// After a proof, the text of a certificate for it.
    fn certificate(&self, subject: Subject, watch: &Watch) -> Result<String, Error>;

    /// The best complete tree so far, if there is one, even while a search runs.
    fn best(&self) -> Option<Arc<Tree>>;
}

/// A planner for `position`, which must have candidates. Weights count for the total alone.
/// With a `pool`, which must be in order, it guesses only those words and the candidates of the moment.
pub fn planner(
    position: &Position,
    pool: Option<Vec<Word>>,
    objective: Objective,
    budget: Budget,
) -> Box<dyn Planner> {
    match objective {
        Objective::Total if position.game.is_weighted() => {
            Box::new(Minimiser::<Weighted>::new(position, pool, budget))
        }
        Objective::Total => Box::new(Minimiser::<Total>::new(position, pool, budget)),
        Objective::Worst => Box::new(Minimiser::<Worst>::new(position, pool, budget)),
    }
}

fn bar_above<C: Cost>(cutoff: Option<&Price>) -> C {
    cutoff.map_or(C::IMPOSSIBLE, |price| C::of(price).next().min(C::IMPOSSIBLE))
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
        let bar = bar_above::<C>(what.cutoff.as_ref());
        let run = |words: &[Word]| race.run(words, Top::new(what.keep), bar, |_, _| Ok(()));
        let may_be_traps = race.search.traps.is_some() && what.after.is_empty();
        let ranked = match &what.entrants {
            Entrants::Words(words) if bar == C::IMPOSSIBLE && may_be_traps => {
                let mut safe = Vec::new();
                for word in *words {
                    if !self.is_trap(word, race.search.breadth, watch)? {
                        safe.push(*word);
                    }
                }
                run(&safe)?
            }
            Entrants::Words(words) => run(words)?,
            Entrants::Strings(span) => {
                race.run_strings(span.clone(), &self.stems, what.keep, bar)?
            }
            Entrants::All => run(best_guess(&race.search, &race.root)?.as_slice())?,
        };
        Ok(ranked.into_iter().map(|(cost, word)| (cost.price(), word)).collect())
    }

    fn openings(
        &self,
        length: usize,
        count: usize,
        watch: &Watch,
    ) -> Result<Vec<Vec<Word>>, Error> {
        Ok(self.promising_openings(length, count, watch)?)
    }

    fn partners(&self) -> &[Word] {
        &self.partners().words
    }

    fn compare_openings(
        &self,
        openings: &Openings,
        keep: usize,
        cutoff: Option<&Price>,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Vec<(Price, Vec<Word>)>, Error> {
        let race = self.race(self.widest(effort, watch)?, watch)?;
        let ranked = race.run_openings(self.partners(), openings, keep, bar_above(cutoff))?;
        Ok(ranked.into_iter().map(|(cost, opening)| (cost.price(), opening)).collect())
    }

    fn certificate(&self, subject: Subject, watch: &Watch) -> Result<String, Error> {
        self.certify(subject, watch)
    }

    fn best(&self) -> Option<Arc<Tree>> {
        self.tree()
    }
}
