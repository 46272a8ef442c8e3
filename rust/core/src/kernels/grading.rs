//! Grading many pairs of words at once.

use fearless_simd::{dispatch, prelude::*};

use crate::limits::MAX_LENGTH;
use crate::rules::{Columns, LANES, Lanes, Rule, Word};
use crate::tuning::level;

/// The tiles whose colours fit in one byte. Longer words take a further *plane* of bytes.
pub(crate) const PLANE_TILES: usize = 5;

/// The planes of feedback for words of `length` letters.
pub(crate) fn planes(length: usize) -> usize {
    length.div_ceil(PLANE_TILES)
}

/// The native vector that starts at lane `at`.
#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, lanes: &Lanes, at: usize) -> S::u8s {
    S::u8s::from_slice(simd, &lanes.0[at..at + S::u8s::LEN])
}

/// What the words in the columns are to the words they are graded with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Secrets,
    Guesses,
}

/// Grades each of `words` with the blocks of `columns` from `first` on, as many as fill `out`.
/// `out` gets a row for each word, and a row holds the planes of each block in turn.
pub(crate) fn grade(
    columns: &Columns,
    rule: Rule,
    side: Side,
    words: &[Word],
    first: usize,
    out: &mut [Lanes],
) {
    let job = Job { rule, side, words, letters: &columns.letters[first * columns.length..] };
    // A constant length unrolls the kernel, which the common lengths are worth.
    match columns.length {
        5 => dispatch!(level(), simd => job.run::<_, 5>(simd, 5, out)),
        6 => dispatch!(level(), simd => job.run::<_, 6>(simd, 6, out)),
        length => dispatch!(level(), simd => job.run::<_, MAX_LENGTH>(simd, length, out)),
    }
}

struct Job<'a> {
    rule: Rule,
    side: Side,
    words: &'a [Word],
    letters: &'a [Lanes],
}

impl Job<'_> {
    /// Grades words of `length` letters, at most `N`.
    #[inline(always)]
    fn run<S: Simd, const N: usize>(&self, simd: S, length: usize, out: &mut [Lanes]) {
        let width = out.len() / self.words.len();
        for (word, row) in self.words.iter().zip(out.chunks_exact_mut(width)) {
            // The rules agree on a guess without repeated letters, and the positional is cheaper.
            let alike = self.side == Side::Secrets && !word.has_repeats(length);
            match (self.rule == Rule::Counted && !alike, self.side) {
                (true, Side::Secrets) => self.row::<S, N, true, true>(simd, length, word, row),
                (true, Side::Guesses) => self.row::<S, N, true, false>(simd, length, word, row),
                (false, Side::Secrets) => self.row::<S, N, false, true>(simd, length, word, row),
                (false, Side::Guesses) => self.row::<S, N, false, false>(simd, length, word, row),
            }
        }
    }

    #[inline(always)]
    fn row<S: Simd, const N: usize, const COUNTED: bool, const WORD_IS_GUESS: bool>(
        &self,
        simd: S,
        length: usize,
        word: &Word,
        row: &mut [Lanes],
    ) {
        let mut one = [S::u8s::splat(simd, 0); N];
        let mut many = one;
        for at in 0..length {
            one[at] = S::u8s::splat(simd, word[at]);
        }
        let blocks = self.letters.chunks_exact(length);
        for (block, planes) in blocks.zip(row.chunks_exact_mut(planes(length))) {
            for lane in (0..LANES).step_by(S::u8s::LEN) {
                for at in 0..length {
                    many[at] = load(simd, &block[at], lane);
                }
                let (guess, secret) = if WORD_IS_GUESS { (&one, &many) } else { (&many, &one) };
                let colours = colours::<S, N, COUNTED>(simd, length, guess, secret);
                for (plane, tiles) in planes.iter_mut().zip(colours[..length].chunks(PLANE_TILES)) {
                    let mut code = S::u8s::splat(simd, 0);
                    for &colour in tiles.iter().rev() {
                        code = code + code + code + colour;
                    }
                    code.store_slice(&mut plane.0[lane..lane + S::u8s::LEN]);
                }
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
) -> [S::u8s; N] {
    // Letters are compared by XOR, which is zero where they are equal, and `1 - that` saturates
    // to a truth value: processors do more such arithmetic at once than comparisons into masks.
    let (zero, one) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, 1));
    let (mut green, mut colours) = ([zero; N], [zero; N]);
    for at in 0..length {
        green[at] = one.saturating_sub(guess[at] ^ secret[at]);
    }
    for at in 0..length {
        let letter = guess[at];
        let yellow = if COUNTED {
            // The secret's copies that no green uses, against those claimed further left.
            let (mut spare, mut claimed) = (zero, zero);
            for other in 0..length {
                if other != at {
                    spare += one.saturating_sub((letter ^ secret[other]) | green[other]);
                }
                if other < at {
                    claimed += one.saturating_sub((letter ^ guess[other]) | green[other]);
                }
            }
            spare.saturating_sub(claimed).min(one)
        } else {
            let mut nearest = one;
            for &other in &secret[..length] {
                nearest = nearest.min(letter ^ other);
            }
            one - nearest
        };
        colours[at] = yellow.max(green[at] + green[at]);
    }
    colours
}
