//! Which lines of a file make up each game.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use super::chat::Stamp;
use super::entry::{Entry, is_lone_guess, line_reader, words_in};
use super::share::Share;
use super::written::{self, Cells, in_brackets, split_answer};
use crate::error::Error;
use crate::game::Setting;
use crate::input::dates::{DateOrder, WrittenDate};
use crate::input::lexicon::{Lexicon, Spell};
use crate::input::tiles::{Palette, cleaned};
use crate::records::{Log, Logged, Skipped};
use crate::wording::files as say;

/// The most lines in a file.
const MOST_LINES: usize = 100_000;

impl Log {
    /// The games in `text`, and the lines that are none.
    ///
    /// # Errors
    /// If it is past the limit.
    pub fn read(setting: &Setting, text: &str, spell: Spell) -> Result<Self, Error> {
        let text = cleaned(text);
        if text.lines().nth(MOST_LINES).is_some() {
            return Err(say::too_many_lines(MOST_LINES));
        }
        let lexicon = Lexicon::new(setting, spell);
        let entries: Vec<Entry> =
            (1..).zip(text.lines()).map(|(line, text)| Entry::of(&lexicon, line, text)).collect();
        let mut reader = Reader::new(&lexicon, &entries);
        for entry in &entries {
            reader.take(entry);
        }
        Ok(reader.finish())
    }
}

/// The game that the next line may belong to.
#[derive(Default)]
enum Open<'a> {
    #[default]
    Nothing,
    /// A date, or a guess a line, from that line on.
    Column(usize, Cells<'a>),
    Share(Box<Share>),
}

struct Reader<'a> {
    lexicon: &'a Lexicon<'a>,
    order: DateOrder,
    palette: Palette,
    has_shares: bool,
    /// Whether some result has the number of a Wordle puzzle.
    has_wordle: bool,
    /// Whether people talk between the results, so that a line of words is seldom a game.
    has_talk: bool,
    /// The stamp of the message that is being read.
    message: Option<&'a Stamp<'a>>,
    open: Open<'a>,
    /// Those who sent the results so far. It is an empty name outside a chat.
    senders: BTreeSet<String>,
    /// The lines at which each cause for doubt arose.
    doubts: BTreeMap<&'static str, Vec<usize>>,
    log: Log,
}

impl<'a> Reader<'a> {
    fn new(lexicon: &'a Lexicon, entries: &'a [Entry]) -> Self {
        let stamped = entries.iter().filter_map(|entry| entry.stamp.as_ref()?.date.as_ref());
        let dated = entries.iter().filter_map(|entry| entry.cells.date.as_ref());
        let has_shares = entries.iter().any(|entry| entry.tiles.is_some());
        let mut titles = entries.iter().filter_map(|entry| entry.title.as_ref());
        let is_talk = |entry: &Entry| entry.stamp.is_some() && !entry.is_of_a_result();
        Self {
            lexicon,
            order: DateOrder::of(stamped.chain(dated)),
            palette: Palette::Usual,
            has_shares,
            has_wordle: titles.any(|title| title.heading.puzzle.is_some()),
            has_talk: has_shares && entries.iter().any(is_talk),
            message: None,
            open: Open::Nothing,
            senders: BTreeSet::new(),
            doubts: BTreeMap::new(),
            log: Log::default(),
        }
    }

    fn take(&mut self, entry: &'a Entry) {
        if entry.stamp.is_some() {
            self.message = entry.stamp.as_ref();
        }
        if entry.is_of_a_result() {
            self.take_result(entry);
        } else if !self.join_share(entry) && !self.join_column(entry) {
            self.begin_written(entry);
        }
    }

    /// A heading begins a result, and so does a row that cannot belong to the last one.
    fn take_result(&mut self, entry: &Entry) {
        let goes_on = match &self.open {
            Open::Share(share) if entry.title.is_none() => {
                let is_over = share.is_over(self.lexicon) && share.title().is_none();
                !share.has_rows() || !(share.is_won() || is_over || entry.stamp.is_some())
            }
            _ => false,
        };
        if !goes_on {
            self.begin_share(entry);
        }
        let Some(tiles) = &entry.tiles else { return };
        self.palette = Palette::shown_by(tiles).unwrap_or(self.palette);
        let reader = line_reader(self.lexicon, self.palette);
        let Open::Share(share) = &mut self.open else { return };
        // A second word beside the last row, in brackets, is the answer.
        let row = reader.tiles(entry.text, tiles).or_else(|error| {
            let Some((rest, answer)) = split_answer(self.lexicon, entry.text) else {
                return Err(error);
            };
            share.game.secret = Some(answer);
            reader.tiles(rest, tiles)
        });
        match row {
            Ok((word, rows)) => share.add_rows(word, rows),
            Err(error) => share.fault = Some(error),
        }
    }

