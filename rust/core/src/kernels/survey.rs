//! Finding the guesses that make many groups of a set, a vector of guesses at a time.
//!
//! With a guess in each lane, the groups are the different codes in that lane. They are counted
//! with no histogram, which is several times as fast as grading the guesses one by one.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::coder::{Coder, for_length};
use super::distinct::{TILE, count_by_pages, count_by_pairs};
use super::grading::{load, planes};
use crate::rules::{Bits, Columns, LANES, Lanes, Rule, Word, ones};
use crate::tuning::{level, tuning};

/// Whether `count` candidates can be surveyed: a byte must hold the number of their groups, and
/// their codes must stay in the cache.
pub(crate) fn can_survey(guesses: &Columns, count: usize) -> bool {
    count <= tuning().survey_up_to && (planes(guesses.length) == 1 || u8::try_from(count).is_ok())
}

/// A search for the guesses that make at least `need` groups.
pub(crate) struct Survey<'a, F> {
    pub guesses: &'a Columns,
    /// The guesses to consider, if not all.
    pub allowed: Option<&'a Bits>,
    /// For each guess, a number of groups that it is known not to exceed.
    pub ceilings: Option<&'a [Lanes]>,
    pub need: usize,
    /// Is told the index and the groups of each such guess, in order, and may raise the `need`.
    pub visit: F,
}

impl<F: FnMut(usize, usize) -> usize> Survey<'_, F> {
    /// Surveys the guesses in `blocks`, grading them as it goes.
    pub fn grading(&mut self, rule: Rule, candidates: &[Word], blocks: Range<usize>) {
        for_length!(self.guesses.length, self.run(rule, candidates, blocks));
    }

    #[inline(always)]
    fn run<S: Simd, const N: usize, const PLANES: usize>(
        &mut self,
        simd: S,
        rule: Rule,
        candidates: &[Word],
        blocks: Range<usize>,
    ) {
        let count = candidates.len();
        let mut grader = Coder::<S, N>::new(simd, rule, candidates, self.guesses.length);
        let mut codes = vec![[S::u8s::splat(simd, 0); PLANES]; count.next_multiple_of(TILE)];
        let end = self.guesses.count.min(blocks.end * LANES);
        for start in (blocks.start * LANES..end).step_by(S::u8s::LEN) {
            let allowed = self.open(simd, start);
            if self.need > count {
                return;
            } else if allowed == 0 {
                continue;
            }
            grader.load(self.guesses, start);
            let (groups, enough) = if PLANES == 1 && count > tuning().pairwise_up_to {
                for (secret, code) in codes[..count].iter_mut().enumerate() {
                    *code = grader.code(secret);
                }
                let groups = count_by_pages(simd, codes[..count].as_flattened());
                (groups, self.reaching::<S>(groups, allowed))
            } else {
                count_by_pairs(
                    simd,
                    &mut codes,
                    count,
                    self.need,
                    allowed,
                    #[inline(always)]
                    |secret| grader.code(secret),
                )
            };
            for lane in ones(enough) {
                self.offer(start + lane, groups[lane].into());
            }
        }
    }

    /// The lanes of the vector from `start` on that hold a guess to consider.
    #[inline(always)]
    pub(crate) fn open<S: Simd>(&self, simd: S, start: usize) -> u64 {
        let present = u64::MAX >> (LANES - S::u8s::LEN.min(self.guesses.count - start));
        let (block, lane) = (start / LANES, start % LANES);
        let allowed = self.allowed.map_or(present, |bits| present & bits.0[block] >> lane);
        match self.ceilings {
            Some(ceilings) => self.reaching::<S>(load(simd, &ceilings[block], lane), allowed),
            None => allowed,
        }
    }

    /// Those of `lanes` in which `groups` reaches the need.
    #[inline(always)]
    pub(crate) fn reaching<S: Simd>(&self, groups: S::u8s, lanes: u64) -> u64 {
        lanes & groups.simd_ge(self.need.min(255) as u8).to_bitmask()
    }

    #[inline(always)]
    pub(crate) fn offer(&mut self, guess: usize, groups: usize) {
        if groups >= self.need {
            self.need = (self.visit)(guess, groups).max(self.need);
        }
    }
}
