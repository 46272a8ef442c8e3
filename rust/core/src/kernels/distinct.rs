//! Counting the different codes in each lane of some vectors.

use fearless_simd::{prelude::*, u8x16};

/// The codes compared with all earlier ones in one pass: enough to hide the latency.
pub(crate) const TILE: usize = 4;

/// The number of different codes in each lane. Each lane marks its codes in 256 bits spread over
/// 32 vectors: the high half of a code picks a pair of vectors, and the low half a bit of it.
#[inline(always)]
pub(crate) fn count_by_bitset<S: Simd>(simd: S, codes: &[S::u8s]) -> S::u8s {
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
/// `codes` are `count` real ones, padded with repeats to whole tiles.
///
/// A code is new if it differs from all before it. Gives up as soon as no lane can make it.
#[inline(always)]
pub(crate) fn count_by_pairs<S: Simd, const PLANES: usize>(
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
