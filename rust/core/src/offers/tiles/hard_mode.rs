//! Hard mode and strict mode.

use xxhash_rust::xxh3::xxh3_128;

use super::rule::Tiles;
use crate::offers::guess::Guess;
use crate::offers::hard_mode::{HardMode, Legality, key_of_turns};
use crate::rules::{Feedback, Hints, Mode, Sieve, Word};

impl HardMode for Tiles {
    fn first_hints(&self) -> Hints {
        self.root.hints.clone()
    }

    fn after(&self, hints: &Hints, guess: Guess, feedback: Feedback) -> Hints {
        self.game().hints_after(hints, &guess.into(), feedback)
    }

    fn allows(&self, hints: &Hints, guess: Guess) -> bool {
        hints.allow(&guess.into(), self.game().length)
    }

    fn legality(&self, guesses: &[Guess]) -> Legality {
        let words: Vec<Word> = guesses.iter().map(|&guess| guess.into()).collect();
        let sieve = Sieve::new(&words, self.game().length);
        Box::new(move |hints| sieve.allowed(hints))
    }

    fn key(&self, hints: &Hints) -> u128 {
        if self.game().mode == Mode::Hard {
            return xxh3_128(hints.bytes().as_flattened());
        }
        // In strict mode different turns seldom say just the same, but they often allow the same
        // few listed guesses.
        let allowed = if self.is_free() { None } else { self.game().guesses_allowed(hints) };
        let Some(allowed) = allowed else { return key_of_turns(hints) };
        let bytes: Vec<u8> = allowed.iter().flat_map(|at| (at as u32).to_le_bytes()).collect();
        xxh3_128(&bytes)
    }
}
