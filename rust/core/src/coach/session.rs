//! A game in progress, as a player enters it: turn by turn, or as a shared result.

use std::sync::Arc;

use super::layout::{self, unreadable};
use super::notation::{Line, Notation, Rows, Spell, is_square, with_squares};
use super::records::{Entered, Heading, Played};
use super::setting::Coach;
use super::wording::{counted, upper};
use crate::error::Error;
use crate::rules::Feedback;

/// The most lines that can wait to be understood.
const MOST_LINES: usize = 2000;

/// A line that is refused changes nothing, except that a pasted result is dropped whole.
#[derive(Debug, Clone)]
pub struct Session {
    coach: Arc<Coach>,
    /// The turns that later lines cannot change.
    settled: Vec<Played>,
    /// A result that is being pasted, and its words. It is read again, whole, after every line.
    pasted: Vec<Line>,
    /// Whether the rest of a result that was refused is still coming.
    is_skipping: bool,
    /// Typed words that wait for colours, and the rows that were typed so far.
    words: Vec<String>,
    rows: Rows,
    heading: Option<Heading>,
    earlier: Vec<Vec<Played>>,
}

impl Session {
    /// A game at its start.
    pub fn new(coach: Arc<Coach>) -> Self {
        let (settled, pasted, words, rows, earlier) = Default::default();
        Self { coach, settled, pasted, is_skipping: false, words, rows, heading: None, earlier }
    }

    /// The game in some whole `text`. A word that is given twice was played twice.
    ///
    /// # Errors
    /// If any of it cannot be read.
    pub fn of(coach: Arc<Coach>, text: &str, spell: Spell) -> Result<Self, Error> {
        let mut session = Self::new(coach);
        let text = with_squares(text);
        for line in text.lines() {
            for line in session.read(line, text.contains(is_square), spell)? {
                session.take(line, None, false)?;
            }
        }
        session.finish()?;
        Ok(session)
    }

    /// Goes on with another coach, as when a heading shows that the game was in hard mode.
    pub fn change_coach(&mut self, coach: Arc<Coach>) {
        self.coach = coach;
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
        let before = self.entered()?.turns;
        let (text, mut next) = (with_squares(text), self.clone());
        let outcome = text.split('\n').try_for_each(|line| {
            let lines = next.read(line, text.contains(is_square), spell)?;
            lines.into_iter().try_for_each(|line| next.take(line, suggested, true))
        });
        match outcome {
            Ok(()) => *self = next,
            Err(_)
                if !self.pasted.is_empty()
                    && (text.contains(is_square)
                        || next.entered().is_err()
                        || next.is_skipping) =>
            {
                self.pasted.clear();
                self.is_skipping = true;
            }
            // It may be the heading of a result, whose rows are not for our suggestions.
            Err(_) if self.pasted.is_empty() && self.words.is_empty() => {
                self.pasted.push(Line::Blank);
            }
            Err(_) => {}
        }
        if self.entered()?.turns != before && self.earlier.last() != Some(&before) {
            self.earlier.push(before);
        }
        outcome
    }

    /// Checks that no more lines are needed to make sense of a pasted result.
    ///
    /// # Errors
    /// If it lacks some boards.
    pub fn finish(&self) -> Result<(), Error> {
        if self.shared()?.is_some() {
            return Ok(());
        }
        let cause = format!(
            "it lacks some of the {} of this game, or some of their rows",
            counted(self.coach.setup.boards, "board")
        );
        Err(unreadable(&cause))
    }

    /// Takes back half a turn if there is one, or else the last turn or correction.
    ///
    /// # Errors
    /// If nothing was entered.
    pub fn undo(&mut self) -> Result<(), Error> {
        let Entered { turns, guesses, feedback, .. } = self.entered()?;
        let is_half_done = !guesses.is_empty() || !feedback.is_empty() || self.shared()?.is_none();
        let earlier = if is_half_done { Some(turns) } else { self.earlier.pop() };
        self.settled = earlier.ok_or(Error::Refused("there is nothing to undo".into()))?;
        (self.pasted, self.words, self.rows) = Default::default();
        Ok(())
    }

