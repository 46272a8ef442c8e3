//! The states of a game in progress, and what each kind of line does to them.
//!
//! | state | a row of tiles | words | typed colours |
//! |---|---|---|---|
//! | `Typing` | is a turn if its word is known, or else begins a paste | wait for colours | make a turn |
//! | `Pasting` | joins the paste | go with its rows | end the paste, and make a turn |
//! | `Spoilt` | is refused | as in `Typing` | as in `Typing` |

use std::mem::take;

use wordsieve_core::LONGEST_GAME;

use super::heading::Title;
use super::line::Line;
use super::paste::{Paste, open_boards};
use super::tiles::Rows;
use crate::error::Error;
use crate::records::{Entered, Heading, Played};
use crate::wording::input as say;

#[derive(Clone, Debug)]
pub(super) enum State {
    Typing(Half),
    /// A result is coming in. Its turns are not settled, since a later line may change them.
    Pasting(Paste),
    /// A result was refused, and the rest of it may still come.
    Spoilt,
}

impl Default for State {
    fn default() -> Self {
        Self::Typing(Half::default())
    }
}

/// Typed words that wait for their colours, and the rows of the next turn so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Half {
    pub words: Vec<String>,
    pub rows: Rows,
}

/// Where the lines come from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    /// A whole text, which must make sense as it stands.
    Text,
    /// A player, who may change their mind. Colours with no word are for the `suggested` one.
    Prompt { suggested: Option<&'a str> },
}

/// After an error it is in no state to go on, so a caller works on a copy.
#[derive(Clone, Debug, Default)]
pub(super) struct Machine {
    pub boards: usize,
    /// The turns that no paste can change any more, and the heading that came with them.
    pub turns: Vec<Played>,
    pub heading: Option<Heading>,
    pub state: State,
    /// What was skipped or left out.
    pub notices: Vec<String>,
}

impl Machine {
    pub fn take(&mut self, line: Line, source: Source) -> Result<(), Error> {
        if let Line::Remark(Some(notice)) = &line {
            self.notices.push(notice.clone());
        }
        self.state = match take(&mut self.state) {
            State::Typing(half) => self.while_typing(half, line, source)?,
            State::Pasting(paste) => self.while_pasting(paste, line, source)?,
            State::Spoilt => self.while_spoilt(line, source)?,
        };
        Ok(())
    }

    /// All that has been entered, but for the prompt; `None` while a paste lacks some boards.
    pub fn game(&self) -> Result<Option<Entered>, Error> {
        let mut game = self.settled();
        match &self.state {
            State::Typing(Half { words, rows }) => {
                game.guesses.clone_from(words);
                game.feedback.extend((!rows.is_empty()).then(|| rows.join("/")));
            }
            State::Pasting(paste) => {
                let Some(pasted) = self.pasted(paste)? else { return Ok(None) };
                game = pasted;
            }
            State::Spoilt => {}
        }
        Ok(Some(game))
    }

    /// The game without whatever is half typed or being pasted.
    pub fn settled(&self) -> Entered {
        Entered {
            turns: self.turns.clone(),
            heading: self.heading.clone(),
            notices: self.notices.clone(),
            ..Entered::default()
        }
    }

    /// Checks that a paste needs no more lines.
    pub fn finish(&self) -> Result<(), Error> {
        let State::Pasting(paste) = &self.state else { return Ok(()) };
        let is_lone_title = paste.title.is_some() && self.turns.is_empty();
        if !paste.has_rows() && (paste.has_tally || is_lone_title) {
            return Err(Error::Refused(say::NO_COLOURS.into()));
        }
        self.whole(paste).map(drop)
    }

    fn while_typing(&mut self, mut half: Half, line: Line, source: Source) -> Result<State, Error> {
        match line {
            Line::Blank => Ok(State::Typing(half)),
            Line::Remark(_) if !half.rows.is_empty() => Ok(State::Typing(half)),
            Line::Words(words) => {
                half.words.extend(words);
                self.pair(half, source)
            }
            Line::Typed(Some(word), rows) => self.whole_turn(&half, word, &rows, source),
            Line::Typed(None, rows) => self.colours(half, rows, source),
            Line::Tiles(Some(word), rows) if rows.len() <= self.open() => {
                self.whole_turn(&half, word, &rows, source)
            }
            Line::Tiles(None, rows) if half.words.len() == 1 && rows.len() <= self.open() => {
                self.colours(half, rows, source)
            }
            Line::Remark(_) | Line::Tally | Line::Heading(_) | Line::Tiles(..) => {
                self.while_pasting(begin_paste(half)?, line, source)
            }
        }
    }

    fn while_pasting(
        &mut self,
        mut paste: Paste,
        line: Line,
        source: Source,
    ) -> Result<State, Error> {
        match line {
            Line::Blank | Line::Remark(_) => paste.add_gap(),
            Line::Tally => {
                paste.has_tally = true;
                paste.add_gap();
            }
            Line::Heading(title) => return self.heading(paste, title, source),
            Line::Tiles(word, rows) => paste.add_rows(word, rows)?,
            Line::Words(words) if !paste.has_rows() || self.lacks_words(&paste)? => {
                self.whole(&paste)?;
                paste.words.extend(words);
                paste.add_gap();
            }
            Line::Typed(None, rows) if !has_suggestion(source) && self.lacks_words(&paste)? => {
                paste.add_rows(None, rows)?;
            }
            Line::Words(_) | Line::Typed(..) => {
                let half = self.settle(&paste, source)?;
                if matches!(line, Line::Words(_)) && self.open() == 0 {
                    return Err(say::more_words_than_rows());
                }
                return self.while_typing(half, line, source);
            }
        }
        Ok(State::Pasting(paste))
    }