    fn begin_share(&mut self, entry: &Entry) {
        let mut date = entry.cells.date.clone();
        if let Open::Column(_, above) = &self.open
            && above.cells.is_empty()
        {
            date = date.or(above.date.clone());
            self.open = Open::Nothing;
        }
        self.close();
        let date = date.or(self.message.and_then(|stamp| stamp.date.clone()));
        let day = self.day(date.as_ref());
        let is_numbered = entry.title.as_ref().is_some_and(|title| title.heading.date.is_some());
        if day.is_err() && !is_numbered {
            self.doubt(say::NO_DAY, entry.line);
        }
        let game = Logged { line: entry.line, date: day.unwrap_or(None), ..Logged::default() };
        self.open = Open::Share(Box::new(Share::new(game, self.sender(), entry.title.clone())));
    }

    /// Gives a line to the open result, if it can be its words or its answer.
    fn join_share(&mut self, entry: &Entry) -> bool {
        let is_own = matches!(&self.open, Open::Share(share) if share.sender == self.sender());
        let is_talk = self.is_talk();
        let Open::Share(share) = &mut self.open else { return false };
        if entry.cells.date.is_some() || !share.has_rows() || !is_own {
            return false;
        }
        let (text, answer) = match split_answer(self.lexicon, entry.text) {
            Some((rest, answer)) => (rest, Some(answer)),
            None => (entry.text, None),
        };
        let Some(words) = words_in(self.lexicon, text) else { return false };
        let is_wanted = match words.len() {
            0 => true,
            _ if share.is_complete(self.lexicon) => false,
            1 => answer.is_none() || !share.has_enough_words(),
            _ => is_talk || !share.has_enough_words(),
        };
        if is_wanted {
            share.game.secret = answer.or(share.game.secret.take());
            if !words.is_empty() {
                share.add_words(words);
            }
        }
        is_wanted
    }

    /// Adds a line to the open column: a lone guess, or a whole game below its date.
    fn join_column(&mut self, entry: &'a Entry) -> bool {
        let Open::Column(_, column) = &mut self.open else { return false };
        let Cells { date: None, cells } = &entry.cells else { return false };
        let is_lone = is_lone_guess(self.lexicon, cells);
        let is_below_date = column.cells.is_empty();
        if entry.stamp.is_some() || !(is_lone || is_below_date) {
            return false;
        }
        column.cells.extend(cells);
        if !is_lone && !cells.is_empty() {
            self.close();
        }
        true
    }

    fn begin_written(&mut self, entry: &'a Entry) {
        if self.is_remark(entry) {
            return self.skip_remark(entry);
        }
        self.close();
        let mut cells = entry.cells.clone();
        let may_go_on = cells.date.is_none() && is_lone_guess(self.lexicon, &cells.cells);
        let is_whole = !may_go_on && !cells.cells.is_empty();
        cells.date = cells.date.or(entry.stamp.as_ref().and_then(|stamp| stamp.date.clone()));
        self.open = Open::Column(entry.line, cells);
        if is_whole {
            self.close();
        }
    }

    /// A remark ends a column, but the words of a result may still follow it.
    fn skip_remark(&mut self, entry: &Entry) {
        if let Open::Column(..) = self.open {
            self.close();
        }
        let cells = &entry.cells.cells;
        if cells.len() > 2 && cells.iter().all(|cell| self.lexicon.is_listed(cell)) {
            self.doubt(say::MAYBE_GAME, entry.line);
        }
    }

