//! A shared result in a file, and the search for its words among the lines below it.

use super::written::with_colours;
use crate::error::Error;
use crate::input::heading::Title;
use crate::input::lexicon::Lexicon;
use crate::input::paste::{Paste, wins};
use crate::input::tiles::{Rows, is_win};
use crate::records::Logged;
use crate::wording::files as say;

#[derive(Debug, Default)]
pub(super) struct Share {
    /// Its line, the date of its message, and any answer that is given in brackets.
    pub game: Logged,
    pub sender: String,
    /// Why one of its rows could not be read.
    pub fault: Option<Error>,
    paste: Paste,
    /// The latest lines of words below it. Some may be remarks, as `great start` is.
    below: Vec<Vec<String>>,
}

impl Share {
    pub fn new(game: Logged, sender: &str, title: Option<Title>) -> Self {
        let mut share = Self { game, sender: sender.to_owned(), ..Self::default() };
        share.paste.title = title;
        share
    }

    pub fn title(&self) -> Option<&Title> {
        self.paste.title.as_ref()
    }

    pub fn has_rows(&self) -> bool {
        self.paste.has_rows() || self.fault.is_some()
    }

    pub fn add_rows(&mut self, word: Option<String>, rows: Rows) {
        if rows.len() > 1 {
            self.fault = Some(say::several_boards());
        } else if let Err(error) = self.paste.add_rows(word, rows) {
            self.fault = Some(error);
        }
    }

    pub fn add_words(&mut self, words: Vec<String>) {
        if self.below.len() > self.wanted() {
            self.below.remove(0);
        }
        self.below.push(words);
    }

    pub fn is_won(&self) -> bool {
        self.paste.strips().next_back().is_some_and(|last| is_win(&last.rows[0]))
    }

    /// Whether its rows reach the end of the game.
    pub fn is_over(&self, lexicon: &Lexicon) -> bool {
        self.is_won() || lexicon.limit.is_some_and(|most| self.paste.strips().count() >= most)
    }

    /// Whether any words were offered for it.
    pub fn has_words(&self) -> bool {
        !self.below.is_empty() || self.paste.strips().any(|strip| strip.word.is_some())
    }

    /// Whether there are as many words as rows, be they right or wrong.
    pub fn has_enough_words(&self) -> bool {
        self.below.iter().map(Vec::len).sum::<usize>() >= self.wanted()
    }

    /// Whether it needs no more lines.
    pub fn is_complete(&self, lexicon: &Lexicon) -> bool {
        self.has_enough_words() && self.with_words(lexicon).is_ok()
    }

    /// The game with the latest lines of words that give its colours.
    pub fn with_words(&self, lexicon: &Lexicon) -> Result<Logged, Error> {
        let tail = |skipped: usize| self.with_these(lexicon, self.below[skipped..].concat());
        tail(0).or_else(|error| (1..=self.below.len()).find_map(|at| tail(at).ok()).ok_or(error))
    }

    /// The game as its colours alone, if they show how it ended.
    pub fn without_words(&self, lexicon: &Lexicon) -> Result<Logged, Error> {
        if !self.is_over(lexicon) && !self.title().is_some_and(|title| title.score.is_loss()) {
            return Err(say::stops_short(self.paste.strips().count()));
        }
        let feedback = self.paste.strips().map(|strip| strip.rows[0].clone()).collect();
        Ok(Logged { feedback, ..self.headed() })
    }

    /// A notice, if its rows contradict its score.
    pub fn contradiction(&self) -> Option<String> {
        let game = self.paste.game(&[], 1).ok()??;
        self.title()?.score.contradiction(&wins(&game, 1), self.paste.strips().count())
    }

    fn with_these(&self, lexicon: &Lexicon, words: Vec<String>) -> Result<Logged, Error> {
        let mut paste = self.paste.clone();
        paste.words = words;
        let mut entered = paste.game(&[], 1)?.unwrap_or_default();
        if !entered.feedback.is_empty() {
            return Err(say::rows_without_words(entered.feedback.len()));
        }
        let mut game = self.headed();
        game.secret = game.secret.or(entered.guesses.pop());
        with_colours(lexicon, game, entered.turns)
    }

    /// The puzzle's number gives its day better than a message does, which may be sent late.
    fn headed(&self) -> Logged {
        let heading = self.title().map(|title| title.heading.clone()).unwrap_or_default();
        let game = self.game.clone();
        Logged { date: heading.date.or(game.date), hard: heading.hard, ..game }
    }

    /// How many rows have no word beside them.
    fn wanted(&self) -> usize {
        self.paste.strips().filter(|strip| strip.word.is_none()).count()
    }
}
