//! The game against one secret, and our advice at each of its turns.

use wordsieve_core::{Feedback, LONGEST_GAME, Position, Watch, Word};

use super::scale::Scale;
use crate::advice::planning::{Rating, Shortlist, Strategist, Wishes};
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::Setting;

/// The player's guess and the best one, rated for the same secrets.
pub(super) struct Comparison {
    pub theirs: Rating,
    pub ours: Rating,
    /// The words in scope.
    pub scope: Position,
}

pub(super) struct Playthrough<'a> {
    pub strategist: &'a Strategist,
    /// One of the strategist's secrets.
    pub secret: Word,
    pub vocabulary: Vocabulary,
    /// Whether every rating is to be proven.
    pub is_exact: bool,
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

    /// Sets `guess` beside the best that could follow those `before` it.
    pub fn compare(&self, before: &[Word], guess: Word) -> Result<Comparison, Error> {
        let scope = self.scope(before);
        if !self.is_exact {
            let shortlist = self.shortlist(before, &[guess])?;
            let ours = shortlist.best().clone();
            return Ok(Comparison { theirs: shortlist.tried[0].clone(), ours, scope });
        }
        let Strategist { proofs, setting, .. } = self.strategist;
        let history = self.history(before);
        let theirs = proofs.rating(setting, &history, guess, self.vocabulary, self.watch)?;
        Ok(Comparison { theirs, ours: self.best(before)?, scope })
    }

    /// The best guess after `guesses`.
    pub fn best(&self, guesses: &[Word]) -> Result<Rating, Error> {
        let Strategist { proofs, setting, .. } = self.strategist;
        if self.is_exact {
            return proofs.best(setting, &self.history(guesses), self.vocabulary, self.watch);
        }
        Ok(self.shortlist(guesses, &[])?.best().clone())
    }

    /// The words that are planned for after `guesses`.
    pub fn scope(&self, guesses: &[Word]) -> Position {
        self.setting().beliefs.scope(&self.after(guesses))
    }

    /// The game of someone who always takes our first suggestion.
    pub fn our_game(&self) -> Result<Vec<Word>, Error> {
        let mut ours = Vec::new();
        while ours.last() != Some(&self.secret) && ours.len() < LONGEST_GAME {
            ours.push(self.shortlist(&ours, &[])?.best().word);
        }
        Ok(ours)
    }

    pub fn history(&self, guesses: &[Word]) -> Vec<(Word, Feedback)> {
        guesses.iter().map(|guess| (*guess, self.feedback(guess))).collect()
    }

    /// Our advice after `guesses`, and the ratings of those that are `tried`.
    fn shortlist(&self, guesses: &[Word], tried: &[Word]) -> Result<Shortlist, Error> {
        let wishes = Wishes { top: 0, vocabulary: self.vocabulary, exact: false, tried };
        self.strategist.shortlist(&self.history(guesses), wishes, self.watch)
    }
}