    /// Whether a line that is no part of a result is no game either.
    fn is_remark(&self, entry: &Entry) -> bool {
        let Cells { date, cells } = &entry.cells;
        let lexicon = self.lexicon;
        if !self.has_shares || cells.is_empty() {
            let is_dated_stamp = entry.stamp.as_ref().is_some_and(|stamp| stamp.date.is_some());
            let is_dated = date.is_some() || (is_dated_stamp && !self.has_shares);
            return cells.is_empty() && !is_dated;
        }
        let is_word = |cell: &&str| lexicon.word(cell.trim_end_matches('*')).is_ok();
        let is_marked = |cell: &&str| {
            let word = in_brackets(cell).or(cell.rsplit_once('=').map(|(word, _)| word));
            word.is_some_and(|word| word == "?" || is_word(&word))
        };
        let words = cells.iter().filter(|cell| is_word(cell) || is_marked(cell)).count();
        let is_mostly_words = 2 * words > cells.len() || cells.last() == Some(&"*");
        if date.is_some() || cells.iter().any(is_marked) {
            return self.is_talk() && !is_mostly_words;
        }
        self.is_talk() || !is_mostly_words
    }

    fn is_talk(&self) -> bool {
        self.has_talk && self.message.is_some()
    }

    fn sender(&self) -> &'a str {
        self.message.map_or("", |stamp| &stamp.sender)
    }

    fn close(&mut self) {
        match take(&mut self.open) {
            Open::Nothing => {}
            Open::Column(line, column) => self.close_column(line, &column),
            Open::Share(share) => self.close_share(*share),
        }
    }

    fn close_column(&mut self, line: usize, column: &Cells) {
        let is_undated = column.date.is_none();
        let is_among_shares = is_undated && !self.senders.is_empty();
        if is_among_shares && column.cells.len() == 1 && !column.cells[0].contains('=') {
            return;
        }
        let day = self.day(column.date.as_ref());
        let game = day.and_then(|day| written::game(self.lexicon, day, &column.cells));
        if is_among_shares && game.as_ref().is_ok_and(|game| game.guesses == column.cells) {
            self.doubt(say::MAYBE_REMARK, line);
        }
        self.record(line, game);
    }

    fn close_share(&mut self, mut share: Share) {
        let line = share.game.line;
        if self.has_wordle && share.title().is_some_and(|title| title.is_of_another_game) {
            return self.doubt(say::OTHER_GAME, line);
        }
        if !share.has_rows() {
            let is_numbered = share.title().is_some_and(|title| title.heading.puzzle.is_some());
            if is_numbered || !self.has_shares {
                self.record(line, Err(Error::Refused(say::NO_SQUARES.into())));
            }
            return;
        }
        let game = match (share.fault.take(), share.with_words(self.lexicon)) {
            (Some(fault), _) => Err(fault),
            (None, Ok(game)) => Ok(game),
            // A loss may lack only its answer, which the error asks for. A win counts without words.
            (None, Err(error)) if share.has_enough_words() && !self.has_talk && !share.is_won() => {
                Err(error)
            }
            (None, Err(_)) => {
                if share.has_enough_words() || (share.has_words() && !self.has_talk) {
                    self.doubt(say::WRONG_WORDS, line);
                }
                share.without_words(self.lexicon)
            }
        };
        if game.is_ok() && share.contradiction().is_some() {
            self.doubt(say::WRONG_SCORE, line);
        }
        self.senders.insert(share.sender);
        self.record(line, game);
    }

    fn day(&self, date: Option<&WrittenDate>) -> Result<Option<String>, Error> {
        date.map(|date| Ok(date.day(self.order)?.to_string())).transpose()
    }

    fn record(&mut self, line: usize, game: Result<Logged, Error>) {
        match game {
            Ok(game) => self.log.games.push(Logged { line, ..game }),
            Err(error) => self.log.skipped.push(Skipped { line, cause: error.to_string() }),
        }
    }

    fn doubt(&mut self, cause: &'static str, line: usize) {
        let lines = self.doubts.entry(cause).or_default();
        if lines.last() != Some(&line) {
            lines.push(line);
        }
    }

    /// The log, with one notice for each cause of doubt.
    fn finish(mut self) -> Log {
        self.close();
        for (cause, lines) in &self.doubts {
            self.log.notices.push(say::doubt(cause, lines));
        }
        self.senders.remove("");
        if self.senders.len() > 1 {
            self.log.notices.push(say::several_people(self.senders.len()));
        }
        self.log
    }
}
