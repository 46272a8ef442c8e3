//! Rating one move against the best of all guesses, for judging other players and openers.

use std::sync::Arc;

use wordsieve_core::Watch;

use super::scale::Scale;
use crate::advice::planning::{Ground, Proofs, Solvers};
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::{Replay, Setting};
use crate::records::Played;
use crate::wording::review as say;

/// Rates moves in one game. Unlike advice, it allows every word and takes all the time it needs.
#[derive(Debug)]
pub struct Referee {
    setting: Arc<Setting>,
    proofs: Proofs,
}

impl Referee {
    /// A referee that has worked out nothing yet.
    pub fn new(setting: Arc<Setting>) -> Self {
        Self { setting, proofs: Proofs::default() }
    }

    /// What `guess` costs against the best of all guesses after `turns`, as a review counts it.
    ///
    /// # Errors
    /// If the turns cannot be read or leave no word, if nothing can be proven, or if stopped.
    pub fn given_away(&self, turns: &[Played], guess: &str, watch: &Watch) -> Result<f64, Error> {
        let setting = &*self.setting;
        let history = &Replay::of(setting, turns)?.histories[0];
        let guess = setting.word(guess)?;
        let scope = setting.beliefs.scope(&setting.after(history));
        if scope.is_empty() {
            return Err(say::no_word_fits());
        }
        let best = self.proofs.best(setting, history, Vocabulary::Any, watch)?;
        let theirs = self.proofs.rating(setting, history, guess, Vocabulary::Any, watch)?;
        let scale = Scale::with_turns_left(setting.turns_to_plan(history.len()));
        Ok(scale.cost(theirs.outcome, best.outcome, scope.weight()))
    }

    /// The mean guesses of a plan that opens with `word`, as the ranks of openers count them.
    /// `None` if it is no legal guess, or no plan was found to win every game in time.
    ///
    /// # Errors
    /// If it has the wrong length, or if stopped.
    pub fn opener_cost(&self, word: &str, watch: &Watch) -> Result<Option<f64>, Error> {
        let setting = &*self.setting;
        let word = setting.word(word)?;
        if !setting.game().allows(&word) {
            return Ok(None);
        }
        let scope = setting.beliefs.scope(&setting.start);
        let ground = Ground::new(&scope, None, setting.setup.limit);
        let guesses = Solvers::new(&ground, watch).planned(&word)?;
        Ok(guesses.map(|guesses| guesses as f64 / scope.weight() as f64))
    }
}