    /// All that has been entered.
    ///
    /// # Errors
    /// If it is no game, which can be so only after a change of coach.
    pub fn entered(&self) -> Result<Entered, Error> {
        let shared = self.shared()?;
        let is_partial = shared.is_none();
        let mut entered =
            shared.unwrap_or_else(|| Entered { turns: self.settled.clone(), ..Entered::default() });
        entered.guesses.extend(self.words.iter().cloned());
        entered.feedback.extend((!self.rows.is_empty()).then(|| self.spell(&self.rows)));
        let boards = self.coach.replay(&entered.turns)?.boards;
        entered.prompt = match (entered.guesses.first(), entered.feedback.first()) {
            _ if is_partial => "rest of the result".to_owned(),
            (Some(word), _) => match boards.open().nth(self.rows.len()) {
                Some((board, _)) if self.coach.setup.boards > 1 => {
                    format!("colours for {}, board {}", upper(word), board + 1)
                }
                _ => format!("colours for {}", upper(word)),
            },
            (None, Some(rows)) => format!("word for {}", upper(rows)),
            (None, None) => format!("guess {}", entered.turns.len() + 1),
        };
        Ok(Entered {
            notices: self.coach.check(&entered.turns)?,
            heading: self.heading.clone(),
            ..entered
        })
    }

    fn read(&self, line: &str, has_squares: bool, spell: Spell) -> Result<Vec<Line>, Error> {
        let is_pasting =
            has_squares || self.is_skipping || self.pasted.iter().any(|line| *line != Line::Blank);
        let wants_feedback = !self.words.is_empty();
        let lines = Notation { coach: &self.coach, spell, wants_feedback, is_pasting }.read(line);
        lines.or_else(|error| {
            if self.is_skipping && line.contains(is_square) { Ok(Vec::new()) } else { Err(error) }
        })
    }

    fn take(&mut self, line: Line, suggested: Option<&str>, corrects: bool) -> Result<(), Error> {
        if self.pasted.len() + self.words.len() > MOST_LINES {
            self.is_skipping = true;
            return Err(unreadable("it is far too long"));
        }
        self.is_skipping &= matches!(line, Line::Squares(..) | Line::Blank | Line::Remark);
        let is_pasting = !self.pasted.is_empty();
        let has_squares = self.pasted.iter().any(|line| matches!(line, Line::Squares(..)));
        match line {
            _ if self.is_skipping => {}
            Line::Blank if !is_pasting => {}
            Line::Heading(_) if has_squares && !self.is_paired()? => self.pasted.push(Line::Remark),
            Line::Heading(_) => {
                self.settle()?;
                self.pasted.push(line);
            }
            Line::Words(_) if has_squares && self.is_paired()? && self.is_won()? => {
                self.is_skipping = true;
                return Err(unreadable("it has more words than rows, so one of them is no guess"));
            }
            Line::Words(words) if !has_squares || self.is_paired()? => {
                self.finish_or_skip()?;
                self.words.extend(words);
                self.pair_typed(corrects)?;
            }
            Line::Words(_) => {
                self.finish_or_skip()?;
                self.pasted.push(line);
            }
            Line::Typed(word, rows) => self.take_typed(word, rows, suggested, corrects)?,
            Line::Squares(word, rows)
                if !is_pasting
                    && (word.is_some() || self.words.len() == 1)
                    && rows.len() <= self.open()? =>
            {
                self.take_typed(word, rows, None, corrects)?;
            }
            Line::Squares(..) => {
                if let Some(Line::Heading(heading)) =
                    self.pasted.iter().find(|line| matches!(line, Line::Heading(_)))
                {
                    self.heading = Some(heading.clone());
                }
                self.pasted.extend(
                    (!self.words.is_empty()).then(|| Line::Words(std::mem::take(&mut self.words))),
                );
                self.pasted.push(line);
            }
            Line::Blank | Line::Remark => self.pasted.push(line),
        }
        self.entered().map(drop)
    }

    fn finish_or_skip(&mut self) -> Result<(), Error> {
        self.finish().inspect_err(|_| self.is_skipping = true)
    }

