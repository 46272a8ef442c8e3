//! The game against one secret, and our advice at each of its turns.

use wordsieve_core::{Feedback, Position, Watch, Word};

use super::scale::Scale;
use crate::advice::planning::{Shortlist, Strategist, Wishes};
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::Setting;

pub(super) struct Playthrough<'a> {
    pub strategist: &'a Strategist,
    /// One of the strategist's secrets.
    pub secret: Word,
    pub vocabulary: Vocabulary,
    pub watch: &'a Watch,
}

impl Playthrough<'_> {
    pub fn setting(&self) -> &Setting {
        &self.strategist.setting
    }

    pub fn feedback(&self, guess: &Word) -> Feedback {
        self.setting().game().feedback(guess, &self.secret)
    }

    /// That feedback as it is written.
    pub fn row(&self, guess: &Word) -> String {
        self.setting().game().spell_feedback(self.feedback(guess))
    }

    pub fn after(&self, guesses: &[Word]) -> Position {
        self.setting().after(&self.history(guesses))
    }

    /// That of the turn after `guesses`.
    pub fn scale(&self, guesses: &[Word]) -> Scale {
        Scale::with_turns_left(self.setting().turns_left(guesses.len()))
    }

    /// Our best guess after `guesses`, and the ratings of those that are `tried`.
    pub fn shortlist(&self, guesses: &[Word], tried: &[Word]) -> Result<Shortlist, Error> {
        let wishes = Wishes { top: 0, vocabulary: self.vocabulary, exact: false, tried };
        self.strategist.shortlist(&self.history(guesses), wishes, self.watch)
    }

    /// What we would play after `guesses`, unprompted.
    pub fn our_guess(&self, guesses: &[Word]) -> Result<Word, Error> {
        Ok(self.shortlist(guesses, &[])?.best().word)
    }

    fn history(&self, guesses: &[Word]) -> Vec<(Word, Feedback)> {
        guesses.iter().map(|guess| (*guess, self.feedback(guess))).collect()
    }
}
