//! A game against a hidden secret, judged as it goes.

use wordsieve_core::Watch;

use crate::error::Error;
use crate::game::objection;
use crate::records::Practice;
use crate::review::Reviewer;
use crate::wording::{self, practice as say};

impl Practice {
    /// Plays `guesses` against a `secret` that was drawn, and has the `reviewer` judge them.
    ///
    /// # Errors
    /// If the last is not a legal guess, or if stopped.
    pub fn play(
        reviewer: Reviewer,
        guesses: &[String],
        secret: &str,
        watch: &Watch,
    ) -> Result<Self, Error> {
        let setting = reviewer.adviser.setting();
        let answer = setting.word(secret)?;
        if !setting.start.is_candidate(&answer) {
            return Err(say::words_changed());
        }
        let mut position = setting.start.clone();
        let mut is_won = false;
        for (at, text) in guesses.iter().enumerate() {
            let is_last = at + 1 == guesses.len();
            if is_last && let Some(objection) = objection(setting, &position, text)? {
                return Err(Error::Refused(objection.message));
            }
            let guess = setting.word(text)?;
            position = position.after(&guess, setting.game().feedback(&guess, &answer));
            is_won = guess == answer;
        }
        let limit = setting.setup.limit;
        let ending = if is_won {
            Some(wording::game::solved(guesses.len(), limit))
        } else {
            wording::game::out_of_turns(guesses.len(), limit).map(|loss| say::reveal(&loss, secret))
        };
        Ok(Self {
            turns: reviewer.turns_so_far(guesses, secret, watch)?,
            left: wording::hints::words_left(&[setting.count(&position)]),
            ending,
        })
    }
}
