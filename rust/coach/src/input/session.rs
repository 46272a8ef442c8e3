//! A game in progress, as a player enters it: turn by turn, or as a shared result.

use std::sync::Arc;

use super::lexicon::{Lexicon, Spell, boards_of};
use super::line::{Line, Reader};
use super::machine::{Machine, Source, State};
use super::paste::open_boards;
use super::tiles::{Palette, cleaned};
use super::tokens::tiles_in;
use crate::error::Error;
use crate::game::{Setting, check};
use crate::records::{Entered, Heading, Played};
use crate::wording::input as say;

/// The most lines in one text.
const MOST_LINES: usize = 5000;

/// A line that is refused changes nothing, unless it shows that the result being pasted is wrong.
/// That result is then left out whole, with a notice, since a part of it would be a false game.
#[derive(Debug, Clone)]
pub struct Session {
    setting: Arc<Setting>,
    machine: Machine,
    /// That of the last row which showed one.
    palette: Palette,
    /// What `undo` goes back to, the latest last.
    earlier: Vec<(Vec<Played>, Option<Heading>)>,
}

impl Session {
    /// A game at its start.
    pub fn new(setting: Arc<Setting>) -> Self {
        let machine = Machine { boards: boards_of(&setting), ..Machine::default() };
        Self { setting, machine, palette: Palette::default(), earlier: Vec::new() }
    }

    /// The game in some whole `text`. A word that is given twice was played twice.
    ///
    /// # Errors
    /// If any of it cannot be read.
    pub fn of(setting: Arc<Setting>, text: &str, spell: Spell) -> Result<Self, Error> {
        let mut session = Self::new(setting);
        session.read(&cleaned(text), Source::Text, spell)?;
        session.finish()?;
        Ok(session)
    }

    /// Goes on with another setting, as when a heading shows that the game was in hard mode.
    pub fn change_setting(&mut self, setting: Arc<Setting>) {
        self.setting = setting;
    }

    /// Takes some lines. Typed colours with no word are for the `suggested` one, and new colours for
    /// a word that was played correct that turn.
    ///
    /// # Errors
    /// If they cannot be read.
    pub fn enter(
        &mut self,
        text: &str,
        suggested: Option<&str>,
        spell: Spell,
    ) -> Result<(), Error> {
        let text = cleaned(text);
        let before = self.game()?;
        let mut next = self.clone();
        next.machine.notices.clear();
        let outcome = next.read(&text, Source::Prompt { suggested }, spell);
        if outcome.is_ok() {
            *self = next;
        } else if self.is_spoilt_by(&text, spell)? {
            self.machine.state = State::Spoilt;
            self.machine.notices = vec![say::PASTE_LEFT_OUT.into()];
        }
        let is_kept = self.earlier.last().is_some_and(|(turns, _)| *turns == before.turns);
        if self.game()?.turns != before.turns && !is_kept {
            let heading = before.heading.filter(|_| !before.turns.is_empty());
            self.earlier.push((before.turns, heading));
        }
        outcome
    }

    /// Checks that no more lines are needed to make sense of a pasted result.
    ///
    /// # Errors
    /// If it lacks some boards, or has no colours at all.
    pub fn finish(&self) -> Result<(), Error> {
        self.machine.finish()
    }

    /// Takes back half a turn if there is one, or else the last turn or correction.
    ///
    /// # Errors
    /// If nothing was entered.
    pub fn undo(&mut self) -> Result<(), Error> {
        let game = self.game()?;
        let is_half_done = !game.guesses.is_empty()
            || !game.feedback.is_empty()
            || matches!(self.machine.state, State::Spoilt)
            || self.finish().is_err();
        let (turns, heading) = if is_half_done {
            (game.turns, game.heading)
        } else {
            self.earlier.pop().ok_or_else(say::nothing_to_undo)?
        };
        self.machine =
            Machine { boards: self.machine.boards, turns, heading, ..Machine::default() };
        Ok(())
    }

    /// The heading of the result that the game came from, which may call for another setting.
    pub fn heading(&self) -> Option<Heading> {
        self.game().ok()?.heading
    }

    /// All that has been entered.
    ///
    /// # Errors
    /// If it is no game, which can be so only after a change of setting.
    pub fn entered(&self) -> Result<Entered, Error> {
        let mut game = self.game()?;
        game.notices.extend(check(&self.setting, &game.turns)?);
        game.prompt = self.prompt(&game)?;
        Ok(game)
    }

    fn game(&self) -> Result<Entered, Error> {
        Ok(self.machine.game()?.unwrap_or_else(|| self.machine.settled()))
    }

    fn read(&mut self, text: &str, source: Source, spell: Spell) -> Result<(), Error> {
        if text.lines().nth(MOST_LINES).is_some() {
            return Err(say::text_too_long());
        }
        let setting = self.setting.clone();
        let lexicon = Lexicon::new(&setting, spell);
        let tiles: Vec<String> =
            text.lines().filter_map(|line| tiles_in(line, lexicon.length)).collect();
        self.palette = tiles.iter().find_map(|row| Palette::shown_by(row)).unwrap_or(self.palette);
        for written in text.split('\n') {
            let reader = Reader {
                lexicon: &lexicon,
                wants_colours: !self.game()?.guesses.is_empty(),
                is_pasting: !tiles.is_empty() || !matches!(self.machine.state, State::Typing(_)),
                palette: self.palette,
            };
            for line in reader.read(written)? {
                let could_play = !matches!(line, Line::Blank | Line::Remark(_));
                self.machine.take(line, source)?;
                if could_play {
                    check(&self.setting, &self.game()?.turns)?;
                }
            }
        }
        Ok(())
    }

    /// Whether a refused `text` shows that the paste so far cannot be trusted. A bad row does,
    /// since the rows after it would be taken for earlier turns. So does a word after the win,
    /// since a remark may have been taken for a guess.
    fn is_spoilt_by(&self, text: &str, spell: Spell) -> Result<bool, Error> {
        let State::Pasting(paste) = &self.machine.state else { return Ok(false) };
        let lexicon = Lexicon::new(&self.setting, spell);
        let has_words_below = !paste.words.is_empty() && !self.machine.lacks_words(paste)?;
        if tiles_in(text, lexicon.length).is_some() {
            return Ok((paste.has_rows() || paste.title.is_some()) && !has_words_below);
        }
        let is_won = open_boards(&self.game()?.turns, lexicon.boards).is_empty();
        let reader = Reader {
            lexicon: &lexicon,
            wants_colours: false,
            is_pasting: true,
            palette: self.palette,
        };
        let is_words = matches!(reader.read(text).as_deref(), Ok([Line::Words(_)]));
        Ok(has_words_below && is_won && is_words)
    }

    fn prompt(&self, game: &Entered) -> Result<String, Error> {
        let boards = self.machine.boards;
        if self.machine.game()?.is_none() {
            return Ok(say::REST_OF_RESULT.to_owned());
        }
        let next = game.turns.len() + 1;
        Ok(match (game.guesses.first(), game.feedback.first()) {
            (Some(word), rows) => {
                let typed = rows.map_or(0, |rows| rows.split('/').count());
                match open_boards(&game.turns, boards).get(typed).filter(|_| boards > 1) {
                    Some(board) => say::ask_board(word, board + 1),
                    None => say::ask_colours(word),
                }
            }
            (None, Some(rows)) => say::ask_word(rows),
            (None, None) if self.finish().is_err() => say::ask_guess_again(next),
            (None, None) => say::ask_guess(next),
        })
    }
}
