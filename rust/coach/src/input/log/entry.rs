//! What one line of a file holds.

use super::chat::{Stamp, split_stamp};
use super::written::Cells;
use crate::input::heading::Title;
use crate::input::lexicon::Lexicon;
use crate::input::line::{self, Line};
use crate::input::remarks::is_turn;
use crate::input::tiles::Palette;
use crate::input::tokens::tiles_in;

/// A line of the file, read without regard to the others.
pub(super) struct Entry<'a> {
    pub line: usize,
    pub stamp: Option<Stamp<'a>>,
    /// Its heading, if it begins a result.
    pub title: Option<Title>,
    /// Its tiles, if it is a row of one.
    pub tiles: Option<String>,
    /// What follows the stamp, and the same as cells.
    pub text: &'a str,
    pub cells: Cells<'a>,
}

impl<'a> Entry<'a> {
    pub fn of(lexicon: &Lexicon, line: usize, whole: &'a str) -> Self {
        let whole = whole.trim();
        let (mut stamp, mut text) = split_stamp(whole);
        // A time that comes after a score, a row or a `#` begins no message.
        let before = &whole[..whole.len() - text.len()];
        let is_too_late = before.contains('#') && !before.ends_with(": ");
        let has_result = title_in(lexicon, before).is_some() || row_in(lexicon, before).is_some();
        if is_too_late || has_result {
            stamp = None;
            text = whole;
        }
        let title = title_in(lexicon, text);
        Self {
            line,
            stamp,
            title,
            tiles: row_in(lexicon, text),
            text,
            cells: Cells::of(lexicon, text),
        }
    }

    pub fn is_of_a_result(&self) -> bool {
        self.title.is_some() || self.tiles.is_some()
    }
}

pub(super) fn line_reader<'a>(lexicon: &'a Lexicon, palette: Palette) -> line::Reader<'a> {
    line::Reader { lexicon, wants_colours: false, is_pasting: true, palette }
}

fn title_in(lexicon: &Lexicon, text: &str) -> Option<Title> {
    let parts: Vec<&str> = text.split_whitespace().map(|part| part.trim_matches('"')).collect();
    line_reader(lexicon, Palette::Usual).title(&parts).map(|(title, _)| title)
}

/// The words that `text` consists of. They need not be listed, as their colours will test them.
pub(super) fn words_in(lexicon: &Lexicon, text: &str) -> Option<Vec<String>> {
    if let Ok([Line::Words(words)]) = line_reader(lexicon, Palette::Usual).read(text).as_deref() {
        return Some(words.clone());
    }
    text.split_whitespace().map(|part| lexicon.word(part).ok()).collect()
}

/// A lone turn such as `moist=ggggg` is a whole game.
pub(super) fn is_lone_guess(lexicon: &Lexicon, cells: &[&str]) -> bool {
    matches!(cells, [cell] if !is_turn(lexicon, cell) && !cell.starts_with("?="))
}

/// A square or two in a sentence make no row.
fn row_in(lexicon: &Lexicon, text: &str) -> Option<String> {
    tiles_in(text, lexicon.length).filter(|tiles| 2 * tiles.chars().count() > lexicon.length)
}
