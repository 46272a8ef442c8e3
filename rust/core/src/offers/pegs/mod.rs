//! What Mastermind's pegs offer the search. None of it holds for tiles, whose colours tell places.

mod symmetry;

use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::guess::Guess;
use super::hunches::Hunches;
use super::kernels::{Grader, Kernels, Lineup};
use super::numbered::Numbered;
use super::offer::Offer;
use super::rule::Rule;
use super::shortcuts::{Shortcuts, Symmetries};
use super::untiled;
use crate::error::Stopped;
use crate::kernels::any::{Row, Survey};
use crate::kernels::pegs;
use crate::rules::{Columns, FOREIGN, Word};
use crate::scoring::estimator;
use crate::watch::Watch;
use symmetry::Codes;

pub(super) fn offer(numbered: Arc<Numbered>) -> Offer {
    let mut offer = untiled::offer(&numbered);
    let pegs = Arc::new(Pegs { codes: Codes::of(&numbered), numbered });
    offer.kernels = pegs.clone();
    offer.shortcuts = pegs.clone();
    offer.hunches = pegs;
    offer
}

struct Pegs {
    numbered: Arc<Numbered>,
    /// If the guesses are all codes of some colours, so that there can be symmetries.
    codes: Option<Codes>,
}

impl Kernels for Pegs {
    fn grader<'a>(&'a self, secrets: &'a [u32]) -> Box<dyn Grader + 'a> {
        self.numbered.grader(secrets)
    }

    fn lineup(self: Arc<Self>, guesses: &[Guess]) -> Arc<dyn Lineup> {
        let guesses = self.numbered.columns_of(guesses);
        Arc::new(PegLineup { numbered: self.numbered.clone(), guesses })
    }

    fn survey(
        &self,
        guesses: &[Guess],
        secrets: &[u32],
        survey: &mut Survey,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        pegs::survey(&self.numbered.columns_of(guesses), &self.numbered.words(secrets), survey);
        watch.check()
    }
}

struct PegLineup {
    numbered: Arc<Numbered>,
    guesses: Columns,
}

impl Lineup for PegLineup {
    fn survey(&self, secrets: &[u32], survey: &mut Survey, watch: &Watch) -> Result<(), Stopped> {
        pegs::survey(&self.guesses, &self.numbered.words(secrets), survey);
        watch.check()
    }

    fn write_codes(&self, first: usize, secrets: &[u32], rows: &mut [Row]) {
        pegs::write_codes(&self.guesses, first, &self.numbered.words(secrets), rows);
    }
}

impl Shortcuts for Pegs {
    /// Letters that no secret has all tell the same, so of the guesses that differ only in those,
    /// the first is enough. In strict mode they bind later guesses, so none is dropped.
    fn drop_needless(&self, guesses: &mut Vec<Guess>, secrets: &[u32]) {
        let game = self.numbered.game();
        if game.is_hard() {
            return;
        }
        let mut is_present = [false; 256];
        for word in self.numbered.words(secrets) {
            for &letter in &word.0[..game.length] {
                is_present[usize::from(letter)] = true;
            }
        }
        let absent = is_present[..game.alphabet.len()].iter().filter(|&&present| !present).count();
        if absent < 2 {
            return;
        }
        let reserved: FxHashSet<Guess> = self.numbered.reserved().into_iter().collect();
        let mut seen = FxHashSet::with_capacity_and_hasher(guesses.len(), FxBuildHasher);
        guesses.retain(|&guess| {
            let known = |letter: u8| if is_present[usize::from(letter)] { letter } else { FOREIGN };
            reserved.contains(&guess) || seen.insert(Word::from(guess).0.map(known))
        });
    }

    fn symmetries(&self, secrets: &[u32]) -> Option<Box<dyn Symmetries>> {
        let found = self.codes.as_ref()?.symmetries(&self.numbered, secrets)?;
        Some(Box::new(found))
    }
}

impl Hunches for Pegs {
    fn estimate(&self, size: usize) -> u64 {
        estimator(self.numbered.game())(size)
    }

    fn has_few_groups(&self) -> bool {
        true
    }
}
