//! What is known about a game's words beyond its rules.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::english;
use crate::rules::{Game, Position, Word};

/// A word of at most this rarity is one that most people know.
const FAMILIAR: u8 = 50;

/// What a [`Coach`](super::Coach) knows about the words. Any part may be empty.
#[derive(Debug, Default, Clone)]
pub struct Lore {
    /// From 10 for the commonest words up, as in the sizes of the SCOWL lists. Others are rarer.
    pub(crate) rarity: FxHashMap<Word, u8>,
    /// Words not to suggest, unless nothing else fits.
    pub(crate) slurs: FxHashSet<Word>,
    /// The secrets that are expected, if not all. While any is left, advice plans for just those.
    pub(crate) answers: FxHashSet<Word>,
    /// The best openers that are sure to win in time, each with its mean number of guesses.
    pub(crate) openers: Vec<(Word, f64)>,
}

impl Lore {
    /// The lore of `game`, with its expected `answers` and stored `openers`, if it has any.
    pub fn of(game: &Game, answers: &[Word], openers: Vec<(Word, f64)>) -> Self {
        let sizes = english::rarity(game.length);
        let size = |word: &Word| Some((*word, *sizes.get(game.spell(word).as_str())?));
        let mut rarity: FxHashMap<Word, u8> = game.guesses.iter().filter_map(size).collect();
        let expected = if answers.is_empty() { &game.secrets } else { answers };
        if 3 * expected.iter().filter(|word| rarity.contains_key(word)).count() < 2 * expected.len()
        {
            rarity.clear(); // It is no list of English words.
        } else if let Some(most) = game.weights.iter().max() {
            // The likeliest answers were picked as well known, and some are newer than SCOWL.
            let is_likeliest = |word: &&Word| {
                game.secrets.binary_search(word).is_ok_and(|at| game.weights[at] == *most)
            };
            for word in answers.iter().filter(is_likeliest) {
                rarity.insert(*word, rarity.get(word).map_or(FAMILIAR, |&size| size.min(FAMILIAR)));
            }
        }
        // Words with letters that the game lacks cannot be told apart.
        let slurs =
            english::slurs().filter(|word| word.chars().all(|letter| game.alphabet.has(letter)));
        let slurs = slurs.filter_map(|word| game.word(&word).ok()).collect();
        Self { rarity, slurs, answers: answers.iter().copied().collect(), openers }
    }

    /// Whether it can tell which words most people know.
    pub fn knows_familiar(&self) -> bool {
        !self.rarity.is_empty()
    }

    /// How many candidates of `position` are expected answers.
    pub fn answers_left(&self, position: &Position) -> usize {
        position.candidates().filter(|word| self.answers.contains(word)).count()
    }

    /// Up to `count` candidates with their chances, the likeliest and then the commonest first; but
    /// no slur, unless nothing else fits.
    pub fn likeliest(&self, position: &Position, count: usize) -> Vec<(Word, f64)> {
        let (may, total) = (self.suggestible(position, false), position.weights().sum::<u64>());
        let mut words: Vec<_> =
            position.candidates().zip(position.weights()).filter(|one| may(one.0)).collect();
        words.sort_by_cached_key(|&(word, weight)| (Reverse(weight), self.rarity(word)));
        words
            .iter()
            .take(count)
            .map(|&(word, weight)| (*word, weight as f64 / total as f64))
            .collect()
    }

    pub(crate) fn rarity(&self, word: &Word) -> u8 {
        self.rarity.get(word).copied().unwrap_or(u8::MAX)
    }

    /// Whether most people know `word`, if that can be told.
    pub(crate) fn is_familiar(&self, word: &Word) -> Option<bool> {
        self.knows_familiar().then(|| self.rarity(word) <= FAMILIAR)
    }

    /// Tells which words may be suggested at `position`. Some candidate always may.
    pub(crate) fn suggestible(
        &self,
        position: &Position,
        familiar: bool,
    ) -> impl Fn(&Word) -> bool {
        let standing = move |word: &Word| {
            (self.slurs.contains(word), familiar && self.is_familiar(word) == Some(false))
        };
        let best = position.candidates().map(standing).min().unwrap_or_default();
        move |word| {
            standing(word) == (false, false)
                || (standing(word) == best && position.weight_of(word).is_some())
        }
    }
}
