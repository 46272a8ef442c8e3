//! How each kind of rule gives, writes and reads its feedback.

use super::feedback::{Feedback, pegs};
use super::game::{Game, Grading};
use super::word::Word;
use crate::error::Error;

impl Game {
    /// What its feedback tells.
    pub fn grading(&self) -> &Grading {
        &self.grading
    }

    /// Whether feedback gives each letter a colour.
    pub fn has_tiles(&self) -> bool {
        matches!(self.grading, Grading::Tiles)
    }

    /// Whether its words are names, which have no letters.
    pub fn has_names(&self) -> bool {
        matches!(self.grading, Grading::Own(_))
    }

    /// The feedback for `guess` when the secret is `secret`, which must be one that it can grade.
    pub fn feedback(&self, guess: &Word, secret: &Word) -> Feedback {
        match &self.grading {
            Grading::Tiles => Feedback::of(self.rule, guess, secret, self.length),
            Grading::Pegs => pegs::of(guess, secret, self.length),
            Grading::Own(rule) => rule.feedback(guess, secret),
        }
    }

    /// The feedback for a guess that is the secret. No other has so high a number.
    pub fn win(&self) -> Feedback {
        match &self.grading {
            Grading::Tiles => Feedback::win(self.length),
            Grading::Pegs => pegs::win(self.length),
            Grading::Own(rule) => rule.win(),
        }
    }

    /// The one way in which we write that `feedback`.
    pub fn spell_feedback(&self, feedback: Feedback) -> String {
        match &self.grading {
            Grading::Tiles => feedback.spell(self.length),
            Grading::Pegs => pegs::spell(feedback, self.length),
            Grading::Own(rule) => rule.spell(feedback).to_owned(),
        }
    }

    /// Reads the feedback for `guess`.
    ///
    /// # Errors
    /// If `text` is no feedback under this rule.
    pub fn read_feedback(&self, guess: &Word, text: &str) -> Result<Feedback, Error> {
        let length = self.length;
        match &self.grading {
            Grading::Tiles => Feedback::parse(text, length),
            Grading::Pegs => {
                pegs::read(text, length).ok_or_else(|| Error::BadPegs { text: text.into(), length })
            }
            Grading::Own(rule) => rule.read(guess, text).ok_or_else(|| Error::UnknownFeedback {
                text: text.into(),
                example: rule.example().into(),
            }),
        }
    }
}
