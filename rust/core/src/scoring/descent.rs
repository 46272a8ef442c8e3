//! Searching all strings of letters for a good guess, by coordinate descent with restarts.
//!
//! The port runs this very search, step for step, so a change here is a change there.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::error::Stopped;
use crate::kernels::any::{GroupCosts, Tally};
use crate::kernels::free::Sweeper;
use crate::rules::{Columns, FOREIGN, Game, Hints, Word};
use crate::top::Top;
use crate::watch::Watch;

/// Candidates get at most one in this many of the evaluations.
const CANDIDATE_SHARE: usize = 4;
/// Every so many restarts begin at the next best candidate; the others shake a local optimum.
const FRESH_EVERY: usize = 8;
/// Candidates are scored in parallel in runs of this many.
const CANDIDATES_PER_JOB: usize = 256;

type Scored = (u64, Word);

/// One search for the free guesses with the least sum of [`GroupCosts`].
pub(crate) struct Descent<'a> {
    game: &'a Game,
    candidates: &'a [Word],
    hints: &'a Hints,
    costs: &'a GroupCosts,
    watch: &'a Watch,
    found: Top<Scored>,
    /// The best letter for a place given the others, keyed by the word with a hole there.
    swept: FxHashMap<Word, Scored>,
    spent: usize,
    random: u32,
}

impl<'a> Descent<'a> {
    /// Prepares to find the best `keep` guesses for some candidates, given in order.
    pub fn new(
        game: &'a Game,
        candidates: &'a [Word],
        hints: &'a Hints,
        costs: &'a GroupCosts,
        keep: usize,
        watch: &'a Watch,
    ) -> Self {
        let found = Top::new(keep);
        let swept = FxHashMap::default();
        Self { game, candidates, hints, costs, watch, found, swept, spent: 0, random: 1 }
    }

    /// The best guesses met in about `evaluations` evaluations, best first.
    pub fn run(mut self, evaluations: usize) -> Result<Vec<Scored>, Stopped> {
        let count = self.candidates.len();
        let seeds = self.seeds((evaluations / CANDIDATE_SHARE).max(1))?;
        self.found.extend(seeds.iter().copied());
        self.spent = seeds.len();
        // Only a candidate can do better than to tell all candidates apart.
        let perfect = self.costs.floor(count, count);
        let mut sweeper = Sweeper::new(self.candidates, self.game.length, self.costs);
        let mut base = seeds[0];
        for restart in 0.. {
            if self.spent >= evaluations || self.found.best().is_some_and(|best| best.0 <= perfect)
            {
                break;
            }
            self.spent += 1;
            if restart % FRESH_EVERY == 0 {
                let seed = seeds[restart / FRESH_EVERY % seeds.len()].1;
                base = self.descend(&mut sweeper, seed, 0, evaluations)?;
            } else {
                let (start, at) = self.shake(base.1, sweeper.letters());
                if self.hints.allow(&start, self.game.length) {
                    let reached = self.descend(&mut sweeper, start, at + 1, evaluations)?;
                    base = if reached.0 <= base.0 { reached } else { base };
                }
            }
        }
        Ok(self.found.into_vec())
    }

    /// Up to `most` candidates, those with the commonest letters, scored and sorted.
    fn seeds(&self, most: usize) -> Result<Vec<Scored>, Stopped> {
        let length = self.game.length;
        let mut words = self.candidates.to_vec();
        if words.len() > most {
            let distinct = |word: Word| {
                (0..length)
                    .filter(move |&at| word.count(word[at], at) == 0)
                    .map(move |at| usize::from(word[at]))
            };
            let mut having = [0; 256];
            words.iter().copied().flat_map(distinct).for_each(|letter| having[letter] += 1);
            // A letter tells most when half of the candidates have it.
            let worth = having.map(|having| having * (words.len() - having));
            words.sort_by_cached_key(|&word| {
                Reverse(distinct(word).map(|letter| worth[letter]).sum::<usize>())
            });
            words.truncate(most);
        }
        let columns = Columns::new(self.candidates.iter(), length);
        let scored = words.par_iter().with_min_len(CANDIDATES_PER_JOB).map(|word| {
            self.watch.check()?;
            let sum = |tally: &mut Tally| {
                self.costs.sum(tally.sizes(self.game.rule, word, &columns), true)
            };
            Ok((Tally::with(sum), *word))
        });
        let mut scored = scored.collect::<Result<Vec<_>, _>>()?;
        scored.sort_unstable();
        Ok(scored)
    }

    /// Gives each place in turn its best letter, from place `first` on, until none improves.
    fn descend(
        &mut self,
        sweeper: &mut Sweeper,
        word: Word,
        first: usize,
        evaluations: usize,
    ) -> Result<Scored, Stopped> {
        let length = self.game.length;
        let mut best = (u64::MAX, word);
        let mut settled = 0;
        for at in (first..).map(|step| step % length) {
            if settled == length || self.spent >= evaluations {
                break;
            }
            self.watch.check()?;
            let reached = self.sweep(sweeper, best.1, at);
            (best, settled) = if reached.0 < best.0 { (reached, 1) } else { (best, settled + 1) };
        }
        Ok(best)
    }

    /// The best legal guess that differs from the legal `word` at most in place `at`.
    fn sweep(&mut self, sweeper: &mut Sweeper, mut word: Word, at: usize) -> Scored {
        word[at] = FOREIGN;
        if let Some(&known) = self.swept.get(&word) {
            return known;
        }
        let hole = word;
        let mut best = (u64::MAX, word);
        for (letter, score) in sweeper.scores(&hole, at) {
            self.spent += 1;
            let notable = self.found.bar().is_none_or(|bar| score <= bar.0);
            if score < best.0 || notable {
                word[at] = letter;
                if self.hints.allow(&word, self.game.length) {
                    best = if score < best.0 { (score, word) } else { best };
                    self.found.offer((score, word));
                }
            }
        }
        self.swept.insert(hole, best);
        best
    }

    /// Swaps two letters and, half of the time, replaces one. Returns the place changed last.
    fn shake(&mut self, mut word: Word, letters: &[u8]) -> (Word, usize) {
        let length = self.game.length;
        let from = self.below(length);
        let to = (from + 1 + self.below(length - 1)) % length;
        word.0.swap(from, to);
        if self.below(2) == 0 {
            word[to] = letters[self.below(letters.len())];
        }
        (word, to)
    }

    /// The next number under `limit` from the linear congruential generator of Numerical Recipes.
    fn below(&mut self, limit: usize) -> usize {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.random >> 16) as usize % limit
    }
}
