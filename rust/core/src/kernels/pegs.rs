//! Grading by pegs. Guess and secret may change places, so one kernel serves a guess against many
//! secrets and a secret against many guesses.

use fearless_simd::{dispatch, prelude::*};

use super::any::{Row, Seen, Survey, TILE, Tally, count_by_pages, count_by_pairs, load};
use crate::limits::MAX_LENGTH;
use crate::rules::{Columns, LANES, Lanes, Word, ones, pegs};
use crate::tuning::level;

/// Up to so many secrets, comparing their codes in pairs is the quickest way to count them.
const MOST_PAIRED: usize = 12;
/// The codes of up to so many pegs are on three pages.
const SHORT: usize = 6;

/// A word, ready to be graded against vectors of others.
struct Counted {
    word: Word,
    /// At the first copy of each letter, how many it has. Elsewhere, zero.
    copies: [u8; MAX_LENGTH],
}

impl Counted {
    fn new(word: &Word, length: usize) -> Self {
        let mut copies = [0; MAX_LENGTH];
        for at in 0..length {
            let first = (0..at).find(|&earlier| word[earlier] == word[at]).unwrap_or(at);
            copies[first] += 1;
        }
        Self { word: *word, copies }
    }

    /// The feedback in each lane of the vector that begins at that `lane` of a `block` of words.
    #[inline(always)]
    fn codes<S: Simd>(&self, simd: S, block: &[Lanes], lane: usize) -> S::u8s {
        let zero = S::u8s::splat(simd, 0);
        let one = S::u8s::splat(simd, 1);
        let length = S::u8s::splat(simd, block.len() as u8);
        // A green counts once as a letter in common, and `length` times more.
        let mut codes = zero;
        for (at, column) in block.iter().enumerate() {
            let letter = S::u8s::splat(simd, self.word[at]);
            codes += load(simd, column, lane).simd_eq(letter).select(length, zero);
            if self.copies[at] > 0 {
                let mut found = zero;
                for other in block {
                    found += one.saturating_sub(load(simd, other, lane) ^ letter);
                }
                codes += found.min(self.copies[at]);
            }
        }
        codes
    }

    /// Writes the codes of all the words whose columns are `letters`.
    #[inline(always)]
    fn write<S: Simd>(&self, simd: S, letters: &[Lanes], length: usize, out: &mut [Lanes]) {
        for (block, out) in letters.chunks_exact(length).zip(out) {
            for lane in (0..LANES).step_by(S::u8s::LEN) {
                self.codes(simd, block, lane).store_slice(&mut out.0[lane..lane + S::u8s::LEN]);
            }
        }
    }
}

impl Tally {
    /// Grades `guess` against `secrets`. Its groups then come in the order of their feedback.
    pub(super) fn grade_pegs(&mut self, guess: &Word, secrets: &Columns) {
        let guess = Counted::new(guess, secrets.length);
        self.planes.resize(secrets.blocks(), Lanes::ZERO);
        dispatch!(level(), simd => {
            guess.write(simd, &secrets.letters, secrets.length, &mut self.planes);
            self.take_bytes(simd, secrets.count, pegs::all(secrets.length));
        });
    }
}

/// Fills a row for each of `secrets` with the codes of the `guesses` from `first` on.
pub(crate) fn write_codes(guesses: &Columns, first: usize, secrets: &[Word], rows: &mut [Row]) {
    let length = guesses.length;
    let letters = &guesses.letters[first / LANES * length..];
    for (secret, row) in secrets.iter().zip(rows) {
        let secret = Counted::new(secret, length);
        dispatch!(level(), simd => secret.write(simd, letters, length, row));
    }
}

/// Does a `survey` of some `guesses` against some `secrets`.
pub(crate) fn survey(guesses: &Columns, secrets: &[Word], survey: &mut Survey) {
    let secrets: Vec<_> = secrets.iter().map(|word| Counted::new(word, guesses.length)).collect();
    dispatch!(level(), simd => count_groups(simd, guesses, &secrets, survey));
}

#[inline(always)]
fn count_groups<S: Simd>(simd: S, guesses: &Columns, secrets: &[Counted], survey: &mut Survey) {
    let length = guesses.length;
    let count = secrets.len();
    let mut paired = [[S::u8s::splat(simd, 0)]; MOST_PAIRED.next_multiple_of(TILE)];
    let mut graded = Vec::new();
    for start in (0..guesses.count).step_by(S::u8s::LEN) {
        let allowed = survey.open(simd, start);
        if survey.need > count {
            return;
        } else if allowed == 0 {
            continue;
        }
        let block = &guesses.letters[start / LANES * length..][..length];
        let lane = start % LANES;
        let (groups, enough) = if count <= MOST_PAIRED {
            count_by_pairs(
                simd,
                &mut paired,
                count,
                survey.need,
                allowed,
                #[inline(always)]
                |at| [secrets[at].codes(simd, block, lane)],
            )
        } else if length <= SHORT {
            let mut seen = Seen::<S, 3>::new(simd, 0);
            for secret in secrets {
                seen.add(simd, secret.codes(simd, block, lane));
            }
            (seen.count(simd), allowed)
        } else {
            graded.clear();
            for secret in secrets {
                graded.push(secret.codes(simd, block, lane));
            }
            (count_by_pages(simd, &graded), allowed)
        };
        for lane in ones(survey.reaching::<S>(groups, enough)) {
            survey.offer(start + lane, groups[lane].into());
        }
    }
}
