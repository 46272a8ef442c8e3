//! Every guess's groups of some secrets, stored for surveying their subsets.
//!
//! The table holds no feedback but the *rank* of each secret's group: 0 for a guess's largest
//! group, 1 for the next, and so on. Most secrets are in the 30 largest groups. Telling just those
//! apart, and counting every other secret as a group of its own, overstates a guess's groups only
//! a little and takes a seventh of the instructions. Few guesses then need counting exactly.

use std::sync::OnceLock;

use fearless_simd::{dispatch, prelude::*};

use super::distinct::{Seen, TILE, count_by_pairs};
use super::survey::Survey;
use super::vectors::load;
use crate::rules::{LANES, Lanes, ones};
use crate::tuning::{level, tuning};

/// The blocks of guesses that are stored together for each secret. Memory is far quicker in runs
/// than a line at a time, and an odd number keeps rows from competing for one part of the cache.
const STRIPE: usize = 33;
/// The secrets whose rows are read side by side.
const ROWS: usize = 16;
/// For more guesses of a vector than this, a closer bound on all beats counting each alone.
const FEW_LANES: u32 = 3;

/// A byte for each guess of a stripe, about one secret.
pub(crate) type Row = [Lanes; STRIPE];

/// Writes a row of codes for each secret, for the stripe that begins with the given guess.
type Coding = Box<dyn Fn(usize, &mut [Row]) + Send + Sync>;

pub(crate) struct Table {
    guesses: usize,
    secrets: usize,
    write_codes: Coding,
    /// Each is filled on first use, with a row for each secret.
    stripes: Vec<OnceLock<Vec<Row>>>,
}

impl Table {
    /// The most kinds of feedback that a table can hold, since a byte must count a guess's groups.
    pub const MOST_CODES: usize = 255;

    /// An empty table for so many `guesses` and `secrets`.
    pub fn new(guesses: usize, secrets: usize, write_codes: Coding) -> Self {
        let stripes = vec![OnceLock::new(); guesses.div_ceil(STRIPE * LANES)];
        Self { guesses, secrets, write_codes, stripes }
    }

    /// What it takes once it is full.
    pub fn bytes(&self) -> usize {
        self.stripes.len() * self.secrets * size_of::<Row>()
    }

    /// Surveys the secrets whose numbers are `candidates`.
    pub fn survey(&self, survey: &mut Survey, candidates: &[u32]) {
        for stripe in 0..self.stripes.len() {
            if survey.need > candidates.len() {
                return;
            }
            let rows = self.rows(stripe, candidates);
            let first = stripe * STRIPE * LANES;
            if rows.len() <= tuning().table_pairwise_up_to {
                dispatch!(level(), simd => by_pairs(simd, survey, &rows, first));
            } else {
                dispatch!(level(), simd => by_rank(simd, survey, &rows, first));
            }
        }
    }

    /// For each guess `from` that place on, its groups of `candidates` or a little more.
    pub fn ceilings(&self, candidates: &[u32], from: usize) -> Vec<Lanes> {
        let mut ceilings = vec![Lanes::ZERO; self.guesses.div_ceil(LANES)];
        for (stripe, out) in ceilings.chunks_mut(STRIPE).enumerate().skip(from / (STRIPE * LANES)) {
            let rows = self.rows(stripe, candidates);
            dispatch!(level(), simd => write_ceilings(simd, &rows, out));
        }
        ceilings
    }

    fn rows(&self, stripe: usize, candidates: &[u32]) -> Vec<&Row> {
        let rows = self.stripes[stripe].get_or_init(|| self.fill(stripe));
        candidates.iter().map(|&secret| &rows[secret as usize]).collect()
    }

    fn fill(&self, stripe: usize) -> Vec<Row> {
        let first = stripe * STRIPE * LANES;
        let mut rows = vec![[Lanes::ZERO; STRIPE]; self.secrets];
        (self.write_codes)(first, &mut rows);
        let blocks = (self.guesses - first).div_ceil(LANES).min(STRIPE);
        for block in 0..blocks {
            rank_codes(&mut rows, block);
        }
        rows
    }
}

/// Replaces the codes in one block of every row by their ranks.
fn rank_codes(rows: &mut [Row], block: usize) {
    let mut sizes = vec![[0_u32; 256]; LANES];
    for row in &*rows {
        for (sizes, &code) in sizes.iter_mut().zip(&row[block].0) {
            sizes[usize::from(code)] += 1;
        }
    }
    let ranks: Vec<[u8; 256]> = sizes.iter().map(rank_by_size).collect();
    for row in rows {
        for (code, ranks) in row[block].0.iter_mut().zip(&ranks) {
            *code = ranks[usize::from(*code)];
        }
    }
}

