//! Filtering a word list by AND over bitsets.

use super::bits::{Bits, ones};
use super::feedback::{Colour, Colouring, Feedback};
use super::hints::{Demand, Hints};
use super::word::{FOREIGN, Word};

/// For each (place, letter) and each (letter, least count), the words that have it.
#[derive(Debug)]
pub(crate) struct Sieve {
    length: usize,
    count: usize,
    /// By letter, `length` bitsets for the places and then `length` for the counts.
    /// A bitset that no word belongs to is left empty.
    sets: Vec<Vec<u64>>,
}

impl Sieve {
    pub fn new(words: &[Word], length: usize) -> Self {
        let sets = vec![Vec::new(); 256 * 2 * length];
        let mut sieve = Self { length, count: words.len(), sets };
        for (index, word) in words.iter().enumerate() {
            for at in 0..length {
                let letter = word[at];
                let least = word.count(word[at], at + 1);
                for demand in [Demand::Place { at, letter }, Demand::Copies { letter, least }] {
                    let slot = sieve.slot(demand);
                    sieve.sets[slot].resize(words.len().div_ceil(64), 0);
                    sieve.sets[slot][index / 64] |= 1 << (index % 64);
                }
            }
        }
        sieve
    }

    fn slot(&self, demand: Demand) -> usize {
        let (letter, offset) = match demand {
            Demand::Place { at, letter } => (letter, at),
            Demand::Copies { letter, least } => (letter, self.length + least - 1),
        };
        usize::from(letter) * 2 * self.length + offset
    }

    /// Keeps the words that meet `demand` or, with `met` false, those that do not.
    fn keep(&self, bits: &mut Bits, demand: Demand, met: bool) {
        let set = &self.sets[self.slot(demand)];
        if set.is_empty() && met {
            bits.0.fill(0);
        }
        let flip = if met { 0 } else { u64::MAX };
        for (bits, set) in bits.0.iter_mut().zip(set) {
            *bits &= set ^ flip;
        }
    }

    /// The words that would, as the secret, answer `guess` with `feedback`.
    pub fn fitting(&self, rule: Colouring, guess: &Word, feedback: Feedback) -> Bits {
        let mut bits = Bits::full(self.count);
        self.keep_fitting(&mut bits, rule, guess, feedback);
        bits
    }

    fn keep_fitting(&self, bits: &mut Bits, rule: Colouring, guess: &Word, feedback: Feedback) {
        for at in 0..self.length {
            let letter = guess[at];
            let colour = feedback.colour(at);
            self.keep(bits, Demand::Place { at, letter }, colour == Colour::Green);
            // The tile is yellow if and only if the secret has this many copies.
            let least = match rule {
                Colouring::Positional => 1,
                Colouring::Counted => (0..self.length)
                    .filter(|&other| other <= at || feedback.colour(other) == Colour::Green)
                    .filter(|&other| guess[other] == letter)
                    .count(),
            };
            if colour != Colour::Green {
                self.keep(bits, Demand::Copies { letter, least }, colour == Colour::Yellow);
            }
        }
    }

    /// Whether several words have each letter of `pattern` in its place, but for the foreign ones.
    pub fn matches_several(&self, pattern: &Word) -> bool {
        let known = (0..self.length).filter(|&at| pattern[at] != FOREIGN);
        let set_of = |at| &self.sets[self.slot(Demand::Place { at, letter: pattern[at] })][..];
        let sets: Vec<&[u64]> = known.map(set_of).collect();
        let Some((first, others)) = sets.split_first() else { return self.count > 1 };
        let mut matches = 0;
        for (block, &bits) in first.iter().enumerate().filter(|(_, bits)| **bits != 0) {
            let in_block = |set: &&[u64]| set.get(block).copied().unwrap_or(0);
            matches += ones(others.iter().map(in_block).fold(bits, |all, one| all & one)).count();
            if matches > 1 {
                return true;
            }
        }
        false
    }

    /// The words that `hints` allow.
    pub fn allowed(&self, hints: &Hints) -> Bits {
        let mut bits = Bits::full(self.count);
        for demand in hints.demands() {
            self.keep(&mut bits, demand, true);
        }
        for turn in hints.turns() {
            self.keep_fitting(&mut bits, turn.rule, &turn.guess, turn.feedback);
        }
        bits
    }
}
