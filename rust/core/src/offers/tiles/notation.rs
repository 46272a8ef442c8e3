//! Turns and families as docs/certificates.md writes them.

use xxhash_rust::xxh3::xxh3_128;

use super::rule::Tiles;
use crate::error::Error;
use crate::offers::guess::Guess;
use crate::offers::hard_mode::key_of_turns;
use crate::offers::notation::Notation;
use crate::rules::{Feedback, Hints, Mode, Word};

impl Notation for Tiles {
    fn version(&self) -> u8 {
        1
    }

    fn secrets_in_game(&self) -> usize {
        self.game().secrets.len()
    }

    fn read_guess(&self, text: &str) -> Result<Guess, Error> {
        self.game().word(text).map(Guess::from)
    }

    fn write_turn(&self, guess: Guess, feedback: Feedback) -> String {
        format!("{}={}", self.plainly(guess.into()), feedback.spell(self.game().length))
    }

    /// One of its words, and the place where they differ.
    fn write_family(&self, secrets: &[u32]) -> String {
        let first = self.word(secrets[0]);
        let second = self.word(secrets[1]);
        let shared = first.0.iter().zip(&second.0).take_while(|(one, other)| one == other).count();
        format!("{}~{}", self.plainly(first), shared + 1)
    }

    fn key_of_hints(&self, hints: &Hints) -> u128 {
        match self.game().mode {
            Mode::Normal => 0,
            Mode::Hard => xxh3_128(hints.bytes().as_flattened()),
            Mode::Strict => key_of_turns(hints),
        }
    }

    fn count_hints(&self, hints: &Hints) -> usize {
        match self.game().mode {
            Mode::Normal => 0,
            Mode::Hard => hints.demands().count(),
            Mode::Strict => hints.turns().count(),
        }
    }
}

impl Tiles {
    /// The letters of `word`, with any folded letter written as the one that it counts for.
    fn plainly(&self, word: Word) -> String {
        let game = self.game();
        (0..game.length).map(|at| game.alphabet.letter(word[at])).collect()
    }
}
