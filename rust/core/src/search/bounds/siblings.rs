//! What the groups of one position's guesses tell about each other.
//!
//! Thousands of guesses are tried at a position, and their large groups are much alike. If no
//! guess makes more than `k` groups of one set, none makes more than `k + d` of another set that
//! has `d` secrets outside it. Comparing bitsets is a hundred times as quick as a survey. In hard
//! mode a set is learnt only if it adds no hint, so that it allows every guess that the others do.

use fearless_simd::dispatch;
use parking_lot::RwLock;

use crate::tuning::level;

/// The bits that are looked through for a group, at most; the latest sets come first.
const MOST_WORDS: usize = 8192;

pub(crate) struct Siblings {
    /// For each secret among the position's candidates, its place there.
    place: Vec<u32>,
    width: usize,
    /// For each surveyed set: its bitset, `width` words long, and then its most groups.
    known: RwLock<Vec<u64>>,
}

impl Siblings {
    pub fn new(candidates: &[u32]) -> Self {
        let mut place = vec![0; candidates.last().map_or(0, |&last| last as usize + 1)];
        for (at, &secret) in (0..).zip(candidates) {
            place[secret as usize] = at;
        }
        Self {
            place,
            width: candidates.len().div_ceil(64).next_multiple_of(4),
            known: RwLock::default(),
        }
    }

    fn bits(&self, group: &[u32]) -> Vec<u64> {
        let mut bits = vec![0; self.width];
        for place in group.iter().map(|&secret| self.place[secret as usize] as usize) {
            bits[place / 64] |= 1 << (place % 64);
        }
        bits
    }

    /// Notes that no guess makes more than `most_groups` of `group`.
    pub fn learn(&self, group: &[u32], most_groups: usize) {
        self.known.write().extend(self.bits(group).into_iter().chain([most_groups as u64]));
    }

    /// No guess makes more groups of `group` than this.
    pub fn most_groups(&self, group: &[u32]) -> usize {
        let bits = self.bits(group);
        let known = self.known.read();
        let sets = known.rchunks_exact(self.width + 1).take(MOST_WORDS / self.width);
        dispatch!(level(), _ => least(&bits, sets, group.len() as u64)) as usize
    }
}

#[inline(always)]
fn least<'a>(bits: &[u64], sets: impl Iterator<Item = &'a [u64]>, mut least: u64) -> u64 {
    for set in sets {
        let mut most = set[bits.len()];
        for (ours, theirs) in bits.as_chunks::<4>().0.iter().zip(set.as_chunks::<4>().0) {
            for at in 0..4 {
                most += u64::from((ours[at] & !theirs[at]).count_ones());
            }
            if most >= least {
                break;
            }
        }
        least = least.min(most);
    }
    least
}
