//! The boards after some turns.

use wordsieve_core::{Boards, Feedback, Word};

use super::setting::Setting;
use crate::error::Error;
use crate::records::Played;

pub(crate) struct Replay {
    pub boards: Boards,
    /// Each board's own turns, up to its win.
    pub histories: Vec<Vec<(Word, Feedback)>>,
}

impl Replay {
    /// Plays `turns`, legal or not, until every board is won.
    pub fn of(setting: &Setting, turns: &[Played]) -> Result<Self, Error> {
        let mut replay = Self::start(setting)?;
        for turn in turns {
            replay.play(setting, turn)?;
        }
        Ok(replay)
    }

    pub fn start(setting: &Setting) -> Result<Self, Error> {
        let boards = Boards::start(&setting.start, setting.setup.boards)?;
        Ok(Self { boards, histories: vec![Vec::new(); setting.setup.boards] })
    }

    /// A turn after the last win is read, but changes nothing.
    pub fn play(&mut self, setting: &Setting, turn: &Played) -> Result<(), Error> {
        let guess = setting.word(&turn.guess)?;
        // A user's own rule has one board, and may use any mark in its feedback.
        let parts_rows = |mark| mark == '/' && !setting.game().has_names();
        let mut rows = Vec::new();
        for row in turn.feedback.split(parts_rows) {
            rows.push(setting.game().read_feedback(&guess, row)?);
        }
        for ((number, _), &row) in self.boards.open().zip(&rows) {
            self.histories[number].push((guess, row));
        }
        if self.boards.open().next().is_some() {
            self.boards = self.boards.after(&guess, &rows)?;
        }
        Ok(())
    }

    /// Whether some board has no word that fits.
    pub fn is_stuck(&self) -> bool {
        !self.boards.stuck().is_empty()
    }
}
