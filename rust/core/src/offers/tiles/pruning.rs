//! Leaving out the guesses that can never be better than another.
//!
//! A tile is *idle* if all secrets have its letter equally often, and either all or none have it
//! in that place: it tells nothing. A guess that agrees with another on all its other tiles makes
//! no group that the other does not make or split. In normal mode, it is then never needed.
//!
//! In hard mode a guess that tells less may allow more, so only one that tells just the same is
//! left out, and only a letter that no secret has is idle. In strict mode even those bind.

use rustc_hash::FxHashSet;

use crate::limits::MAX_LENGTH;
use crate::rules::{FOREIGN, Game, Mode, Sieve, Word};

/// Those of `guesses` that no other makes needless on `secrets`, or on any part of them, in order.
/// A guess that `is_fleeting` may not always be played, so it cannot stand in for another.
pub(super) fn needed(
    game: &Game,
    guesses: &[Word],
    secrets: &[Word],
    is_fleeting: impl Fn(&Word) -> bool,
) -> Vec<Word> {
    let length = game.length;
    let idle = idle_tiles(secrets, length);
    let is_idle = |at: usize, letter: u8| match game.mode {
        Mode::Normal => idle[at][usize::from(letter)],
        Mode::Hard => idle[at][usize::from(letter)] && secrets[0].count(letter, length) == 0,
        Mode::Strict => false,
    };
    let pattern = |word: &Word| {
        let mut pattern = *word;
        for at in (0..length).filter(|&at| is_idle(at, word[at])) {
            pattern[at] = FOREIGN;
        }
        pattern
    };
    let patterns: Vec<Word> = guesses.iter().map(pattern).collect();
    let mut seen = FxHashSet::default();
    let is_first: Vec<bool> = guesses
        .iter()
        .zip(&patterns)
        .map(|(word, pattern)| !is_fleeting(word) && seen.insert(*pattern))
        .collect();
    let mut different: Vec<Word> = seen.into_iter().filter(|_| game.mode == Mode::Normal).collect();
    // In order, the words with one first letter fill just a few blocks of the sieve.
    different.sort_unstable();
    let sieve = Sieve::new(&different, length);
    let is_beaten =
        |pattern: &Word| pattern.0[..length].contains(&FOREIGN) && sieve.matches_several(pattern);
    // A secret can win, which no other guess makes up for.
    let winners: FxHashSet<&Word> = secrets.iter().collect();
    let is_needed = |&at: &usize| {
        (is_first[at] && !is_beaten(&patterns[at]))
            || winners.contains(&guesses[at])
            || is_fleeting(&guesses[at])
    };
    (0..guesses.len()).filter(is_needed).map(|at| guesses[at]).collect()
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
                    for place in &mut idle {
                        place[usize::from(letter)] = false;
                    }
                }
            }
        }
    }
    idle
}
