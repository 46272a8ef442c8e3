//! Rating one move against the best of all guesses, for judging other players and openers.

use std::sync::Arc;

use wordsieve_core::Watch;

use super::clues::ignored;
use super::scale::Scale;
use crate::advice::planning::{Ground, Outlooks, Solvers, Spot, Strategist};
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::{Replay, Setting};
use crate::records::{Outlook, Played};
use crate::wording::review as say;

/// Rates moves in one game. Unlike advice, it allows every word.
#[derive(Debug)]
pub struct Referee {
    strategist: Strategist,
    outlooks: Outlooks,
}

impl Referee {
    /// A referee that has worked out nothing yet.
    pub fn new(setting: Arc<Setting>) -> Self {
        Self { strategist: Strategist::new(setting), outlooks: Outlooks::default() }
    }

    /// What `guess` costs against the best of all guesses after `turns`, as a review counts it.
    ///
    /// # Errors
    /// If the turns cannot be read or leave no word, if nothing can be proven, or if stopped.
    pub fn given_away(&self, turns: &[Played], guess: &str, watch: &Watch) -> Result<f64, Error> {
        let setting = &*self.strategist.setting;
        let history = &Replay::of(setting, turns)?.histories[0];
        let guess = setting.word(guess)?;
        let scope = setting.beliefs.scope(&setting.after(history));
        if scope.is_empty() {
            return Err(say::no_word_fits());
        }
        let best = self.strategist.proofs.best(setting, history, Vocabulary::Any, watch)?;
        let theirs =
            self.strategist.proofs.rating(setting, history, guess, Vocabulary::Any, watch)?;
        let scale = Scale::with_turns_left(setting.turns_to_plan(history.len()));
        Ok(scale.cost(theirs.outcome, best.outcome, scope.weight()))
    }

    /// How the games end with best play after `turns`, and so many others that were `wasted`. With
    /// a `guess`, there is an outlook for each feedback that it can draw, and otherwise just one.
    ///
    /// # Errors
    /// If the turns cannot be read or leave no word, or if stopped.
    pub fn outlooks(
        &self,
        turns: &[Played],
        wasted: usize,
        guess: Option<&str>,
        watch: &Watch,
    ) -> Result<Vec<Outlook>, Error> {
        let setting = &*self.strategist.setting;
        let replay = Replay::of(setting, turns)?;
        if replay.is_stuck() {
            return Err(say::no_word_fits());
        }
        let spot = Spot { history: &replay.histories[0], wasted };
        match guess {
            Some(guess) => self.outlooks.after(setting, spot, &setting.word(guess)?, watch),
            None => Ok(vec![self.outlooks.at(&self.strategist, spot, watch)?]),
        }
    }

    /// Each clue of `turns` that `guess` breaks, in words.
    ///
    /// # Errors
    /// If a word or a feedback cannot be read.
    pub fn ignored(&self, turns: &[Played], guess: &str) -> Result<Vec<String>, Error> {
        let setting = &*self.strategist.setting;
        let history = &Replay::of(setting, turns)?.histories[0];
        Ok(ignored(setting.game(), history, &setting.word(guess)?))
    }

    /// The mean guesses of a plan that opens with `word`, as the ranks of openers count them.
    /// `None` if it is no legal guess, or no plan was found to win every game in time.
    ///
    /// # Errors
    /// If it has the wrong length, or if stopped.
    pub fn opener_cost(&self, word: &str, watch: &Watch) -> Result<Option<f64>, Error> {
        let setting = &*self.strategist.setting;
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
