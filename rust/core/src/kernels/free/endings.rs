//! Trying every pair of tiles for the last two places of a free guess, a pair in each lane.

use fearless_simd::prelude::*;

use super::classes::Classes;
use super::letters::Tile;
use crate::kernels::any::load;
use crate::rules::{LANES, Lanes};

/// The vectors of pairs that go through the classes together, which spreads the cost of the loops.
pub(crate) const TOGETHER: usize = 4;
/// The pairs in that many of the widest vectors.
const RUN: usize = TOGETHER * LANES;
type Run = [Lanes; TOGETHER];

/// How each pair of tiles for the last two places splits the candidates.
pub(crate) struct Endings {
    pub pairs: usize,
    /// For each run of pairs and each candidate, a bit for its two colours.
    bits: Vec<Run>,
    /// A byte holds eight of the nine ways to colour two tiles. The rarest has no bit, and this
    /// counts its candidates for each pair.
    unmarked: Vec<Run>,
}

impl Endings {
    pub fn new(last: &[Vec<Tile>; 2], size: usize) -> Self {
        let runs = (last[0].len() * last[1].len()).div_ceil(RUN);
        let mut bits = vec![[Lanes::ZERO; TOGETHER]; runs * size];
        let mut unmarked = vec![[Lanes::ZERO; TOGETHER]; runs];
        let pairs = last[0].iter().flat_map(|one| last[1].iter().map(move |other| (one, other)));
        for (pair, (one, other)) in pairs.enumerate() {
            let codes =
                || one.colours.iter().zip(&other.colours).map(|(a, b)| usize::from(3 * a + b));
            let mut counts = [0_u8; 9];
            codes().for_each(|code| counts[code] = counts[code].saturating_add(1));
            let rarest = (0..9).min_by_key(|&code| counts[code]).unwrap_or(0);
            unmarked[pair / RUN][pair % RUN / LANES].0[pair % LANES] = counts[rarest];
            for (bits, code) in bits[pair / RUN * size..].iter_mut().zip(codes()) {
                bits[pair % RUN / LANES].0[pair % LANES] =
                    u8::from(code != rarest) << (code - usize::from(code > rarest)).min(7);
            }
        }
        Self { pairs: last[0].len() * last[1].len(), bits, unmarked }
    }

    /// Whether the count for a pair is exact, rather than a ceiling.
    #[inline(always)]
    pub fn is_exact(&self, pair: usize, count: u8) -> bool {
        count < u8::MAX && self.unmarked[pair / RUN][pair % RUN / LANES].0[pair % LANES] == 0
    }

    /// For the pairs from `start` on, the groups that they make of the classes of two or more, or
    /// a little more, up to 255. Gives up as soon as none can make `need` groups in all.
    #[inline(always)]
    pub fn count<S: Simd>(
        &self,
        simd: S,
        classes: &Classes,
        start: usize,
        need: usize,
    ) -> Option<[S::u8s; TOGETHER]> {
        let size = self.bits.len() / self.unmarked.len();
        let lanes = S::u8s::LEN;
        let run = start / RUN;
        let first = start % RUN / (TOGETHER * lanes) * (TOGETHER * lanes);
        let bits = &self.bits[run * size..][..size];
        let mut to_come: usize = classes.ranges.iter().map(|range| range.len().min(8)).sum();
        // Counting each unmarked candidate as a group of its own can only overstate.
        let mut groups = [S::u8s::splat(simd, 0); TOGETHER];
        for (at, groups) in groups.iter_mut().enumerate() {
            *groups = vector(simd, &self.unmarked[run], first + at * lanes);
        }
        for ranges in classes.ranges.chunks(3) {
            for range in ranges {
                let mut seen = [S::u8s::splat(simd, 0); TOGETHER];
                for &member in &classes.members[range.clone()] {
                    for (at, seen) in seen.iter_mut().enumerate() {
                        *seen |= vector(simd, &bits[member as usize], first + at * lanes);
                    }
                }
                for at in 0..TOGETHER {
                    groups[at] = groups[at].saturating_add(seen[at].count_ones());
                }
                to_come -= range.len().min(8);
            }
            let short = need.saturating_sub(classes.loners + to_come).min(255) as u8;
            if groups[0].max(groups[1]).max(groups[2].max(groups[3])).simd_ge(short).all_false() {
                return None;
            }
        }
        Some(groups)
    }

    /// No pair makes more groups than this.
    #[inline(always)]
    pub fn most_groups<S: Simd>(&self, simd: S, classes: &Classes) -> usize {
        let mut most = 0;
        for start in (0..self.pairs).step_by(TOGETHER * S::u8s::LEN) {
            if let Some([a, b, c, d]) =
                self.count(simd, classes, start, classes.loners + usize::from(most))
            {
                most = most.max(a.max(b).max(c.max(d)).reduce_max());
            }
        }
        if most == u8::MAX { classes.members.len() } else { classes.loners + usize::from(most) }
    }
}

#[inline(always)]
fn vector<S: Simd>(simd: S, run: &Run, at: usize) -> S::u8s {
    load(simd, &run[at / LANES], at % LANES)
}
