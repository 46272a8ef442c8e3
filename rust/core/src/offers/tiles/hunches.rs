//! What letters suggest trying first.

use super::facts::facts;
use super::order::{by_letters, by_promise};
use super::rule::Tiles;
use crate::error::Stopped;
use crate::offers::guess::Guess;
use crate::offers::hunches::Hunches;
use crate::rules::{Hints, Position};
use crate::scoring::{Criterion, Lookahead, estimate};
use crate::watch::Watch;

/// In search of openers, so many free guesses are scored for each that is wanted.
const EVALUATIONS_EACH: usize = 500;
const FEWEST_EVALUATIONS: usize = 200_000;
const MOST_EVALUATIONS: usize = 5_000_000;

impl Hunches for Tiles {
    fn estimate(&self, size: usize) -> u64 {
        estimate(self.game().rule, size)
    }

    fn openers(
        &self,
        guide: Criterion,
        count: usize,
        watch: &Watch,
    ) -> Option<Result<Vec<Guess>, Stopped>> {
        let evaluations =
            EVALUATIONS_EACH.saturating_mul(count).clamp(FEWEST_EVALUATIONS, MOST_EVALUATIONS);
        let look = Lookahead::by(guide, evaluations);
        let words = match self.pool {
            None => look.shortlist(&self.root, count, watch),
            Some(_) => look.in_order(&self.root, &self.legal_words(), watch),
        };
        Some(words.map(|words| words.into_iter().take(count).map(Guess::from).collect()))
    }

    fn usual_guess(
        &self,
        secrets: &[u32],
        hints: &Hints,
        watch: &Watch,
    ) -> Result<Option<Guess>, Stopped> {
        if self.pool.is_some() {
            return Ok(None);
        }
        let mut candidates: Vec<u32> =
            secrets.iter().map(|&secret| self.indices[secret as usize]).collect();
        candidates.sort_unstable();
        let position = Position { game: self.root.game.clone(), candidates, hints: hints.clone() };
        let best = Lookahead::USUAL.rank(&position, 1, &watch.quiet())?;
        Ok(best.first().map(|&(_, word)| word.into()))
    }

    fn sort_by_promise(&self, guesses: &mut [Guess]) {
        let key = by_promise(&self.all_words(), self.game().length);
        guesses.sort_by_cached_key(|&guess| key(guess.into()));
    }

    fn sort_alike_together(&self, guesses: &mut [Guess], secrets: &[u32]) {
        let key = by_letters(&self.words(secrets), self.game().length);
        guesses.sort_by_cached_key(|&guess| key(guess.into()));
    }

    fn facts(&self, secrets: &[u32]) -> Option<Vec<u64>> {
        Some(facts(&self.words(secrets), self.game().length))
    }

    fn largest_family(&self, secrets: &[u32], most: usize) -> Option<Vec<u32>> {
        self.families().largest(secrets, most)
    }
}
