//! Counting the different codes in each lane of some vectors.

use fearless_simd::{prelude::*, u8x16};

/// The codes compared with all earlier ones in one pass: enough to hide the latency.
pub(crate) const TILE: usize = 4;
/// A vector instruction looks up one of 16 values. The last stands for "not on this page".
pub(crate) const PAGE: u8 = 15;

/// Where each of `values` is on a page.
#[inline(always)]
pub(crate) fn slots<S: Simd>(values: S::u8s, page: usize) -> S::u8s {
    (values - page as u8 * PAGE).min(PAGE)
}

#[inline(always)]
pub(crate) fn look_up<S: Simd>(simd: S, table: &[u8; 16], slots: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, table)).swizzle_dyn_within_blocks(slots)
}

/// Each lane's set of the codes on `PAGES` pages, and a count of the codes beyond them.
#[derive(Clone, Copy)]
pub(crate) struct Seen<S: Simd, const PAGES: usize> {
    first: usize,
    bits: [[S::u8s; 2]; PAGES],
    pub beyond: S::u8s,
}

impl<S: Simd, const PAGES: usize> Seen<S, PAGES> {
    /// Empty sets for the pages from `first` on.
    #[inline(always)]
    pub fn new(simd: S, first: usize) -> Self {
        let zero = S::u8s::splat(simd, 0);
        Self { first, bits: [[zero; 2]; PAGES], beyond: zero }
    }

    /// A copy, whose `first` page the compiler knows.
    #[inline(always)]
    pub fn at(&self, first: usize) -> Self {
        Self { first, ..*self }
    }

    #[inline(always)]
    pub fn add(&mut self, simd: S, codes: S::u8s) {
        // `1 << slot` in two bytes.
        const LOW: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        const HIGH: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 0];
        for (page, [low, high]) in self.bits.iter_mut().enumerate() {
            let slots = slots::<S>(codes, self.first + page);
            *low |= look_up(simd, &LOW, slots);
            *high |= look_up(simd, &HIGH, slots);
        }
        let last = ((self.first + PAGES) * usize::from(PAGE) - 1) as u8;
        self.beyond = self.beyond.saturating_add(codes.saturating_sub(last).min(1));
    }

    /// The number of different codes on these pages.
    #[inline(always)]
    pub fn count(&self, simd: S) -> S::u8s {
        let mut count = S::u8s::splat(simd, 0);
        for bits in self.bits.as_flattened() {
            count += bits.count_ones();
        }
        count
    }
}

/// The number of different one-byte codes in each lane.
#[inline(always)]
pub(crate) fn count_by_pages<S: Simd>(simd: S, codes: &[S::u8s]) -> S::u8s {
    let mut groups = S::u8s::splat(simd, 0);
    // As many pages in one pass as the registers hold; 17 cover the 243 codes.
    for first in [0, 4, 8] {
        let mut seen = Seen::<S, 4>::new(simd, first);
        for &code in codes {
            seen.add(simd, code);
        }
        groups += seen.count(simd);
    }
    let mut seen = Seen::<S, 5>::new(simd, 12);
    for &code in codes {
        seen.add(simd, code);
    }
    groups + seen.count(simd)
}

/// The number of different codes in each lane, and which `allowed` lanes reach `need`.
/// `code` gives each of `count` codes, and `codes` has room for them in whole tiles.
///
/// A code is new if it differs from all before it. Gives up as soon as no lane can make it.
#[inline(always)]
pub(crate) fn count_by_pairs<S: Simd, const PLANES: usize>(
    simd: S,
    codes: &mut [[S::u8s; PLANES]],
    count: usize,
    need: usize,
    mut allowed: u64,
    code: impl Fn(usize) -> [S::u8s; PLANES],
) -> (S::u8s, u64) {
    let one = S::u8s::splat(simd, 1);
    let mut groups = S::u8s::splat(simd, 0);
    for start in (0..count).step_by(TILE) {
        let (before, tile) = codes[..start + TILE].split_at_mut(start);
        // The last tile is padded with repeats, which start no group.
        for (at, slot) in tile.iter_mut().enumerate() {
            *slot = code((start + at).min(count - 1));
        }
        // One in the lanes where the candidate has matched none so far, else zero.
        let mut fresh = [one; TILE];
        for earlier in &*before {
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
        let to_come = count.saturating_sub(start + TILE);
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
