//! Leaving out the guesses that can never be better than another.
//!
//! A tile is *idle* if all secrets have its letter equally often, and either all or none have it
//! in that place: it tells nothing. A guess that agrees with another on all its other tiles makes
//! no group that the other does not make or split. In normal mode, it is then never needed.

use rustc_hash::FxHashSet;

use crate::limits::MAX_LENGTH;
use crate::rules::{FOREIGN, Sieve, Word};

/// Those of `guesses` that no other makes needless on `secrets`, or on any part of them. A guess
/// that `is_fleeting` may not always be played, so it cannot stand in for another.
pub(super) fn needed(
    guesses: &[Word],
    secrets: &[Word],
    length: usize,
    is_fleeting: impl Fn(&Word) -> bool,
) -> Vec<Word> {
    let idle = idle_tiles(secrets, length);
    let pattern = |word: &Word| {
        let mut pattern = *word;
        for at in (0..length).filter(|&at| idle[at][usize::from(word[at])]) {
            pattern[at] = FOREIGN;
        }
        pattern
    };
    let mut seen = FxHashSet::default();
    let lasting = guesses.iter().filter(|word| !is_fleeting(word));
    let (firsts, patterns): (Vec<Word>, Vec<Word>) = lasting
        .map(|word| (*word, pattern(word)))
        .filter(|(_, pattern)| seen.insert(*pattern))
        .unzip();
    let sieve = Sieve::new(&patterns, length);
    let is_needed = |pattern: &Word| {
        !pattern.0[..length].contains(&FOREIGN) || sieve.matching(pattern).len() == 1
    };
    let kept = firsts.into_iter().zip(&patterns).filter(|(_, pattern)| is_needed(pattern));
    // A secret can win, which no other guess makes up for.
    let mut words: Vec<Word> = kept.map(|(word, _)| word).chain(secrets.iter().copied()).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// By place and letter.
fn idle_tiles(secrets: &[Word], length: usize) -> Vec<[bool; 256]> {
    let mut idle = vec![[true; 256]; MAX_LENGTH];
    let first = &secrets[0];
    for secret in secrets {
        for at in (0..length).filter(|&at| secret[at] != first[at]) {
            for letter in [secret[at], first[at]] {
                idle[at][usize::from(letter)] = false;
                if secret.count(letter, length) != first.count(letter, length) {
                    idle.iter_mut().for_each(|place| place[usize::from(letter)] = false);
                }
            }
        }
    }
    idle
}
