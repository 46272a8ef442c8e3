//! Ranking guesses by their estimates: all of them roughly, and the leaders more closely.

use std::cell::{OnceCell, RefCell};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::outlook::{LATER, Memo, closer_estimates, estimates};
use super::position::Stack;
use super::preferences::Preferences;
use crate::error::Stopped;
use crate::kernels::split;
use crate::rules::Word;
use crate::scoring::{Criterion, Lookahead};
use crate::top::Top;
use crate::watch::Watch;

/// The guesses that get the closer estimate. Three times as many gain nothing.
pub(crate) const LEADERS: usize = 40;

/// With more candidates than this on all boards, only the most promising guesses are estimated.
const VERY_MANY: usize = 4000;

/// Tells which words may be played.
pub(crate) type Allowed<'a> = &'a dyn Fn(&Word) -> bool;

pub(crate) struct Ranking<'a> {
    pub stacks: Vec<Stack>,
    is_opening: bool,
    pub preferences: &'a dyn Preferences,
    pub memo: Option<&'a Memo>,
    pub watch: &'a Watch,
    estimated: OnceCell<Vec<(f32, Word)>>,
    close: RefCell<FxHashMap<Word, f32>>,
}

impl<'a> Ranking<'a> {
    pub fn new(
        stacks: Vec<Stack>,
        is_opening: bool,
        preferences: &'a dyn Preferences,
        watch: &'a Watch,
    ) -> Self {
        let (estimated, close) = Default::default();
        Self { stacks, is_opening, preferences, memo: None, watch, estimated, close }
    }

    fn is_candidate(&self, word: &Word) -> bool {
        self.stacks.iter().any(|stack| stack.position.weight_of(word).is_some())
    }

    /// The `count` most promising guesses that cannot win.
    pub fn probes(&self, count: usize, allowed: Allowed) -> Result<Vec<Word>, Stopped> {
        self.best(count, &|word| allowed(word) && !self.is_candidate(word))
    }

    /// The `count` most promising guesses that win or tell something.
    pub fn promising(&self, count: usize, allowed: Allowed) -> Result<Vec<Word>, Stopped> {
        let tells =
            |word: &Word| self.stacks.iter().any(|stack| split(&stack.position, word).len() > 1);
        self.best(count, &|word| allowed(word) && (self.is_candidate(word) || tells(word)))
    }

    /// The closer estimate of each of `words`.
    pub fn closely(&self, words: &[Word]) -> Result<Vec<f32>, Stopped> {
        let mut known = self.close.borrow_mut();
        let new: Vec<Word> =
            words.iter().copied().filter(|word| !known.contains_key(word)).collect();
        let found = if self.is_opening {
            // An opener is followed by a good word with other letters.
            let (stacks, length) = (&self.stacks, self.stacks[0].position.game.length);
            let later = |word: &Word| {
                self.best(LATER, &|other| (0..length).all(|at| word.count(other[at], length) == 0))
            };
            let later = new.iter().map(later).collect::<Result<Vec<_>, _>>()?;
            new.par_iter()
                .zip(later)
                .map(|(word, later)| closer_estimates(stacks, &[*word], &later)[0])
                .collect()
        } else {
            closer_estimates(&self.stacks, &new, &[])
        };
        known.extend(new.into_iter().zip(found));
        Ok(words.iter().map(|word| known[word]).collect())
    }

    /// `words` by their closer estimates, the best first.
    pub fn sorted(&self, words: Vec<Word>) -> Result<Vec<(f32, Word)>, Stopped> {
        let mut rated: Vec<_> = self.closely(&words)?.into_iter().zip(words).collect();
        rated.sort_by(|one, other| one.0.total_cmp(&other.0));
        Ok(rated)
    }

    fn best(&self, count: usize, allowed: Allowed) -> Result<Vec<Word>, Stopped> {
        if self.estimated.get().is_none() {
            let (shortlist, listed) = (self.shortlist()?, &self.stacks[0].position.game.guesses);
            let (guesses, memo) =
                shortlist.as_ref().map_or((listed, self.memo), |words| (words, None));
            let found = estimates(&self.stacks, guesses, memo, self.watch)?;
            self.estimated.get_or_init(|| found.into_iter().zip(guesses.iter().copied()).collect());
        }
        let mut best = Top::new(count);
        for &(misses, word) in self.estimated.get().into_iter().flatten() {
            // The bits of numbers that are not negative are in the same order as they are.
            let bits = misses.max(0.0).to_bits();
            if best.bar().is_none_or(|bar: &(u32, u8, Word)| bits <= bar.0) && allowed(&word) {
                best.offer((bits, self.preferences.rarity(&word), word));
            }
        }
        Ok(best.into_vec().into_iter().map(|best| best.2).collect())
    }

    /// The guesses to estimate, where there are too many to take all.
    fn shortlist(&self) -> Result<Option<Vec<Word>>, Stopped> {
        let all =
            self.stacks[0].position.with_all_of(self.stacks.iter().map(|stack| &stack.position));
        if !all.game.free && all.candidates.len() <= VERY_MANY {
            return Ok(None);
        }
        let look = Lookahead::by(Criterion::Cost, 4000);
        let mut words = look.shortlist(&all, 200, &self.watch.quiet())?;
        for Stack { position, .. } in &self.stacks {
            let is_familiar = |word: &&Word| self.preferences.is_welcome(word);
            words.extend(position.candidates().take(100));
            words.extend(position.candidates().filter(is_familiar).take(100));
        }
        words.sort();
        words.dedup();
        Ok(Some(words))
    }
}
