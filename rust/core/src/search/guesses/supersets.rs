//! Ruling most guesses out of a survey before their groups are counted.
//!
//! A guess makes no more groups of a set than of any set that contains it. The groups of an opener
//! lie within the sets for which two of the rule's facts hold, such as "has an A" and "has
//! no E". All openers share about a thousand of those. Their counts for every guess, taken once, leave
//! few guesses with a chance of making the most groups.

use std::borrow::Cow;
use std::sync::Arc;

use fearless_simd::{dispatch, prelude::*};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::kernels::any::Table;
use crate::rules::{Bits, LANES, Lanes, ones};
use crate::tuning::{level, tuning};

/// The most sets that there can be: one for each pair of 48 facts.
const MOST_SETS: usize = 48 * 47 / 2;
/// The rarest facts of a position, whose pairs are looked up.
const PAIRED: usize = 5;

/// A bit for each of some facts.
type Facts = u64;

/// The secrets for which some facts hold.
#[derive(Default)]
struct Superset {
    /// The candidates of all the groups within it that have been surveyed.
    surveyed: usize,
    /// Each guess's groups of them, or a little more.
    ceilings: Option<Arc<[Lanes]>>,
}

pub(super) struct Supersets {
    /// Those of each secret, the rarest lowest.
    facts: Vec<Facts>,
    known: Mutex<FxHashMap<Facts, Superset>>,
}

impl Supersets {
    /// The most memory that they take, with so many guesses.
    pub fn bytes(guesses: usize) -> usize {
        MOST_SETS * guesses.next_multiple_of(LANES)
    }

    pub fn new(facts: Vec<Facts>) -> Self {
        Self { facts, known: Mutex::default() }
    }

    /// Notes that some `groups` are about to be surveyed. Any superset that has now been wanted
    /// often enough gets its ceilings.
    pub fn expect(&self, table: &Table, groups: &[Cow<[u32]>]) {
        let mut due = Vec::new();
        for group in groups {
            for facts in self.around(group) {
                let mut known = self.known.lock();
                let set = known.entry(facts).or_default();
                let was_due = set.surveyed > tuning().ceilings_after;
                set.surveyed += group.len();
                if set.surveyed > tuning().ceilings_after && !was_due {
                    due.push(facts);
                }
            }
        }
        for facts in due {
            let ceilings = table.ceilings(&self.secrets_with(facts), 0);
            self.known.lock().entry(facts).or_default().ceilings = Some(ceilings.into());
        }
    }

    /// For each guess, a number of groups that it does not exceed on `candidates`; if any is known.
    pub fn ceilings(&self, candidates: &[u32]) -> Option<Vec<Lanes>> {
        let ceilings_of = |facts| self.known.lock().get(&facts)?.ceilings.clone();
        let mut found = self.around(candidates).into_iter().filter_map(ceilings_of);
        let mut least = found.next()?.to_vec();
        for ceilings in found {
            dispatch!(level(), _ => lower(&mut least, &ceilings));
        }
        Some(least)
    }

    /// The facts of some sets that contain `candidates`.
    fn around(&self, candidates: &[u32]) -> Vec<Facts> {
        let shared =
            candidates.iter().fold(Facts::MAX, |all, &secret| all & self.facts[secret as usize]);
        let rarest: Vec<Facts> = ones(shared).take(PAIRED).map(|fact| 1 << fact).collect();
        let mut pairs = Vec::new();
        for (at, one) in rarest.iter().enumerate() {
            pairs.extend(rarest[..at].iter().map(|other| one | other));
        }
        pairs
    }

    fn secrets_with(&self, facts: Facts) -> Vec<u32> {
        let has_all = |&secret: &u32| self.facts[secret as usize] & facts == facts;
        (0..self.facts.len() as u32).filter(has_all).collect()
    }
}

#[inline(always)]
fn lower(least: &mut [Lanes], to: &[Lanes]) {
    for (least, to) in least.iter_mut().zip(to) {
        least.0 = std::array::from_fn(|lane| least.0[lane].min(to.0[lane]));
    }
}

/// Some `count` guesses with high ceilings, each the highest of its block.
pub(super) fn highest(ceilings: &[Lanes], count: usize) -> impl Iterator<Item = usize> {
    let mut blocks = dispatch!(level(), _ => peaks(ceilings));
    if count < blocks.len() {
        blocks.select_nth_unstable(count);
        blocks.truncate(count);
    }
    blocks.into_iter().filter_map(|block| {
        let peak = u8::MAX - (block >> 24) as u8;
        let block = block as usize % (1 << 24);
        Some(block * LANES + ceilings[block].0.iter().position(|&ceiling| ceiling == peak)?)
    })
}

/// A number for each block that sorts the highest first: a byte for its peak, and then its place.
#[inline(always)]
fn peaks(ceilings: &[Lanes]) -> Vec<u32> {
    let mut peaks = vec![0; ceilings.len()];
    for (place, block) in ceilings.iter().enumerate() {
        let peak = block.0.into_iter().fold(0, u8::max);
        peaks[place] = u32::from(u8::MAX - peak) << 24 | place as u32;
    }
    peaks
}

/// Keeps only those of the `open` guesses whose ceilings are over so many `groups`.
pub(super) fn over(ceilings: &[Lanes], groups: usize, open: &mut Bits) {
    dispatch!(level(), simd => keep_over(simd, ceilings, groups.min(255) as u8, open));
}

#[inline(always)]
fn keep_over<S: Simd>(simd: S, ceilings: &[Lanes], groups: u8, open: &mut Bits) {
    for (bits, block) in open.0.iter_mut().zip(ceilings) {
        let mut over = 0;
        for lane in (0..LANES).step_by(S::u8s::LEN) {
            let ceilings = S::u8s::from_slice(simd, &block.0[lane..lane + S::u8s::LEN]);
            over |= ceilings.simd_gt(groups).to_bitmask() << lane;
        }
        *bits &= over;
    }
}
