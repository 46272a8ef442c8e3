//! Finding the guesses that make many groups of a set, a block of guesses at a time.
//!
//! With a guess in each lane, the groups are the different codes in that lane. They are counted
//! with no histogram, which is several times as fast as grading the guesses one by one.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use crate::columns::{Columns, LANES, Lanes, Side};
use crate::feedback::Rule;
use crate::sieve::{Bits, ones};
use crate::word::Word;

/// Up to this many candidates, comparing them in pairs beats marking their codes in a bitset.
const PAIRWISE_UP_TO: usize = 56;
/// The candidates compared with all earlier ones in one pass: enough to hide the latency.
const TILE: usize = 4;
/// The blocks read from each row at a time: memory is far quicker in runs than a line at a time.
const STRIPE: usize = 8;
/// The blocks graded at a time when there is no table: few enough to stay in the cache.
const BATCH: usize = 8;

/// Whether `count` candidates can be surveyed: a byte must hold the number of their groups, and
/// a batch must stay small.
pub(crate) fn can_survey(guesses: &Columns, count: usize) -> bool {
    count <= if guesses.planes() == 1 { 4096 } else { u8::MAX.into() }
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
        let planes = self.guesses.planes();
        let mut graded = vec![Lanes::ZERO; candidates.len() * BATCH.min(blocks.len()) * planes];
        for first in blocks.clone().step_by(BATCH) {
            if self.need > candidates.len() {
                return;
            }
            let batch = first..blocks.end.min(first + BATCH);
            let width = batch.len() * planes;
            let graded = &mut graded[..candidates.len() * width];
            self.guesses.grade(rule, Side::Guesses, candidates, first, graded);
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
                            row[block * PLANES + plane].load(simd, lane);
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
        let (groups, enough) = if PLANES == 1 && count > PAIRWISE_UP_TO {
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

/// The number of different codes in each lane. Each lane marks its codes in 256 bits spread over
/// 32 vectors: the high half of a code picks a pair of vectors, and the low half a bit of it.
#[inline(always)]
fn count_by_bitset<S: Simd>(simd: S, codes: &[S::u8s]) -> S::u8s {
    // The pairs marked in one pass over the codes: as many as the registers hold.
    const PAIRS: usize = 8;
    // Tables for a 16-way lookup. `IS[n]` is all ones at `n`; `BIT` spells `1 << n` in two bytes.
    const IS: [[u8; 16]; 16] = {
        let (mut tables, mut n) = ([[0; 16]; 16], 0);
        while n < 16 {
            tables[n][n] = u8::MAX;
            n += 1;
        }
        tables
    };
    const BIT: [[u8; 16]; 2] = [
        [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128],
    ];
    let mut groups = S::u8s::splat(simd, 0);
    for is in IS.as_chunks::<PAIRS>().0 {
        let mut seen = [[S::u8s::splat(simd, 0); 2]; PAIRS];
        for &code in codes {
            let (high, low) = (code >> 4, code & 15);
            let bits = [look_up(simd, &BIT[0], low), look_up(simd, &BIT[1], low)];
            for pair in 0..PAIRS {
                let here = look_up(simd, &is[pair], high);
                seen[pair][0] |= here & bits[0];
                seen[pair][1] |= here & bits[1];
            }
        }
        for marks in seen.as_flattened() {
            groups += marks.count_ones();
        }
    }
    groups
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: &[u8; 16], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, table)).swizzle_dyn_within_blocks(indices)
}

/// The number of different codes in each lane, and which `allowed` lanes reach `need`.
/// A code is new if it differs from all before it. Gives up as soon as no lane can make it.
#[inline(always)]
fn count_by_pairs<S: Simd, const PLANES: usize>(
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
