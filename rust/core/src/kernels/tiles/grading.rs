//! Grading one guess against many secrets at once.

use fearless_simd::prelude::*;

use crate::kernels::any::load;
use crate::rules::{Colouring, LANES, Lanes, Word};

/// The tiles whose colours fit in one byte. Longer words take a further *plane* of bytes.
pub(crate) const PLANE_TILES: usize = 5;

/// The planes of feedback for words of `length` letters.
pub(crate) fn planes(length: usize) -> usize {
    length.div_ceil(PLANE_TILES)
}

/// Grades `guess`, of `length` letters and at most `N`, against the secrets whose columns are
/// `letters`. `out` gets the planes of each block in turn.
#[inline(always)]
pub(crate) fn grade<S: Simd, const N: usize>(
    simd: S,
    rule: Colouring,
    guess: &Word,
    length: usize,
    letters: &[Lanes],
    out: &mut [Lanes],
) {
    // The rules agree on a guess without repeated letters, and the positional is cheaper.
    if rule == Colouring::Counted && guess.has_repeats(length) {
        blocks::<S, N, true>(simd, guess, length, letters, out);
    } else {
        blocks::<S, N, false>(simd, guess, length, letters, out);
    }
}

#[inline(always)]
fn blocks<S: Simd, const N: usize, const COUNTED: bool>(
    simd: S,
    word: &Word,
    length: usize,
    letters: &[Lanes],
    out: &mut [Lanes],
) {
    let zero = S::u8s::splat(simd, 0);
    let mut guess = [zero; N];
    let mut secret = [zero; N];
    // For each tile: the same letter's tiles to its left, and the places of those to its right.
    let mut before = [zero; N];
    let mut after = [0_u16; N];
    for at in 0..length {
        guess[at] = S::u8s::splat(simd, word[at]);
        if COUNTED {
            before[at] = S::u8s::splat(simd, word.count(word[at], at) as u8);
            after[at] = (at + 1..length).map(|to| u16::from(word[to] == word[at]) << to).sum();
        }
    }
    for (block, planes) in letters.chunks_exact(length).zip(out.chunks_exact_mut(planes(length))) {
        for lane in (0..LANES).step_by(S::u8s::LEN) {
            for at in 0..length {
                secret[at] = load(simd, &block[at], lane);
            }
            let colours = colours::<S, N, COUNTED>(simd, length, &guess, &secret, &before, &after);
            for (plane, tiles) in planes.iter_mut().zip(colours[..length].chunks(PLANE_TILES)) {
                let mut code = zero;
                for &colour in tiles.iter().rev() {
                    code = code + code + code + colour;
                }
                code.store_slice(&mut plane.0[lane..lane + S::u8s::LEN]);
            }
        }
    }
}

/// The colour of each tile in every lane, as [`Feedback`](crate::Feedback) numbers them.
#[inline(always)]
fn colours<S: Simd, const N: usize, const COUNTED: bool>(
    simd: S,
    length: usize,
    guess: &[S::u8s; N],
    secret: &[S::u8s; N],
    before: &[S::u8s; N],
    after: &[u16; N],
) -> [S::u8s; N] {
    // Letters are compared by XOR, which is zero where they are equal, and `1 - that` saturates
    // to a truth value: processors do more such arithmetic at once than comparisons into masks.
    let zero = S::u8s::splat(simd, 0);
    let one = S::u8s::splat(simd, 1);
    let mut green = [zero; N];
    let mut colours = [zero; N];
    for at in 0..length {
        green[at] = one.saturating_sub(guess[at] ^ secret[at]);
    }
    for at in 0..length {
        let yellow = if COUNTED {
            // Tiles to the left have first claim on the secret's copies, as have greens to the right.
            let mut copies = zero;
            let mut claimed = before[at];
            for other in 0..length {
                copies += one.saturating_sub(guess[at] ^ secret[other]);
                if other > at && after[at] >> other & 1 == 1 {
                    claimed += green[other];
                }
            }
            copies.saturating_sub(claimed).min(one)
        } else {
            let mut nearest = one;
            for &other in &secret[..length] {
                nearest = nearest.min(guess[at] ^ other);
            }
            one - nearest
        };
        colours[at] = yellow.max(green[at] + green[at]);
    }
    colours
}