    fn take_typed(
        &mut self,
        word: Option<String>,
        rows: Rows,
        suggested: Option<&str>,
        corrects: bool,
    ) -> Result<(), Error> {
        self.settle()?;
        if let Some(word) = word {
            // A whole turn takes the place of any half of one.
            (self.words, self.rows) = Default::default();
            self.play(word, &rows, corrects);
            return Ok(());
        } else if self.words.is_empty() {
            self.words.extend(suggested.map(str::to_owned));
        } else if corrects {
            self.words.drain(..self.words.len() - 1);
        }
        if self.words.is_empty() && self.rows.len() >= self.open()? {
            // Colours that run ahead of their words wait as a pasted result does.
            let waiting = std::mem::take(&mut self.rows);
            self.pasted.extend([Line::Squares(None, waiting), Line::Squares(None, rows)]);
            return Ok(());
        }
        self.rows.extend(rows);
        self.pair_typed(corrects)
    }

    /// Plays the first typed word, if all its rows are there.
    fn pair_typed(&mut self, corrects: bool) -> Result<(), Error> {
        if self.words.is_empty() || self.rows.is_empty() || self.rows.len() < self.open()? {
            return Ok(());
        }
        let (word, rows) = (self.words.remove(0), std::mem::take(&mut self.rows));
        self.play(word, &rows, corrects);
        Ok(())
    }

    fn play(&mut self, guess: String, rows: &Rows, corrects: bool) {
        let feedback = self.spell(rows);
        match self.settled.iter_mut().find(|turn| corrects && turn.guess == guess) {
            Some(turn) => turn.feedback = feedback,
            None => self.settled.push(Played { guess, feedback }),
        }
    }

    /// Keeps the whole turns of a pasted result, and forgets the rest of it.
    fn settle(&mut self) -> Result<(), Error> {
        if let Some(shared) = self.shared()? {
            self.settled = shared.turns;
        }
        self.pasted.clear();
        Ok(())
    }

    fn is_paired(&self) -> Result<bool, Error> {
        Ok(self.shared()?.is_some_and(|shared| shared.feedback.is_empty()))
    }

    fn is_won(&self) -> Result<bool, Error> {
        Ok(self.coach.replay(&self.entered()?.turns)?.boards.open().next().is_none())
    }

    fn open(&self) -> Result<usize, Error> {
        Ok(self.coach.replay(&self.settled)?.boards.open().count())
    }

    fn spell(&self, rows: &Rows) -> String {
        rows.iter().map(|row| row.spell(self.coach.game().length)).collect::<Vec<_>>().join("/")
    }

    /// The game with what was pasted; `None` if some of its boards have yet to come. A result with a
    /// heading is a whole game, and one without goes on from the turns so far.
    fn shared(&self) -> Result<Option<Entered>, Error> {
        let has = |is_kind: fn(&Line) -> bool| self.pasted.iter().any(is_kind);
        let is_whole = has(|line| matches!(line, Line::Heading(_)))
            && has(|line| matches!(line, Line::Squares(..)));
        let mut entered = Entered {
            turns: if is_whole { Vec::new() } else { self.settled.clone() },
            ..Entered::default()
        };
        let boards = self.coach.replay(&entered.turns)?.boards;
        let won: Vec<bool> = (0..self.coach.setup.boards)
            .map(|board| boards.open().all(|(open, _)| open != board))
            .collect();
        let Some(turns) =
            layout::turns(&self.pasted, &won, Feedback::win(self.coach.game().length))?
        else {
            return Ok(None);
        };
        let lines = self
            .pasted
            .iter()
            .filter_map(|line| if let Line::Words(words) = line { Some(words) } else { None });
        let mut words = lines.flatten().cloned();
        for (word, rows) in turns {
            match word.or_else(|| words.next()).filter(|_| entered.feedback.is_empty()) {
                Some(guess) => entered.turns.push(Played { guess, feedback: self.spell(&rows) }),
                None => entered.feedback.push(self.spell(&rows)),
            }
        }
        entered.guesses.extend(words);
        Ok(Some(entered))
    }
}
