//! A position of any game, with its secrets numbered for the search. Every rule's offer begins here.

use std::cmp::Reverse;

use super::guess::Guess;
use super::kernels::Grader;
use super::rule::Rule;
use crate::kernels::Layout;
use crate::rules::{Columns, Feedback, Game, Grading, Position, Word, pegs};

pub(super) struct Numbered {
    pub root: Position,
    /// The words that may be guessed whatever the candidates, in order; `None` for all.
    pub pool: Option<Vec<Word>>,
    /// For each secret, its index among the game's.
    pub indices: Vec<u32>,
    /// Whether the legal guesses are just the candidates. Only rules without tiles need to know.
    pub are_all_candidates: bool,
    secrets: Vec<Guess>,
    weights: Vec<u64>,
}

impl Numbered {
    pub fn new(root: &Position, pool: Option<Vec<Word>>) -> Self {
        let game = root.game();
        let mut indices = root.candidates.clone();
        indices.sort_by_key(|&index| Reverse(game.weight(index)));
        Self {
            root: root.clone(),
            pool,
            are_all_candidates: !game.has_tiles() && root.legal_guesses().len() == root.size(),
            secrets: indices.iter().map(|&index| game.secrets[index as usize].into()).collect(),
            weights: indices.iter().map(|&index| game.weight(index)).collect(),
            indices,
        }
    }

    pub fn game(&self) -> &Game {
        self.root.game()
    }

    pub fn word(&self, secret: u32) -> Word {
        self.secrets[secret as usize].into()
    }

    pub fn words(&self, secrets: &[u32]) -> Vec<Word> {
        secrets.iter().map(|&secret| self.word(secret)).collect()
    }

    pub fn all_words(&self) -> Vec<Word> {
        self.secrets.iter().map(|&secret| secret.into()).collect()
    }

    /// Whether guesses are any letters, rather than a list.
    pub fn is_free(&self) -> bool {
        self.game().free && self.pool.is_none()
    }

    /// The listed guesses that are legal at the root: the pool, and the secrets.
    pub fn legal_words(&self) -> Vec<Word> {
        let mut words = self.game().legal_guesses(&self.root.hints);
        if let Some(pool) = &self.pool {
            // Both lists are in order, so one pass through each is enough.
            let mut pool = pool.iter().peekable();
            words.retain(|word| {
                while pool.next_if(|next| *next < word).is_some() {}
                pool.peek() == Some(&word) || self.root.weight_of(word).is_some()
            });
        }
        words
    }

    /// Some `secrets`, laid out for grading.
    pub fn grader(&self, secrets: &[u32]) -> Box<dyn Grader> {
        Box::new(Layout::new(self.game(), secrets.iter().map(|&secret| self.word(secret))))
    }

    /// Some `guesses`, letter by letter.
    pub fn columns_of(&self, guesses: &[Guess]) -> Columns {
        Columns::new(guesses.iter().map(|&guess| Word::from(guess)), self.game().length)
    }
}

impl Rule for Numbered {
    fn secrets(&self) -> &[Guess] {
        &self.secrets
    }

    fn guesses(&self) -> Vec<Guess> {
        self.legal_words().into_iter().map(Guess::from).collect()
    }

    fn kinds_of_feedback(&self) -> usize {
        self.game().win().0 as usize + 1
    }

    fn most_groups(&self) -> usize {
        match self.game().grading {
            Grading::Pegs => pegs::all(self.game().length).count(),
            _ => self.kinds_of_feedback(),
        }
    }

    fn feedback(&self, guess: Guess, secret: u32) -> Feedback {
        self.game().feedback(&guess.into(), &self.word(secret))
    }

    fn weights(&self) -> Option<&[u64]> {
        self.game().is_weighted().then_some(&self.weights)
    }

    fn reserved(&self) -> Vec<Guess> {
        let Some(pool) = &self.pool else { return Vec::new() };
        let is_outside = |&secret: &Guess| pool.binary_search(&secret.into()).is_err();
        self.secrets.iter().copied().filter(is_outside).collect()
    }
}
