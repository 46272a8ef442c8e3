//! The candidates at the root of a search, and what is worked out about them once.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_128;

use super::cache::Key;
use super::families::{Families, is_family};
use super::node::{Node, Turns};
use crate::error::Stopped;
use crate::kernels::{Survey, Tally, can_survey};
use crate::rules::{Columns, Feedback, Game, Hints, Mode, Position, Word};
use crate::watch::Watch;

/// Is told a guess and how many groups it makes, and returns how many the next must make.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(Word, usize) -> usize;

#[derive(Debug)]
pub(crate) struct Catalog {
    pub game: Arc<Game>,
    /// The candidates at the root, the heaviest first and then alphabetically.
    pub secrets: Vec<Word>,
    pub weights: Vec<u64>,
    number_of: FxHashMap<Word, u32>,
    numbers: Vec<u32>,
    pub hints: Hints,
    /// The words that may be guessed whatever the candidates, in order; `None` for all.
    pub pool: Option<Vec<Word>>,
    /// The secrets that are not in the pool, and so may be guessed only while they are candidates.
    reserved: FxHashSet<Word>,
    keys: Vec<Key>,
    families: OnceLock<Families>,
}

impl Catalog {
    pub fn new(position: &Position, pool: Option<Vec<Word>>) -> Self {
        let mut secrets: Vec<(Word, u64)> =
            position.candidates().copied().zip(position.weights()).collect();
        secrets.sort_by_key(|&(_, weight)| Reverse(weight));
        let (secrets, weights): (Vec<Word>, _) = secrets.into_iter().unzip();
        let is_reserved =
            |word: &Word| pool.as_ref().is_some_and(|pool| pool.binary_search(word).is_err());
        Self {
            reserved: secrets.iter().copied().filter(is_reserved).collect(),
            pool,
            weights,
            number_of: secrets.iter().copied().zip(0..).collect(),
            game: position.game.clone(),
            numbers: (0..secrets.len() as u32).collect(),
            hints: position.hints.clone(),
            keys: secrets.iter().map(|word| xxh3_128(&word.0)).collect(),
            families: OnceLock::new(),
            secrets,
        }
    }

