//! Every guess's groups of some secrets, stored for surveying their subsets.
//!
//! The table holds no feedback but the *rank* of each secret's group: 0 for a guess's largest
//! group, 1 for the next, and so on. Most secrets are in the 30 largest groups. Telling just those
//! apart, and counting every other secret as a group of its own, overstates a guess's groups only
//! a little and takes a seventh of the instructions. Few guesses then need counting exactly.

use std::borrow::Cow;
use std::sync::OnceLock;

use fearless_simd::dispatch;

use super::scan::{Row, STRIPE, Window, scan, write_ceilings};
use super::survey::Survey;
use crate::rules::{Bits, LANES, Lanes};
use crate::tuning::level;

/// So few codes need no ranks, as a survey tells them all apart at the first look.
const FEW_CODES: usize = 31;
/// The most secrets whose groups are counted to rank them.
const RANKED_BY: usize = 1200;
/// How often hunts must read each row, on average, for a copy of it to pay.
const READS_TO_COPY: usize = 4;

/// A search for the guess that makes the most groups of some secrets.
pub(crate) struct Hunt<'a> {
    pub secrets: Cow<'a, [u32]>,
    /// The guesses that are worth counting.
    pub open: Bits,
    /// The most groups so far, and the guess that makes them if the hunt has found it.
    pub groups: usize,
    pub found: Option<usize>,
}

/// Writes a row of codes for each secret, for the stripe that begins with the given guess.
type Coding = Box<dyn Fn(usize, &mut [Row]) + Send + Sync>;

pub(crate) struct Table {
    guesses: usize,
    secrets: usize,
    /// The codes are under this number.
    codes: usize,
    write_codes: Coding,
    /// Each is filled on first use, with a row for each secret.
    stripes: Vec<OnceLock<Vec<Row>>>,
}

impl Table {
    /// The most kinds of feedback that a table can hold, since a byte must count a guess's groups.
    pub const MOST_CODES: usize = 255;

    /// An empty table for so many `guesses`, `secrets` and `codes`.
    pub fn new(guesses: usize, secrets: usize, codes: usize, write_codes: Coding) -> Self {
        let stripes = vec![OnceLock::new(); guesses.div_ceil(STRIPE * LANES)];
        Self { guesses, secrets, codes, write_codes, stripes }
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
            scan(survey, &self.window(stripe, candidates));
        }
    }

    /// Does several hunts side by side.
    ///
    /// One alone would wait for memory, because it reads each of its rows just once. So a block of
    /// guesses is copied to where it stays in the processor's cache, and they all go through that
    /// before the next. The copy pays only if each row is then read a few times.
    pub fn hunt(&self, hunts: &mut [Hunt]) {
        let rows_read: usize = hunts.iter().map(|hunt| hunt.secrets.len()).sum();
        if rows_read < READS_TO_COPY * self.secrets {
            for stripe in 0..self.stripes.len() {
                for hunt in &mut *hunts {
                    self.hunt_in(self.rows(stripe), stripe * STRIPE, hunt);
                }
            }
            return;
        }
        let mut copy = Vec::with_capacity(self.secrets);
        for block in 0..self.guesses.div_ceil(LANES) {
            copy.clear();
            copy.extend(self.rows(block / STRIPE).iter().map(|row| [row[block % STRIPE]]));
            for hunt in hunts.iter_mut().filter(|hunt| hunt.open.0[block] != 0) {
                self.hunt_in(&copy, block, hunt);
            }
        }
    }

    /// Takes a hunt through some `rows`, which begin with that `block` of guesses.
    fn hunt_in<const BLOCKS: usize>(
        &self,
        rows: &[[Lanes; BLOCKS]],
        block: usize,
        hunt: &mut Hunt,
    ) {
        let Hunt { secrets, open, groups, found } = hunt;
        let need = *groups + 1;
        if need > secrets.len() {
            return;
        }
        let visit = &mut |guess, more| {
            *groups = more;
            *found = Some(guess);
            more + 1
        };
        let mut survey = Survey::of_all(self.guesses, need, visit);
        survey.allowed = Some(open);
        scan(&mut survey, &Window { rows, secrets, first: block * LANES });
    }

    /// For each guess `from` that place on, its groups of some `secrets`, or a little more.
    pub fn ceilings(&self, secrets: &[u32], from: usize) -> Vec<Lanes> {
        let mut ceilings = vec![Lanes::ZERO; self.guesses.div_ceil(LANES)];
        for stripe in from / (STRIPE * LANES)..self.stripes.len() {
            let window = self.window(stripe, secrets);
            dispatch!(level(), simd => write_ceilings(simd, &window, &mut ceilings));
        }
        ceilings
    }

    fn window<'a>(&'a self, stripe: usize, secrets: &'a [u32]) -> Window<'a, STRIPE> {
        Window { rows: self.rows(stripe), secrets, first: stripe * STRIPE * LANES }
    }

    fn rows(&self, stripe: usize) -> &[Row] {
        self.stripes[stripe].get_or_init(|| self.fill(stripe))
    }

    fn fill(&self, stripe: usize) -> Vec<Row> {
        let first = stripe * STRIPE * LANES;
        let mut rows = vec![[Lanes::ZERO; STRIPE]; self.secrets];
        (self.write_codes)(first, &mut rows);
        if self.codes <= FEW_CODES {
            return rows;
        }
        let blocks = (self.guesses - first).div_ceil(LANES).min(STRIPE);
        for block in 0..blocks {
            rank_codes(&mut rows, block);
        }
        rows
    }
}

/// Replaces the codes in one block of every row by their ranks.
fn rank_codes(rows: &mut [Row], block: usize) {
    // Any order of ranks gives true counts, so a sample is enough to find the large groups.
    let mut sizes = vec![[0_u8; 256]; LANES];
    for row in rows.iter().step_by(rows.len().div_ceil(RANKED_BY)) {
        for (sizes, &code) in sizes.iter_mut().zip(&row[block].0) {
            sizes[usize::from(code)] = sizes[usize::from(code)].saturating_add(1);
        }
    }
    let ranks: Vec<[u8; 256]> = sizes.iter().map(rank_by_size).collect();
    for row in rows {
        for (code, ranks) in row[block].0.iter_mut().zip(&ranks) {
            *code = ranks[usize::from(*code)];
        }
    }
}

/// The rank of each code, given the size of its group. It is a counting sort.
fn rank_by_size(sizes: &[u8; 256]) -> [u8; 256] {
    let mut next_rank = [0_u16; 256];
    for &size in sizes.iter().filter(|&&size| size > 0) {
        next_rank[usize::from(size)] += 1;
    }
    let largest = sizes.iter().fold(0, |largest, &size| size.max(largest));
    let mut larger = 0;
    for next in next_rank[..=usize::from(largest)].iter_mut().rev() {
        larger += std::mem::replace(next, larger);
    }
    sizes.map(|size| {
        let next = &mut next_rank[usize::from(size)];
        *next += 1;
        (*next - 1) as u8
    })
}
