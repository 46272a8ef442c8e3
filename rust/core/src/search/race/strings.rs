//! Racing a span of free guesses, most of which a count of their groups rules out.

use std::ops::Range;

use super::guesses::{Entrant, Race};
use super::leaders::Leaders;
use super::stems::Stems;
use crate::error::Stopped;
use crate::offers::{Guess, Selection, Strings};
use crate::search::basics::cost::Cost;
use crate::search::bounds::formulas::groups_needed;

/// The strings that are raced at a time.
const BATCH: usize = 256;

impl<C: Cost> Race<'_, C> {
    /// Offers `leaders` the `strings` whose places are in `span`.
    pub fn run_strings(
        &self,
        strings: &dyn Strings,
        span: &Range<u128>,
        stems: &Stems,
        leaders: &Leaders<C, Entrant>,
    ) -> Result<(), Stopped> {
        let catalog = self.search.picker.catalog;
        let root = &self.parent.node;
        let mut candidates = catalog.winning_guesses(root);
        candidates.retain(|&guess| span.contains(&strings.place_of(guess)));
        self.run_all(&candidates, leaders, &|_, _| Ok(()))?;

        let mut batch = Vec::new();
        let mut outcome = Ok(());
        let first_need = self.need_after(Guess::default(), leaders);
        let mut need = first_need;
        let visit = &mut |guess, _| {
            if !catalog.is_candidate(root, guess) {
                batch.push(guess);
            }
            if batch.len() >= BATCH {
                outcome = self.run_batch(strings, &std::mem::take(&mut batch), stems, leaders);
                // A survey cannot be told of a failure, but an endless need ends it.
                need = outcome.map_or(usize::MAX, |()| self.need_after(guess, leaders));
            }
            need
        };
        let selection = Selection::Span(span.clone());
        strings.survey(root.candidates, selection, first_need, visit, self.search.picker.watch)?;
        outcome?;
        self.run_batch(strings, &batch, stems, leaders)
    }

    /// Races those of some strings, which are no candidates, that their stems do not rule out.
    fn run_batch(
        &self,
        strings: &dyn Strings,
        batch: &[Guess],
        stems: &Stems,
        leaders: &Leaders<C, Entrant>,
    ) -> Result<(), Stopped> {
        let bar = leaders.bar_for_any();
        let mut left = Vec::new();
        for &guess in batch {
            let is_out = match strings.stem(guess) {
                Some(stem) => stems.rule_out(self, guess, stem, bar)?,
                None => false,
            };
            if !is_out {
                left.push(guess);
            }
        }
        self.run_all(&left, leaders, &|_, _| Ok(()))
    }

    /// The groups that a string after `latest` must make, to have a chance.
    fn need_after(&self, latest: Guess, leaders: &Leaders<C, Entrant>) -> usize {
        let root = &self.parent.node;
        let need = groups_needed(root.secrets(), root.turns, leaders.bar_for(&latest.into()));
        // While so few will do, even a string that tells nothing may be among the leaders.
        if need > 2 { need } else { 1 }
    }
}
