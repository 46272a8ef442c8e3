//! Words as small integers, and the alphabet that spells them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

use rustc_hash::FxHashSet;

use crate::error::Error;
use crate::limits::{MAX_LENGTH, MAX_LETTERS};

/// Stands for every letter outside the alphabet: no secret has it, so it is always grey.
pub(crate) const FOREIGN: u8 = u8::MAX;

/// A word: letter numbers, padded with zeros. Words order as their spellings do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(pub(crate) [u8; MAX_LENGTH]);

impl Word {
    /// The number of each letter among the [game's](crate::Game::letters), and then the padding.
    pub fn bytes(&self) -> &[u8; MAX_LENGTH] {
        &self.0
    }

    /// How many of the first `length` letters are `letter`.
    pub fn count(&self, letter: u8, length: usize) -> usize {
        (0..length).filter(|&at| self[at] == letter).count()
    }

    /// Whether any letter occurs twice among the first `length`.
    #[inline]
    pub(crate) fn has_repeats(&self, length: usize) -> bool {
        (1..length).fold(false, |found, at| {
            (0..at).fold(found, |found, before| found || self[before] == self[at])
        })
    }
}

impl Index<usize> for Word {
    type Output = u8;

    #[inline]
    fn index(&self, at: usize) -> &u8 {
        &self.0[at]
    }
}

impl IndexMut<usize> for Word {
    #[inline]
    fn index_mut(&mut self, at: usize) -> &mut u8 {
        &mut self.0[at]
    }
}

/// The letters of a game, numbered in code point order.
#[derive(Debug)]
pub(crate) struct Alphabet {
    letters: Vec<char>,
    /// Characters that count as another letter.
    aliases: BTreeMap<char, char>,
}

impl Alphabet {
    pub fn of<'a>(
        words: impl Iterator<Item = &'a str>,
        aliases: &[(char, char)],
    ) -> Result<Self, Error> {
        let aliases: BTreeMap<char, char> = aliases.iter().copied().collect();
        let written: FxHashSet<char> = words.flat_map(str::chars).collect();
        let letters: BTreeSet<char> =
            written.iter().map(|letter| *aliases.get(letter).unwrap_or(letter)).collect();
        if letters.len() > MAX_LETTERS {
            return Err(Error::TooManyLetters(letters.len()));
        }
        Ok(Self { letters: letters.into_iter().collect(), aliases })
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    pub fn has(&self, letter: char) -> bool {
        self.letters.binary_search(&letter).is_ok()
    }

    pub fn aliases(&self) -> Vec<(char, char)> {
        self.aliases.iter().map(|(&written, &letter)| (written, letter)).collect()
    }

    pub fn has_alias(&self, text: &str) -> bool {
        !self.aliases.is_empty() && text.chars().any(|letter| self.aliases.contains_key(&letter))
    }

    pub fn encode(&self, text: &str, length: usize) -> Result<Word, Error> {
        if text.chars().count() != length {
            let word = text.to_owned();
            return Err(Error::WrongLength { word, length });
        }
        let mut word = Word::default();
        for (at, letter) in text.chars().enumerate() {
            let letter = self.aliases.get(&letter).unwrap_or(&letter);
            word[at] = self.letters.binary_search(letter).map_or(FOREIGN, |n| n as u8);
        }
        Ok(word)
    }

    pub fn letter(&self, number: u8) -> char {
        self.letters.get(usize::from(number)).copied().unwrap_or('?')
    }
}
