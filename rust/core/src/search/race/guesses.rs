//! The race itself.

use super::leaders::Leaders;
use crate::error::Stopped;
use crate::offers::Guess;
use crate::search::basics::breadth::Breadth;
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::basics::threads::{each, growing_batches};
use crate::search::engine::context::Search;
use crate::search::engine::parent::Parent;
use crate::search::engine::split::Split;
use crate::watch::{Ration, Watch};

/// Under a ration, one guess may take one part in this many of the work that is left.
const SHARE: usize = 4;

/// A guess in a race. Of two that cost the same, the one of the lower `rank` is ahead, and then the
/// one of the lower number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entrant {
    /// How much the caller would rather not play it.
    pub rank: u64,
    /// The guess itself.
    pub guess: Guess,
}

impl From<Guess> for Entrant {
    fn from(guess: Guess) -> Self {
        Self { rank: 0, guess }
    }
}

/// Is told each guess that gets among the leaders, and its cost.
pub(crate) type Placed<'a, C> = &'a (dyn Fn(C, Guess) -> Result<(), Stopped> + Sync);

/// A position at which guesses are compared.
pub(crate) struct Race<'a, C> {
    pub search: Search<'a, C>,
    pub parent: Parent<'a>,
}

impl<C: Cost> Race<'_, C> {
    /// Races `guesses` for as long as it takes.
    pub fn run_all(
        &self,
        guesses: &[Guess],
        leaders: &Leaders<C, Entrant>,
        placed: Placed<C>,
    ) -> Result<(), Stopped> {
        let entrants: Vec<Entrant> = guesses.iter().map(|&guess| guess.into()).collect();
        self.run(&entrants, leaders, &Ration::new(self.search.picker.watch, None), placed)
    }

    /// Offers `leaders` each of `entrants` in turn, while the `ration` lasts.
    pub fn run(
        &self,
        entrants: &[Entrant],
        leaders: &Leaders<C, Entrant>,
        ration: &Ration,
        placed: Placed<C>,
    ) -> Result<(), Stopped> {
        self.search.picker.watch.begin(entrants.len(), self.parent.node.size());
        let has_rivals = entrants.len() > 1;
        let largest =
            if ration.is_endless() { self.search.batch_size(&self.parent.node) } else { 1 };
        let offer = |entrant: &Entrant, cost, bar| {
            if cost >= bar {
                return Ok(());
            }
            leaders.offer(cost, *entrant);
            placed(cost, entrant.guess)
        };
        if largest > 1 && has_rivals {
            let batches = growing_batches(entrants, largest);
            return each(&batches, true, |batch| self.run_together(batch, leaders, &offer));
        }
        each(entrants, ration.is_endless(), |entrant| {
            let bar = leaders.bar_for(entrant);
            if bar == C::ZERO {
                return Ok(());
            }
            match ration.attempt(SHARE, |watch| self.cost(entrant.guess, bar, has_rivals, watch))? {
                Some(cost) => offer(entrant, cost, bar)?,
                None => leaders.miss_one(),
            }
            Ok(())
        })
    }

    /// Bounds a `batch` together, and then tells `offer` the cost of each that may get in, and its bar.
    fn run_together(
        &self,
        batch: &[Entrant],
        leaders: &Leaders<C, Entrant>,
        offer: &dyn Fn(&Entrant, C, C) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let watch = self.search.picker.watch.quiet();
        let search = self.search.under(&watch);
        let bar = batch.iter().map(|entrant| leaders.bar_for(entrant)).fold(C::ZERO, C::max);
        if bar == C::ZERO {
            return Ok(());
        }
        let guesses: Vec<Guess> = batch.iter().map(|entrant| entrant.guess).collect();
        let mut members = vec![Vec::new(); batch.len()];
        let splits = search.split_each(&self.parent, &guesses, bar, &mut members)?;
        for (entrant, split) in batch.iter().zip(splits) {
            let bar = leaders.bar_for(entrant);
            offer(entrant, self.finish(&search, split, bar, true)?, bar)?;
        }
        Ok(())
    }

    /// The cost of `guess`, if it is under `bar`.
    fn cost(&self, guess: Guess, bar: C, has_rivals: bool, watch: &Watch) -> Result<C, Stopped> {
        let search = self.search.under(watch);
        let mut members = Vec::new();
        let split = search.split(&self.parent, guess, bar, &mut members)?;
        self.finish(&search, split, bar, has_rivals)
    }

    /// The same from its `split`. Progress is counted in the candidates settled.
    fn finish(
        &self,
        search: &Search<C>,
        mut split: Split<C>,
        bar: C,
        has_rivals: bool,
    ) -> Result<C, Stopped> {
        if search.breadth == Breadth::TWO_LOOKS {
            split.open.clear();
        }
        // With no rival to drop a guess early, every group must be settled, and threads share them
        // best if the largest start first. Otherwise small groups lower the bar for the large.
        if (has_rivals && bar < C::IMPOSSIBLE) || !search.may_use_threads() {
            split.put_in_order();
            search.share_the_gap(&mut split, bar)?;
        }
        let progress = self.search.picker.watch;
        let open: usize = split.open.iter().map(|group| group.node.size()).sum();
        progress.advance(self.parent.node.size() - open);
        search.settle(&split, bar, true, &|group: &Node| progress.advance(group.size()))
    }
}