    fn while_spoilt(&mut self, line: Line, source: Source) -> Result<State, Error> {
        match line {
            Line::Blank | Line::Remark(_) | Line::Tally => Ok(State::Spoilt),
            Line::Tiles(..) => Err(say::row_after_refusal()),
            _ => self.while_typing(Half::default(), line, source),
        }
    }

    /// A score begins a new result, unless the last one still waits for its words.
    fn heading(&mut self, mut paste: Paste, title: Title, source: Source) -> Result<State, Error> {
        if self.lacks_words(&paste)? {
            paste.add_gap();
            return Ok(State::Pasting(paste));
        }
        if paste.has_rows() {
            paste = begin_paste(self.settle(&paste, source)?)?;
        }
        paste.title = Some(title);
        Ok(State::Pasting(paste))
    }

    /// A word with its colours takes the place of any half of a turn.
    fn whole_turn(
        &mut self,
        half: &Half,
        word: String,
        rows: &Rows,
        source: Source,
    ) -> Result<State, Error> {
        if half.words != [word.as_str()] {
            self.leave_out(&half.words, 0, source)?;
        }
        self.leave_out(&[], half.rows.len(), source)?;
        self.play(word, rows, source);
        Ok(State::default())
    }

    /// Colours with no word are for the word that waits, or else for the suggestion.
    fn colours(&mut self, mut half: Half, rows: Rows, source: Source) -> Result<State, Error> {
        if let Source::Prompt { suggested } = source {
            // A player who types a second word before any colours has thought better of the first.
            let meant = half.words.pop().or(suggested.map(str::to_owned));
            self.leave_out(&half.words, 0, source)?;
            half.words = Vec::from_iter(meant);
        }
        if half.words.is_empty() && !half.rows.is_empty() && half.rows.len() >= self.open() {
            // Colours that run ahead of their words wait as a pasted result does.
            return self.while_pasting(begin_paste(half)?, Line::Tiles(None, rows), source);
        }
        half.rows.extend(rows);
        self.pair(half, source)
    }

    /// Plays the first word that waits, if all its rows are there.
    fn pair(&mut self, mut half: Half, source: Source) -> Result<State, Error> {
        if half.words.len() > LONGEST_GAME {
            return Err(say::too_many_guesses());
        }
        if !half.words.is_empty() && half.rows.len() >= self.open().max(1) {
            self.play(half.words.remove(0), &take(&mut half.rows), source);
        }
        Ok(State::Typing(half))
    }

    /// At the prompt, new colours for a word that was played correct that turn.
    fn play(&mut self, guess: String, rows: &Rows, source: Source) {
        let feedback = rows.join("/");
        let earlier = self.turns.iter_mut().find(|turn| turn.guess == guess);
        match (source, earlier) {
            (Source::Prompt { .. }, Some(turn)) => turn.feedback = feedback,
            _ => self.turns.push(Played { guess, feedback }),
        }
    }

    /// Ends a paste: keeps its whole turns, and returns its words that still wait for colours.
    fn settle(&mut self, paste: &Paste, source: Source) -> Result<Half, Error> {
        let Some(game) = self.pasted(paste)? else {
            self.leave_out(&paste.words, paste.strips().count(), source)?;
            return Ok(Half::default());
        };
        self.turns = game.turns;
        self.heading = game.heading;
        self.notices = game.notices;
        if paste.has_tally && !paste.has_rows() {
            self.notices.push(say::NO_COLOURS.into());
        }
        self.leave_out(&[], game.feedback.len(), source)?;
        Ok(Half { words: game.guesses, rows: Vec::new() })
    }

    /// The one way to give up `words` that have no colours, or so many `rows` that have no word.
    fn leave_out(&mut self, words: &[String], rows: usize, source: Source) -> Result<(), Error> {
        let cause = match (words, rows) {
            ([], 0) => return Ok(()),
            (_, 0) => say::no_colours_for(words),
            _ => say::no_word_for(rows),
        };
        if let Source::Text = source {
            return Err(say::half_refused(&cause));
        }
        self.notices.push(say::half_left_out(&cause));
        Ok(())
    }

    fn pasted(&self, paste: &Paste) -> Result<Option<Entered>, Error> {
        let Some(mut game) = paste.game(&self.turns, self.boards)? else { return Ok(None) };
        game.heading = game.heading.or(self.heading.clone());
        game.notices.extend_from_slice(&self.notices);
        if paste.is_new_game() && !self.turns.is_empty() {
            game.notices.push(say::new_game(self.turns.len()));
        }
        Ok(Some(game))
    }

    /// The game in a paste that must have all its boards by now.
    fn whole(&self, paste: &Paste) -> Result<Entered, Error> {
        self.pasted(paste)?.ok_or_else(|| say::lacks_boards(self.boards))
    }

    /// Whether some rows of a paste have no word yet.
    pub fn lacks_words(&self, paste: &Paste) -> Result<bool, Error> {
        Ok(self.pasted(paste)?.is_none_or(|game| !game.feedback.is_empty()))
    }

    fn open(&self) -> usize {
        open_boards(&self.turns, self.boards).len()
    }
}

/// A paste that begins with what was half typed.
fn begin_paste(half: Half) -> Result<Paste, Error> {
    let mut paste = Paste::default();
    paste.words = half.words;
    if !half.rows.is_empty() {
        paste.add_rows(None, half.rows)?;
    }
    Ok(paste)
}

fn has_suggestion(source: Source) -> bool {
    matches!(source, Source::Prompt { suggested: Some(_) })
}
