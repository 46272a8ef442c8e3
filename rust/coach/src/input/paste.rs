//! A shared result, gathered a line at a time, and its rows paired with their words.

use super::grid::{self, Paragraph, Strip};
use super::heading::Title;
use super::tiles::{Rows, is_win};
use crate::error::Error;
use crate::records::{Entered, Played};
use crate::wording::input as say;

/// The most lines of tiles in one result: those of 32 boards, one below another.
const MOST_LINES: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(super) struct Paste {
    pub title: Option<Title>,
    /// Whether it gives its boards' scores in keycap digits.
    pub has_tally: bool,
    /// The words that stand above or below the rows.
    pub words: Vec<String>,
    paragraphs: Vec<Paragraph>,
    is_after_gap: bool,
}

impl Paste {
    pub fn add_rows(&mut self, word: Option<String>, rows: Rows) -> Result<(), Error> {
        if self.strips().count() >= MOST_LINES {
            return Err(say::result_too_long());
        }
        let strip = Strip { word, rows };
        match self.paragraphs.last_mut() {
            Some(paragraph) if !self.is_after_gap => paragraph.push(strip),
            _ => self.paragraphs.push(vec![strip]),
        }
        self.is_after_gap = false;
        Ok(())
    }

    pub fn add_gap(&mut self) {
        self.is_after_gap = true;
    }

    pub fn strips(&self) -> impl DoubleEndedIterator<Item = &Strip> {
        self.paragraphs.iter().flatten()
    }

    pub fn has_rows(&self) -> bool {
        !self.paragraphs.is_empty()
    }

    /// Whether it is a game of its own. Rows with no heading go on from the turns before them.
    pub fn is_new_game(&self) -> bool {
        self.title.is_some() && self.has_rows()
    }

    /// The game that it makes after the turns `before`; `None` if some boards have yet to come.
    pub fn game(&self, before: &[Played], boards: usize) -> Result<Option<Entered>, Error> {
        let mut game = Entered::default();
        if !self.is_new_game() {
            game.turns = before.to_vec();
        }
        let won: Vec<bool> = wins(&game, boards).iter().map(Option::is_some).collect();
        let Some(strips) = grid::turns(&self.paragraphs, &won)? else { return Ok(None) };
        let count = strips.len();
        let mut words = self.words.iter().cloned();
        for Strip { word, rows } in strips {
            let feedback = rows.join("/");
            match word.or_else(|| words.next()) {
                Some(guess) if game.feedback.is_empty() => {
                    game.turns.push(Played { guess, feedback });
                }
                Some(guess) => {
                    game.notices.push(say::word_waits(&guess));
                    game.feedback.push(feedback);
                }
                None => game.feedback.push(feedback),
            }
        }
        game.guesses.extend(words);
        if let Some(title) = self.title.as_ref().filter(|_| self.has_rows()) {
            game.heading = Some(title.heading.clone());
            game.notices.extend(title.score.contradiction(&wins(&game, boards), count));
        }
        Ok(Some(game))
    }
}

/// The turn at which each board is won, counted from 1, whether or not the rows have their words.
pub(super) fn wins(game: &Entered, boards: usize) -> Vec<Option<usize>> {
    let mut wins = vec![None; boards];
    let played = game.turns.iter().map(|turn| &turn.feedback);
    for (turn, feedback) in (1..).zip(played.chain(&game.feedback)) {
        let open = wins.iter_mut().filter(|win| win.is_none());
        for (win, row) in open.zip(feedback.split('/')) {
            *win = is_win(row).then_some(turn);
        }
    }
    wins
}

/// The boards that are not won after some `turns`, counted from 0.
pub(super) fn open_boards(turns: &[Played], boards: usize) -> Vec<usize> {
    let wins = wins(&Entered { turns: turns.to_vec(), ..Entered::default() }, boards);
    (0..boards).filter(|&board| wins[board].is_none()).collect()
}