    pub fn root(&self, limit: u32) -> Node<'_> {
        Node {
            candidates: &self.numbers,
            weights: &self.weights,
            turns: Turns { played: 0, limit },
            hints: self.hints.clone(),
        }
    }

    /// The candidates at the root that fit some further turns, and the hints after those.
    pub fn after(&self, turns: &[(Word, Feedback)]) -> (Vec<u32>, Hints) {
        let fits = |&index: &u32| {
            turns.iter().all(|(guess, shown)| {
                self.game.feedback(guess, &self.secrets[index as usize]) == *shown
            })
        };
        let hint =
            |hints, (guess, shown): &(Word, Feedback)| self.game.hints_after(&hints, guess, *shown);
        (
            self.numbers.iter().copied().filter(fits).collect(),
            turns.iter().fold(self.hints.clone(), hint),
        )
    }

    pub fn words(&self, node: &Node) -> Vec<Word> {
        node.candidates.iter().map(|&index| self.secrets[index as usize]).collect()
    }

    pub fn columns(&self, node: &Node) -> Columns {
        let words = node.candidates.iter().map(|&index| &self.secrets[index as usize]);
        Columns::new(words, self.game.length)
    }

    pub fn families(&self) -> &Families {
        self.families.get_or_init(|| Families::new(&self.secrets, self.game.length))
    }

    /// A hash of the candidates and of the guesses that hard mode allows.
    pub fn key(&self, node: &Node) -> Key {
        let hints = match self.game.mode {
            Mode::Normal => 0,
            Mode::Hard => xxh3_128(node.hints.bytes().as_flattened()),
            Mode::Strict => self.strict_key(&node.hints),
        };
        self.key_of_candidates(node).wrapping_add(hints)
    }

    pub fn key_of_candidates(&self, node: &Node) -> Key {
        node.candidates.iter().fold(0, |key, &index| key.wrapping_add(self.keys[index as usize]))
    }

    /// Different turns seldom say just the same, but often allow the same few listed guesses.
    fn strict_key(&self, hints: &Hints) -> Key {
        let bytes: Vec<u8> = match self.game.guesses_allowed(hints).filter(|_| !self.is_free()) {
            Some(allowed) => {
                allowed.iter().flat_map(|index| (index as u32).to_le_bytes()).collect()
            }
            None => hints
                .turns()
                .flat_map(|turn| turn.guess.0.into_iter().chain(turn.feedback.0.to_le_bytes()))
                .collect(),
        };
        xxh3_128(&bytes)
    }

    pub fn is_family(&self, node: &Node) -> bool {
        is_family(node.candidates.iter().map(|&index| &self.secrets[index as usize]))
    }

    /// If `node` is a one-letter family, the guesses that serve its heaviest words: the first of
    /// them, and with free guesses the string of their letters.
    pub fn family_guesses(&self, node: &Node) -> Vec<Word> {
        if !self.is_family(node) {
            return Vec::new();
        }
        let (words, length) = (self.words(node), self.game.length);
        let mut guesses = vec![words[0]];
        if let Some(place) = (0..length)
            .find(|&at| words[0][at] != words[words.len() - 1][at])
            .filter(|_| self.is_free() && !self.game.is_hard())
        {
            let mut probe = words[0];
            for (at, word) in words.iter().take(length).enumerate() {
                probe[at] = word[place];
            }
            // A letter that all the words have elsewhere tells something only in its own place.
            let is_shared =
                |at: &usize| words.iter().all(|word| word.count(probe[*at], length) > 0);
            if let Some(at) = (0..length).find(is_shared) {
                probe.0.swap(at, place);
            }
            guesses.push(probe);
        }
        guesses
    }

    pub fn is_candidate(&self, node: &Node, word: &Word) -> bool {
        self.weight_of(node, word).is_some()
    }

    pub fn has_reserved(&self) -> bool {
        !self.reserved.is_empty()
    }

    pub fn is_reserved(&self, word: &Word) -> bool {
        self.has_reserved() && self.reserved.contains(word)
    }

    /// Whether `word` is a secret outside the pool, and no longer a candidate.
    pub fn is_barred(&self, node: &Node, word: &Word) -> bool {
        self.is_reserved(word) && !self.is_candidate(node, word)
    }

    /// Whether guesses are any letters, rather than a list.
    pub fn is_free(&self) -> bool {
        self.game.free && self.pool.is_none()
    }

    /// The listed guesses that are legal at the root: the pool, and the secrets.
    pub fn guesses(&self) -> Vec<Word> {
        let mut words = self.game.legal_guesses(&self.hints);
        if let Some(pool) = &self.pool {
            let mut pool = pool.iter().peekable();
            words.retain(|word| {
                while pool.next_if(|next| *next < word).is_some() {}
                pool.peek() == Some(&word) || self.reserved.contains(word)
            });
        }
        words
    }

    /// The weight of `word` if it is a candidate.
    pub fn weight_of(&self, node: &Node, word: &Word) -> Option<u64> {
        let number = self
            .number_of
            .get(word)
            .filter(|number| node.candidates.binary_search(number).is_ok())?;
        Some(self.weights[*number as usize])
    }

    /// Visits each of `guesses` that makes at least `need` groups of `node`, in order.
    pub fn survey(
        &self,
        node: &Node,
        guesses: &[Word],
        watch: &Watch,
        mut need: usize,
        visit: Visit,
    ) -> Result<(), Stopped> {
        let (rule, columns) = (self.game.rule, Columns::new(guesses.iter(), self.game.length));
        if can_survey(&columns, node.size()) {
            let visit = |index: usize, groups| visit(guesses[index], groups);
            let mut survey =
                Survey { guesses: &columns, allowed: None, ceilings: None, need, visit };
            survey.grading(rule, &self.words(node), 0..columns.blocks());
            return Ok(());
        }
        let candidates = self.columns(node);
        for guess in guesses {
            watch.check()?;
            let groups = Tally::with(|tally| tally.sizes(rule, guess, &candidates).len());
            if groups >= need {
                need = visit(*guess, groups);
            }
        }
        Ok(())
    }

    /// The first of the candidates that make the most groups, and how many it makes.
    pub fn best_candidate(&self, node: &Node, watch: &Watch) -> Result<(Word, usize), Stopped> {
        let mut best = (Word::default(), 0);
        self.survey(node, &self.words(node), watch, 1, &mut |word, groups| {
            best = (word, groups);
            groups + 1
        })?;
        Ok(best)
    }
}
