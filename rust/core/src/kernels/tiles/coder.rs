//! Grading a vector of guesses against one secret after another.
//!
//! A survey only asks whether two secrets get the same feedback, so a *code* may be anything that
//! tells that. For up to five letters it is the feedback itself, in one byte. For longer words it
//! is two bits a tile, which are cheaper to get: whether the tile is green, and whether the secret
//! has more copies of its letter than the guess has to its left. Together these give the greens
//! and how many tiles of each letter are coloured, which is all that the feedback says.

use fearless_simd::prelude::*;

use super::grading::PLANE_TILES;
use crate::kernels::any::{PAGE, load, look_up, slots};
use crate::rules::{Colouring, Columns, LANES, Word};

pub(crate) struct Coder<'a, S: Simd, const N: usize> {
    simd: S,
    rule: Colouring,
    secrets: &'a [Word],
    /// For each secret and each page of the alphabet, its copies of each letter.
    copies: Vec<[u8; 16]>,
    letters: [S::u8s; N],
    /// For each page of the alphabet, where the guesses' letters are on it.
    slots: Vec<[S::u8s; N]>,
    /// For each tile, the same letter's tiles to its left; under positional feedback, none count.
    before: [S::u8s; N],
    /// For each pair of the first five tiles, one if they count as the same letter.
    same: [[S::u8s; PLANE_TILES]; PLANE_TILES],
}

impl<'a, S: Simd, const N: usize> Coder<'a, S, N> {
    #[inline(always)]
    pub fn new(simd: S, rule: Colouring, secrets: &'a [Word], length: usize) -> Self {
        let last = secrets.iter().flat_map(|word| word.0).max().unwrap_or(0);
        let pages = usize::from(last / PAGE) + 1;
        let mut copies = vec![[0; 16]; secrets.len() * pages];
        for (secret, copies) in secrets.iter().zip(copies.chunks_exact_mut(pages)) {
            for &letter in &secret.0[..length] {
                copies[usize::from(letter / PAGE)][usize::from(letter % PAGE)] += 1;
            }
        }
        let zero = S::u8s::splat(simd, 0);
        let letters = [zero; N];
        let same = [[zero; PLANE_TILES]; PLANE_TILES];
        Self {
            simd,
            rule,
            secrets,
            copies,
            letters,
            slots: vec![letters; pages],
            before: letters,
            same,
        }
    }

    /// Turns to the vector of `guesses` that begins with the one at `start`.
    #[inline(always)]
    pub fn load(&mut self, guesses: &Columns, start: usize) {
        let simd = self.simd;
        let length = guesses.length;
        let counted = S::u8s::splat(simd, u8::from(self.rule == Colouring::Counted));
        let block = &guesses.letters[start / LANES * length..][..length];
        // Places past the end of the word keep their zeros, and so are green against any secret.
        for (letters, column) in self.letters.iter_mut().zip(block) {
            *letters = load(simd, column, start % LANES);
        }
        for at in 0..N {
            self.before[at] = S::u8s::splat(simd, if at < length { 0 } else { u8::MAX });
            for other in 0..at {
                if at < length {
                    let same = counted.saturating_sub(self.letters[at] ^ self.letters[other]);
                    self.before[at] += same;
                    if N == PLANE_TILES {
                        self.same[other][at] = same;
                    }
                }
            }
        }
        for (page, on_page) in self.slots.iter_mut().enumerate() {
            for (slot, &letters) in on_page.iter_mut().zip(&self.letters) {
                *slot = slots::<S>(letters, page);
            }
        }
    }

    /// The code of each guess for one secret.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "iterators over vectors are not always inlined")]
    pub fn code<const PLANES: usize>(&self, secret: usize) -> [S::u8s; PLANES] {
        let simd = self.simd;
        let word = &self.secrets[secret];
        let pages = self.slots.len();
        let zero = S::u8s::splat(simd, 0);
        let one = S::u8s::splat(simd, 1);
        let mut copies = [zero; N];
        let mut green = [zero; N];
        let mut code = [zero; PLANES];
        for page in 0..pages {
            let table = &self.copies[secret * pages + page];
            for at in 0..N {
                copies[at] |= look_up(simd, table, self.slots[page][at]);
            }
        }
        for at in 0..N {
            green[at] = one.saturating_sub(self.letters[at] ^ word[at]);
        }
        for at in 0..N {
            if N == PLANE_TILES {
                let mut claimed = self.before[at];
                for later in at + 1..N {
                    claimed += self.same[at][later] & green[later];
                }
                let yellow = copies[at].saturating_sub(claimed).min(one);
                code[0] = code[0] + code[0] + code[0] + yellow.max(green[at] + green[at]);
            } else {
                let plane = &mut code[at / 4];
                *plane = *plane + *plane + green[at];
                *plane = *plane + *plane + copies[at].saturating_sub(self.before[at]).min(one);
            }
        }
        code
    }
}
