//! Finding the guesses that make many groups of a small set, a block of guesses at a time.
//!
//! With a guess in each lane, a candidate starts a new group in the lanes where its feedback
//! differs from that of every candidate before it. That is quadratic in the candidates, but it
//! has no histogram, so up to [`MAX_CANDIDATES`] it beats grading the guesses one by one.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use crate::columns::{Columns, LANES, Lanes, Role};
use crate::feedback::Rule;
use crate::sieve::{Bits, ones};
use crate::word::Word;

/// The most candidates whose groups a byte can count.
pub(crate) const MAX_CANDIDATES: usize = 255;
/// The candidates compared with all earlier ones in one pass: enough to hide the latency.
const TILE: usize = 4;
/// The blocks graded at a time when there is no table: few enough to stay in the cache.
const BATCH: usize = 8;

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
        let planes = self.guesses.planes();
        let mut graded = vec![Lanes::ZERO; candidates.len() * BATCH.min(blocks.len()) * planes];
        for first in blocks.clone().step_by(BATCH) {
            if self.need > candidates.len() {
                return;
            }
            let batch = first..blocks.end.min(first + BATCH);
            let width = batch.len() * planes;
            let graded = &mut graded[..candidates.len() * width];
            self.guesses.grade(rule, Role::Guesses, candidates, first, graded);
            let rows: Vec<&[Lanes]> = graded.chunks_exact(width).collect();
            self.reading(&rows, batch);
        }
    }

    /// Surveys the guesses in `blocks`, given each candidate's row of feedback for just those.
    pub fn reading(&mut self, rows: &[&[Lanes]], blocks: Range<usize>) {
        match self.guesses.planes() {
            1 => dispatch!(Level::new(), simd => self.run::<_, 1>(simd, rows, blocks)),
            2 => dispatch!(Level::new(), simd => self.run::<_, 2>(simd, rows, blocks)),
            _ => dispatch!(Level::new(), simd => self.run::<_, 3>(simd, rows, blocks)),
        }
    }

    #[inline(always)]
    fn run<S: Simd, const PLANES: usize>(
        &mut self,
        simd: S,
        rows: &[&[Lanes]],
        blocks: Range<usize>,
    ) {
        let mut codes = vec![[S::u8s::splat(simd, 0); PLANES]; rows.len().next_multiple_of(TILE)];
        for (offset, block) in blocks.enumerate() {
            let present = u64::MAX >> ((block + 1) * LANES).saturating_sub(self.guesses.count);
            let allowed = self.allowed.map_or(present, |bits| bits.0[block]);
            for lane in (0..LANES).step_by(S::u8s::LEN) {
                let allowed = allowed >> lane & u64::MAX >> (LANES - S::u8s::LEN);
                if self.need > rows.len() {
                    return;
                } else if allowed == 0 {
                    continue;
                }
                for (code, row) in codes.iter_mut().zip(rows) {
                    for (plane, vector) in code.iter_mut().enumerate() {
                        *vector = row[offset * PLANES + plane].load(simd, lane);
                    }
                }
                // Padding repeats the first candidate, so it starts no group.
                let first = codes[0];
                codes[rows.len()..].fill(first);
                let (groups, enough) = count_groups(simd, &codes, rows.len(), self.need, allowed);
                for index in ones(enough) {
                    let groups = usize::from(groups[index]);
                    if groups >= self.need {
                        self.need = (self.visit)(block * LANES + lane + index, groups);
                    }
                }
            }
        }
    }
}

/// The number of different codes in each lane, and which `allowed` lanes reach `need`.
/// Gives up, with no lanes, as soon as none can.
#[inline(always)]
fn count_groups<S: Simd, const PLANES: usize>(
    simd: S,
    codes: &[[S::u8s; PLANES]],
    count: usize,
    need: usize,
    mut allowed: u64,
) -> (S::u8s, u64) {
    let one = S::u8s::splat(simd, 1);
    let mut groups = S::u8s::splat(simd, 0);
    for (index, tile) in codes.as_chunks::<TILE>().0.iter().enumerate() {
        // One in the lanes where the candidate has matched none so far, else zero.
        let mut fresh = [one; TILE];
        for earlier in &codes[..index * TILE] {
            for at in 0..TILE {
                fresh[at] = fresh[at].min(difference::<S, PLANES>(&tile[at], earlier));
            }
        }
        for at in 0..TILE {
            for earlier in &tile[..at] {
                fresh[at] = fresh[at].min(difference::<S, PLANES>(&tile[at], earlier));
            }
            groups += fresh[at];
        }
        let to_come = count.saturating_sub((index + 1) * TILE);
        allowed &= groups.simd_ge(need.saturating_sub(to_come) as u8).to_bitmask();
        if allowed == 0 {
            break;
        }
    }
    (groups, allowed)
}

/// Zero in the lanes where two codes are equal.
#[inline(always)]
fn difference<S: Simd, const PLANES: usize>(a: &[S::u8s; PLANES], b: &[S::u8s; PLANES]) -> S::u8s {
    let mut difference = a[0] ^ b[0];
    for plane in 1..PLANES {
        difference |= a[plane] ^ b[plane];
    }
    difference
}
