//! Which words are likely, which are familiar, and which we would not say.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use wordsieve_core::{Game, Position, Word};

use super::english;

/// A word of at most this rarity is one that most people know.
const FAMILIAR: u8 = 50;

/// The words that advice may play, besides those that may be the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Vocabulary {
    /// All that are not offensive.
    Any,
    /// Only those that most people know.
    Familiar,
}

impl Vocabulary {
    /// From the switch that front ends have for it.
    pub fn familiar_if(is_wanted: bool) -> Self {
        if is_wanted { Self::Familiar } else { Self::Any }
    }
}

/// Any part may be empty.
#[derive(Debug, Default, Clone)]
pub(crate) struct Beliefs {
    /// From 10 for the commonest words up, as in the sizes of the SCOWL lists. Others are rarer.
    rarity: FxHashMap<Word, u8>,
    offensive: FxHashSet<Word>,
    /// The secrets that advice plans for while any is left, if not all.
    likely: FxHashSet<Word>,
}

impl Beliefs {
    /// The beliefs about `game`, given its expected `answers` if it has any. Words that are
    /// `well_known` are familiar whatever their weight.
    pub fn of(game: &Game, answers: &[Word], well_known: &[Word]) -> Self {
        // Words with letters that the game lacks cannot be told apart.
        let has_letters = |word: &String| word.chars().all(|letter| game.has_letter(letter));
        let offensive = english::offensive().filter(has_letters);
        Self {
            rarity: rarity(game, answers, well_known),
            offensive: offensive.filter_map(|word| game.word(&word).ok()).collect(),
            likely: likely(game, answers),
        }
    }

    /// Holds the same words to be familiar as `other` does, whose game has the same guesses.
    pub fn take_familiarity_of(&mut self, other: &Self) {
        self.rarity.clone_from(&other.rarity);
    }

    /// Whether it can tell which words most people know.
    pub fn knows_familiar(&self) -> bool {
        !self.rarity.is_empty()
    }

    /// Whether only some secrets are likely.
    pub fn has_likely(&self) -> bool {
        !self.likely.is_empty()
    }

    pub fn is_likely(&self, word: &Word) -> bool {
        self.likely.contains(word)
    }

    /// Whether only some secrets are likely, and `word` is not.
    pub fn is_unlikely(&self, word: &Word) -> bool {
        self.has_likely() && !self.is_likely(word)
    }

    /// The candidates that advice is for: the likely ones, while any is left.
    pub fn scope(&self, position: &Position) -> Position {
        self.scope_of_at_least(position, 1)
    }

    /// The same for several boards: the likely ones, unless they are fewer than `needed`.
    pub fn scope_of_at_least(&self, position: &Position, needed: usize) -> Position {
        let likely = position.keeping(|word, _| self.is_likely(word));
        if likely.size() >= needed { likely } else { position.clone() }
    }

    /// Up to `count` candidates with their chances, the likeliest and then the commonest first; but
    /// no offensive one, unless nothing else fits.
    pub fn likeliest(&self, position: &Position, count: usize) -> Vec<(Word, f64)> {
        let total = position.weight() as f64;
        let is_allowed = self.suggestible(position, Vocabulary::Any);
        let candidates = position.candidates().zip(position.weights());
        let mut words: Vec<_> = candidates.filter(|(word, _)| is_allowed(word)).collect();
        words.sort_by_cached_key(|&(word, weight)| (Reverse(weight), self.rarity(word)));
        words.iter().take(count).map(|&(word, weight)| (*word, weight as f64 / total)).collect()
    }

    pub fn rarity(&self, word: &Word) -> u8 {
        self.rarity.get(word).copied().unwrap_or(u8::MAX)
    }

    /// Whether we know that most people know `word`.
    pub fn is_familiar(&self, word: &Word) -> bool {
        self.rarity(word) <= FAMILIAR
    }

    /// Whether most people know `word`, if that can be told.
    pub fn familiarity(&self, word: &Word) -> Option<bool> {
        self.knows_familiar().then(|| self.is_familiar(word))
    }

    /// A weight for each of the guesses of `game`, were they all secrets: common words are as
    /// likely as its own secrets, and others less. Empty if they would all be alike.
    pub fn weights_of_all_guesses(&self, game: &Game) -> Vec<u64> {
        let least = game.weights().iter().min();
        let weight = |word: &Word| match (game.secrets().binary_search(word), least) {
            (Ok(secret), Some(_)) => game.weights()[secret],
            (Err(_), Some(&least)) => least,
            (Ok(_), None) => english::COMMON_WEIGHT,
            (Err(_), None) => english::unlisted_weight(&game.spell(word), self.is_familiar(word)),
        };
        if game.is_weighted() || self.knows_familiar() {
            game.guesses().iter().map(weight).collect()
        } else {
            Vec::new()
        }
    }

    pub fn is_offensive(&self, word: &Word) -> bool {
        self.offensive.contains(word)
    }

    /// Whether we would suggest `word` even where it cannot be the answer.
    pub fn is_welcome(&self, word: &Word, vocabulary: Vocabulary) -> bool {
        let is_too_obscure =
            vocabulary == Vocabulary::Familiar && self.familiarity(word) == Some(false);
        !self.is_offensive(word) && !is_too_obscure
    }

    /// Tells which words may be suggested at `position`. Some candidate always may.
    pub fn suggestible(
        &self,
        position: &Position,
        vocabulary: Vocabulary,
    ) -> impl Fn(&Word) -> bool {
        let has_clean = position.candidates().any(|word| !self.is_offensive(word));
        move |word| {
            self.is_welcome(word, vocabulary)
                || (position.is_candidate(word) && !(has_clean && self.is_offensive(word)))
        }
    }
}

/// The `answers`, and whatever secrets are likelier than one of those.
fn likely(game: &Game, answers: &[Word]) -> FxHashSet<Word> {
    let mut likely: FxHashSet<Word> = answers.iter().copied().collect();
    let weighted = || game.secrets().iter().zip(game.weights());
    let of_answers = weighted().filter(|(word, _)| likely.contains(word));
    if let Some(least) = of_answers.map(|(_, weight)| weight).min() {
        likely.extend(weighted().filter(|(_, weight)| *weight > least).map(|(word, _)| word));
    }
    likely
}

/// Empty unless the game is in English.
fn rarity(game: &Game, answers: &[Word], well_known: &[Word]) -> FxHashMap<Word, u8> {
    if game.has_names() {
        return FxHashMap::default();
    }
    let sized = english::rarity(game.length());
    let mut rarity: FxHashMap<Word, u8> = sized
        .filter_map(|(text, size)| Some((game.word(text).ok()?, size)))
        .filter(|(word, _)| game.is_listed(word))
        .collect();
    let expected = if answers.is_empty() { game.secrets() } else { answers };
    let known = expected.iter().filter(|word| rarity.contains_key(word)).count();
    if 3 * known < 2 * expected.len() {
        return FxHashMap::default();
    }
    // The likeliest answers were picked as well known, and some are newer than SCOWL.
    let most = game.weights().iter().max();
    let weight = |word: &Word| game.weights().get(game.secrets().binary_search(word).ok()?);
    let likeliest = answers.iter().filter(|word| most.is_some() && weight(word) == most);
    for word in likeliest.chain(well_known.iter().filter(|word| game.is_listed(word))) {
        let size = rarity.entry(*word).or_insert(FAMILIAR);
        *size = FAMILIAR.min(*size);
    }
    rarity
}
