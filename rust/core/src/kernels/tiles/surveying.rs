//! Surveying a list of words, which are graded as it goes.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::coder::Coder;
use super::grading::{PLANE_TILES, planes};
use crate::kernels::any::{Row, Survey, TILE, count_by_pages, count_by_pairs};
use crate::rules::{Colouring, Columns, LANES, Word, ones};
use crate::tuning::{level, tuning};

/// Whether `count` candidates of that `length` can be surveyed: a byte must hold the number of
/// their groups, and their codes must stay in the cache.
pub(crate) fn can_survey(length: usize, count: usize) -> bool {
    count <= tuning().survey_up_to && (planes(length) == 1 || u8::try_from(count).is_ok())
}

/// Some guesses and some candidates, to be graded against each other.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub rule: Colouring,
    pub guesses: &'a Columns,
    pub candidates: &'a [Word],
}

impl Words<'_> {
    /// Surveys the guesses in `blocks`.
    pub fn survey(self, survey: &mut Survey, blocks: Range<usize>) {
        // Words are padded to one of a few lengths, whose codes take so many bytes.
        match self.guesses.length {
            ..=5 => dispatch!(level(), simd => self.run::<_, 5, 1>(simd, survey, blocks)),
            6 => dispatch!(level(), simd => self.run::<_, 6, 2>(simd, survey, blocks)),
            7 | 8 => dispatch!(level(), simd => self.run::<_, 8, 2>(simd, survey, blocks)),
            _ => dispatch!(level(), simd => self.run::<_, 12, 3>(simd, survey, blocks)),
        }
    }

    /// Fills a row for each candidate with the codes of the guesses from `first` on. The words
    /// must have at most five letters.
    pub fn write_codes(self, first: usize, rows: &mut [Row]) {
        dispatch!(level(), simd => self.fill(simd, first, rows));
    }

    #[inline(always)]
    fn fill<S: Simd>(self, simd: S, first: usize, rows: &mut [Row]) {
        let Self { rule, guesses, candidates } = self;
        let mut coder = Coder::<S, PLANE_TILES>::new(simd, rule, candidates, guesses.length);
        let width = (guesses.count - first).min(size_of::<Row>());
        for at in (0..width).step_by(S::u8s::LEN) {
            coder.load(guesses, first + at);
            for (secret, row) in rows.iter_mut().enumerate() {
                let [vector] = coder.code(secret);
                vector.store_slice(&mut row[at / LANES].0[at % LANES..][..S::u8s::LEN]);
            }
        }
    }

    #[inline(always)]
    fn run<S: Simd, const N: usize, const PLANES: usize>(
        self,
        simd: S,
        survey: &mut Survey,
        blocks: Range<usize>,
    ) {
        let Self { rule, guesses, candidates } = self;
        let count = candidates.len();
        let mut coder = Coder::<S, N>::new(simd, rule, candidates, guesses.length);
        let mut graded = vec![[S::u8s::splat(simd, 0); PLANES]; count.next_multiple_of(TILE)];
        let end = guesses.count.min(blocks.end * LANES);
        for start in (blocks.start * LANES..end).step_by(S::u8s::LEN) {
            let allowed = survey.open(simd, start);
            if survey.need > count {
                return;
            } else if allowed == 0 {
                continue;
            }
            coder.load(guesses, start);
            let (groups, enough) = if PLANES == 1 && count > tuning().pairwise_up_to {
                for (secret, code) in graded[..count].iter_mut().enumerate() {
                    *code = coder.code(secret);
                }
                let groups = count_by_pages(simd, graded[..count].as_flattened());
                (groups, survey.reaching::<S>(groups, allowed))
            } else {
                count_by_pairs(
                    simd,
                    &mut graded,
                    count,
                    survey.need,
                    allowed,
                    #[inline(always)]
                    |secret| coder.code(secret),
                )
            };
            for lane in ones(enough) {
                survey.offer(start + lane, groups[lane].into());
            }
        }
    }
}