/// The rank of each code, given the size of its group.
fn rank_by_size(sizes: &[u32; 256]) -> [u8; 256] {
    // Each group is one number, with its size above its code, since numbers are quick to sort.
    let mut groups: Vec<u32> = (0..).zip(sizes).map(|(code, size)| size << 8 | code).collect();
    groups.retain(|group| group >> 8 > 0);
    groups.sort_unstable();
    let mut ranks = [0; 256];
    for (rank, group) in groups.iter().rev().enumerate() {
        ranks[*group as usize % 256] = rank as u8;
    }
    ranks
}

#[inline(always)]
fn ranks<S: Simd>(simd: S, row: &Row, vector: usize) -> S::u8s {
    let at = vector * S::u8s::LEN;
    load(simd, &row[at / LANES], at % LANES)
}

#[inline(always)]
fn vectors<S: Simd>(guesses: usize, first: usize) -> usize {
    (guesses - first).min(STRIPE * LANES).div_ceil(S::u8s::LEN)
}

#[inline(always)]
fn by_pairs<S: Simd>(simd: S, survey: &mut Survey, rows: &[&Row], first: usize) {
    let mut codes = vec![[S::u8s::splat(simd, 0)]; rows.len().next_multiple_of(TILE)];
    for vector in 0..vectors::<S>(survey.guesses, first) {
        let start = first + vector * S::u8s::LEN;
        let allowed = survey.open(simd, start);
        if allowed != 0 && survey.need <= rows.len() {
            let (groups, enough) = count_by_pairs(
                simd,
                &mut codes,
                rows.len(),
                survey.need,
                allowed,
                #[inline(always)]
                |at| [ranks(simd, rows[at], vector)],
            );
            for lane in ones(enough) {
                survey.offer(start + lane, groups[lane].into());
            }
        }
    }
}

#[inline(always)]
fn by_rank<S: Simd>(simd: S, survey: &mut Survey, rows: &[&Row], first: usize) {
    let start = |vector| first + vector * S::u8s::LEN;
    let mut open = Vec::with_capacity(STRIPE * LANES / S::u8s::LEN);
    for vector in 0..vectors::<S>(survey.guesses, first) {
        if survey.open(simd, start(vector)) != 0 {
            open.push((vector, Seen::<S, 2>::new(simd, 0)));
        }
    }
    read(simd, rows, &mut open);
    for &(vector, ref seen) in &open {
        let mut counted = seen.count(simd);
        let mut beyond = seen.beyond;
        let allowed = survey.open(simd, start(vector));
        if survey.reaching::<S>(counted.saturating_add(beyond), allowed).count_ones() > FEW_LANES {
            let mut seen = Seen::<S, 4>::new(simd, 2);
            for row in rows {
                seen.add(simd, ranks(simd, row, vector));
            }
            (counted, beyond) = (counted + seen.count(simd), seen.beyond);
        }
        let most = counted.saturating_add(beyond);
        for lane in ones(survey.reaching::<S>(most, allowed)) {
            if usize::from(most[lane]) >= survey.need {
                let at = vector * S::u8s::LEN + lane;
                let groups = if beyond[lane] <= 1 { most[lane].into() } else { count(rows, at) };
                survey.offer(first + at, groups);
            }
        }
    }
}

#[inline(always)]
fn write_ceilings<S: Simd>(simd: S, rows: &[&Row], out: &mut [Lanes]) {
    let lanes = S::u8s::LEN;
    let mut all = vec![(0, Seen::<S, 6>::new(simd, 0)); out.len() * LANES / lanes];
    all.iter_mut().enumerate().for_each(|(vector, entry)| entry.0 = vector);
    read(simd, rows, &mut all);
    for (vector, seen) in &all {
        let most = seen.count(simd).saturating_add(seen.beyond);
        let at = vector * lanes;
        most.store_slice(&mut out[at / LANES].0[at % LANES..][..lanes]);
    }
}

/// Adds the ranks in `rows` to the sets of some vectors.
#[inline(always)]
fn read<S: Simd, const PAGES: usize>(
    simd: S,
    rows: &[&Row],
    vectors: &mut [(usize, Seen<S, PAGES>)],
) {
    for rows in rows.chunks(ROWS) {
        for (vector, kept) in &mut *vectors {
            let mut seen = kept.at(0);
            for row in rows {
                seen.add(simd, ranks(simd, row, *vector));
            }
            *kept = seen;
        }
    }
}

/// The groups of the guess at `at` in a stripe.
#[inline(always)]
fn count(rows: &[&Row], at: usize) -> usize {
    let mut seen = [0_u8; 256];
    for row in rows {
        seen[usize::from(row[at / LANES].0[at % LANES])] = 1;
    }
    seen.iter().sum::<u8>().into()
}
