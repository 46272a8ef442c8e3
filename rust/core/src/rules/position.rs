//! A game after some guesses.

use std::sync::Arc;

use super::feedback::Feedback;
use super::game::Game;
use super::hints::{Demand, Hints};
use super::word::Word;
use crate::limits::MAX_LENGTH;

/// The candidates left, and what hard mode demands of the next guess.
#[derive(Debug, Clone)]
pub struct Position {
    pub(crate) game: Arc<Game>,
    /// Indices into the game's secrets, ascending.
    pub(crate) candidates: Vec<u32>,
    pub(crate) hints: Hints,
}

impl Position {
    /// The position before the first guess.
    pub fn start(game: Arc<Game>) -> Self {
        let candidates = (0..game.secrets.len() as u32).collect();
        Self { game, candidates, hints: Hints::NONE }
    }

    /// The game that this is a position of.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The secrets still possible, in alphabetical order.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &Word> {
        self.candidates.iter().map(|&index| &self.game.secrets[index as usize])
    }

    /// How many candidates it has.
    pub fn size(&self) -> usize {
        self.candidates.len()
    }

    /// Whether no secret fits.
    pub fn is_empty(&self) -> bool {
        self.candidates.is_empty()
    }

    /// Whether `word` may still be the secret.
    pub fn is_candidate(&self, word: &Word) -> bool {
        self.weight_of(word).is_some()
    }

    /// The weight of all its candidates.
    pub fn weight(&self) -> u64 {
        self.weights().sum()
    }

    /// The listed guesses that hard or strict mode allows here, in order.
    pub fn legal_guesses(&self) -> Vec<Word> {
        self.game.legal_guesses(&self.hints)
    }

    /// The greens and the revealed letters that hard mode demands, as bytes to make a key of.
    pub fn hint_bytes(&self) -> [[u8; MAX_LENGTH]; 2] {
        self.hints.bytes()
    }

    /// This position with the candidates of all `others` in place of its own.
    #[must_use]
    pub(crate) fn with_all_of<'a>(&self, others: impl Iterator<Item = &'a Self>) -> Self {
        let mut candidates: Vec<u32> =
            others.flat_map(|other| other.candidates.iter().copied()).collect();
        candidates.sort_unstable();
        candidates.dedup();
        Self { game: self.game.clone(), candidates, hints: self.hints.clone() }
    }

    /// The weight of each candidate.
    pub fn weights(&self) -> impl Iterator<Item = u64> {
        self.candidates.iter().map(|&secret| self.game.weight(secret))
    }

    /// The weight of `word` if it is a candidate.
    pub fn weight_of(&self, word: &Word) -> Option<u64> {
        let at = self
            .candidates
            .binary_search_by(|&secret| self.game.secrets[secret as usize].cmp(word));
        at.ok().map(|at| self.game.weight(self.candidates[at]))
    }

    /// This position with just some of its candidates, chosen by their words and weights.
    #[must_use]
    pub fn keeping(&self, keep: impl Fn(&Word, u64) -> bool) -> Self {
        let kept =
            |&secret: &u32| keep(&self.game.secrets[secret as usize], self.game.weight(secret));
        Self { candidates: self.candidates.iter().copied().filter(kept).collect(), ..self.clone() }
    }

    /// This position with at most so many candidates, evenly spaced.
    #[must_use]
    pub fn thinned(&self, most: usize) -> Self {
        let step = self.candidates.len().div_ceil(most).max(1);
        Self { candidates: self.candidates.iter().copied().step_by(step).collect(), ..self.clone() }
    }

    /// This position without its least likely candidates, which have under a hundredth of its
    /// weight between them.
    pub(crate) fn likely(&self) -> Self {
        let mut weights: Vec<u64> = self.weights().collect();
        weights.sort_unstable();
        let mut spare = weights.iter().sum::<u64>() / 100;
        let least = weights
            .into_iter()
            .find(|&weight| spare.checked_sub(weight).map(|left| spare = left).is_none());
        self.keeping(|_, weight| Some(weight) >= least)
    }

    /// The position after one more guess. It has no candidates if the feedback fits none.
    #[must_use]
    pub fn after(&self, guess: &Word, feedback: Feedback) -> Self {
        let fitting = self.game.secrets_fitting(guess, feedback);
        let kept = self.candidates.iter().filter(|&&index| fitting.contains(index as usize));
        self.child(guess, feedback, kept.copied().collect())
    }

    /// The position after one more guess, whose `candidates` are already known.
    pub(crate) fn child(&self, guess: &Word, feedback: Feedback, candidates: Vec<u32>) -> Self {
        let hints = self.game.hints_after(&self.hints, guess, feedback);
        Self { game: self.game.clone(), candidates, hints }
    }

    /// The demand of hard or strict mode that `guess` does not meet, in words, if there is one.
    pub fn breach(&self, guess: &Word) -> Option<String> {
        let spell = |letter| self.game.alphabet.letter(letter);
        let game = &*self.game;
        let length = self.game.length;
        let Some(demand) = self.hints.breach(guess, length) else {
            let turn = game.misfit(&self.hints, guess)?;
            return Some(format!(
                "it does not fit {}={}",
                game.spell(&turn.guess),
                game.spell_feedback(turn.feedback)
            ));
        };
        Some(match demand {
            Demand::Place { at, letter } => {
                format!("letter {} must be '{}'", at + 1, spell(letter))
            }
            Demand::Copies { letter, least: 1 } => format!("it must contain '{}'", spell(letter)),
            Demand::Copies { letter, least } => {
                format!("it must contain '{}' {least} times", spell(letter))
            }
        })
    }
}
