//! Finding the guesses that make many groups of a set, a block of guesses at a time.
//!
//! With a guess in each lane, the groups are the different codes in that lane. They are counted
//! with no histogram, which is several times as fast as grading the guesses one by one.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::distinct::{TILE, count_by_bitset, count_by_pairs};
use super::grading::{Side, grade, load, planes};
use crate::rules::{Bits, Columns, LANES, Lanes, Rule, Word, ones};
use crate::tuning::{level, tuning};

/// The blocks read from each row at a time: memory is far quicker in runs than a line at a time.
const STRIPE: usize = 8;
/// The blocks graded at a time when there is no table: few enough to stay in the cache.
const BATCH: usize = 8;

/// Whether `count` candidates can be surveyed: a byte must hold the number of their groups, and
/// a batch must stay small.
pub(crate) fn can_survey(guesses: &Columns, count: usize) -> bool {
    count <= tuning().survey_up_to && (planes(guesses.length) == 1 || u8::try_from(count).is_ok())
}

/// A search for the guesses that make at least `need` groups.
pub(crate) struct Survey<'a, F> {
    pub guesses: &'a Columns,
    /// The guesses to consider, if not all.
    pub allowed: Option<&'a Bits>,
    pub need: usize,
    /// Is told the index and the groups of each such guess, in order, and returns the new `need`.
    pub visit: F,
}

impl<F: FnMut(usize, usize) -> usize> Survey<'_, F> {
    /// Surveys the guesses in `blocks`, grading them as it goes.
    pub fn grading(&mut self, rule: Rule, candidates: &[Word], blocks: Range<usize>) {
        let planes = planes(self.guesses.length);
        let mut graded = vec![Lanes::ZERO; candidates.len() * BATCH.min(blocks.len()) * planes];
        for first in blocks.clone().step_by(BATCH) {
            if self.need > candidates.len() {
                return;
            }
            let batch = first..blocks.end.min(first + BATCH);
            let width = batch.len() * planes;
            let graded = &mut graded[..candidates.len() * width];
            grade(self.guesses, rule, Side::Guesses, candidates, first, graded);
            let rows: Vec<&[Lanes]> = graded.chunks_exact(width).collect();
            self.reading(&rows, batch);
        }
    }

    /// Surveys the guesses in `blocks`, given each candidate's row of feedback for just those.
    pub fn reading(&mut self, rows: &[&[Lanes]], blocks: Range<usize>) {
        match planes(self.guesses.length) {
            1 => dispatch!(level(), simd => self.run::<_, 1>(simd, rows, blocks)),
            2 => dispatch!(level(), simd => self.run::<_, 2>(simd, rows, blocks)),
            _ => dispatch!(level(), simd => self.run::<_, 3>(simd, rows, blocks)),
        }
    }

    #[inline(always)]
    fn run<S: Simd, const PLANES: usize>(
        &mut self,
        simd: S,
        rows: &[&[Lanes]],
        blocks: Range<usize>,
    ) {
        let (lanes, height) = (S::u8s::LEN, rows.len().next_multiple_of(TILE));
        // For each vector of guesses in a stripe, the code of each candidate.
        let vectors = STRIPE.min(blocks.len()) * LANES / lanes;
        let mut stripe = vec![[S::u8s::splat(simd, 0); PLANES]; vectors * height];
        for first in blocks.clone().step_by(STRIPE) {
            if self.need > rows.len() {
                return;
            }
            let guesses =
                first * LANES..self.guesses.count.min(blocks.end.min(first + STRIPE) * LANES);
            for index in 0..height {
                // Padding repeats the first candidate, so it starts no group.
                let row = &rows.get(index).unwrap_or(&rows[0])[(first - blocks.start) * PLANES..];
                for vector in 0..guesses.len().div_ceil(lanes) {
                    let (block, lane) = (vector * lanes / LANES, vector * lanes % LANES);
                    for plane in 0..PLANES {
                        stripe[vector * height + index][plane] =
                            load(simd, &row[block * PLANES + plane], lane);
                    }
                }
            }
            for (start, codes) in guesses.clone().step_by(lanes).zip(stripe.chunks_exact(height)) {
                let present = u64::MAX >> (LANES - lanes.min(guesses.end - start));
                let allowed = self
                    .allowed
                    .map_or(present, |bits| present & bits.0[start / LANES] >> (start % LANES));
                if allowed != 0 && self.need <= rows.len() {
                    self.judge(simd, codes, rows.len(), start, allowed);
                }
            }
        }
    }

    /// Visits those of one vector of guesses, from `start` on, that make enough groups.
    #[inline(always)]
    fn judge<S: Simd, const PLANES: usize>(
        &mut self,
        simd: S,
        codes: &[[S::u8s; PLANES]],
        count: usize,
        start: usize,
        allowed: u64,
    ) {
        let (groups, enough) = if PLANES == 1 && count > tuning().pairwise_up_to {
            let groups = count_by_bitset(simd, codes.as_flattened());
            (groups, allowed & groups.simd_ge(self.need.min(255) as u8).to_bitmask())
        } else {
            count_by_pairs(simd, codes, count, self.need, allowed)
        };
        for lane in ones(enough) {
            if usize::from(groups[lane]) >= self.need {
                self.need = (self.visit)(start + lane, groups[lane].into());
            }
        }
    }
}
