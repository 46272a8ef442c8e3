//! A game that is written out in words, such as `2026-05-01 crane sloth (moist) *`.

use crate::error::Error;
use crate::input::dates::WrittenDate;
use crate::input::lexicon::Lexicon;
use crate::input::tiles::is_win;
use crate::records::{Logged, Played};
use crate::wording::files as say;

/// The limit of most games. A word past the limit is read as the answer, unless one follows.
const USUAL_LIMIT: usize = 6;
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

impl Logged {
    /// Its line in a file.
    pub fn line(&self) -> String {
        let mut parts = Vec::from_iter(self.date.clone());
        parts.extend(self.guesses.iter().cloned());
        parts.extend(self.feedback.iter().map(|row| format!("?={row}")));
        let could_be_misread = match &self.guesses[..] {
            [_] => self.date.is_none(),
            [.., before, last] => before == last || self.guesses.len() > USUAL_LIMIT,
            [] => false,
        };
        let answer = self.secret.as_ref().or(self.guesses.last().filter(|_| could_be_misread));
        parts.extend(answer.map(|answer| format!("({answer})")));
        parts.extend(self.hard.then(|| "*".to_owned()));
        parts.join(" ")
    }
}

/// A line as its date and its other cells, without its comment.
#[derive(Clone, Debug, Default)]
pub(super) struct Cells<'a> {
    pub date: Option<WrittenDate<'a>>,
    pub cells: Vec<&'a str>,
}

impl<'a> Cells<'a> {
    pub fn of(lexicon: &Lexicon, line: &'a str) -> Self {
        let is_word = |cell: &str| lexicon.word(cell).is_ok();
        let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| {
            let begins_cell = line[..at].chars().next_back().is_none_or(parts_cells);
            begins_cell && (at == 0 || !cells(&line[at..]).next().is_some_and(is_word))
        });
        let line = &line[..comment.unwrap_or(line.len())];
        // An equation such as 20-5-10=5 begins like a date.
        let is_in_word = |date: &WrittenDate| {
            cells(line).any(|cell| cell.contains(date.text) && lexicon.is_listed(cell))
        };
        let Some(date) = WrittenDate::find(line).filter(|date| !is_in_word(date)) else {
            return Self { date: None, cells: cells(line).collect() };
        };
        let around = cells(&line[..date.place.start]).chain(cells(&line[date.place.end..]));
        let cells = around.filter(|cell| is_word(cell) || !goes_with_a_date(cell)).collect();
        Self { date: Some(date), cells }
    }
}

fn parts_cells(mark: char) -> bool {
    mark.is_whitespace() || ",;\"".contains(mark)
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    text.split(parts_cells).filter(|cell| !cell.is_empty())
}

/// A weekday, or marks such as the `--` of `-- May 4, 2026`.
fn goes_with_a_date(cell: &str) -> bool {
    let name = cell.to_ascii_lowercase();
    let is_weekday = name.len() >= 3 && WEEKDAYS.iter().any(|day| day.starts_with(&name));
    is_weekday || cell.chars().all(|mark| "-–—=:[]()".contains(mark))
}

/// The word in a cell such as `(moist)` or `[moist]`.
pub(super) fn in_brackets(cell: &str) -> Option<&str> {
    cell.strip_prefix(['(', '['])?.strip_suffix([')', ']'])
}

/// Parts `text` into what comes before an answer in brackets, and that answer.
pub(super) fn split_answer<'a>(lexicon: &Lexicon, text: &'a str) -> Option<(&'a str, String)> {
    let (rest, answer) = text.strip_suffix(')')?.rsplit_once('(')?;
    Some((rest, lexicon.word(answer).ok()?))
}

/// The game that some `cells` make on that `date`.
pub(super) fn game(
    lexicon: &Lexicon,
    date: Option<String>,
    cells: &[&str],
) -> Result<Logged, Error> {
    let mut game = Logged { date, ..Logged::default() };
    let mut turns = Vec::new();
    for &cell in cells {
        let unstarred = cell.strip_suffix('*').filter(|_| lexicon.word(cell).is_err());
        game.hard |= unstarred.is_some();
        let cell = unstarred.unwrap_or(cell);
        let turn = cell.rsplit_once('=').filter(|_| lexicon.word(cell).is_err());
        if let Some(answer) = in_brackets(cell) {
            game.secret = Some(lexicon.word(answer)?);
        } else if let Some(("?", row)) = turn {
            game.feedback.extend(lexicon.typed_rows(row)?);
        } else if let Some((guess, row)) = turn {
            let guess = lexicon.word(guess)?;
            turns.push(Played { guess, feedback: lexicon.typed_rows(row)?.join("/") });
        } else if !cell.is_empty() {
            game.guesses.push(lexicon.word(cell)?);
        }
    }
    match (game.guesses.len(), turns.len(), game.feedback.len()) {
        (0, 0, 0) => Err(say::no_guesses()),
        (_, 0, 0) => with_answer(lexicon, game),
        (0, _, 0) => with_colours(lexicon, game, turns),
        (0, 0, _) => Ok(game),
        (_, _, 0) => Err(say::some_colours()),
        _ => Err(say::some_words()),
    }
}

/// `game` with any answer that stands after its guesses.
fn with_answer(lexicon: &Lexicon, mut game: Logged) -> Result<Logged, Error> {
    let is_past_limit = lexicon.limit.is_some_and(|most| game.guesses.len() == most + 1);
    match &game.guesses[..] {
        _ if game.secret.is_some() => {}
        [only] if game.date.is_none() => {
            return Err(say::lone_word(only));
        }
        [.., last, answer] if last == answer => game.secret = game.guesses.pop(),
        _ if is_past_limit => game.secret = game.guesses.pop(),
        _ => {}
    }
    if game.secret.as_ref() == game.guesses.last() {
        game.secret = None;
    }
    Ok(game)
}

/// `game` with some `turns`, whose colours must be those of its answer.
pub(super) fn with_colours(
    lexicon: &Lexicon,
    mut game: Logged,
    turns: Vec<Played>,
) -> Result<Logged, Error> {
    let winner = turns.last().filter(|last| is_win(&last.feedback)).map(|last| &last.guess);
    if winner.is_some() {
        game.secret = None;
    }
    let Some(secret) = winner.or(game.secret.as_ref()) else {
        return Err(say::no_answer());
    };
    for turn in &turns {
        if lexicon.feedback(&turn.guess, secret)? != turn.feedback {
            return Err(say::other_colours(&turn.guess, secret));
        }
    }
    game.guesses = turns.into_iter().map(|turn| turn.guess).collect();
    Ok(game)
}
