//! What kind of line some tokens make.

use super::heading::Title;
use super::lexicon::Lexicon;
use super::remarks::{self, Verdict};
use super::tiles::{Palette, Rows};
use super::tokens::{texts_in, tiles_in};
use crate::error::Error;
use crate::wording::input as say;

/// What hides or stresses a word in a chat, on both its sides, as in `||crane||` and `>!crane!<`.
const WRAPPING: [char; 9] = ['|', '>', '<', '!', '*', '_', '`', '(', ')'];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Line {
    Blank,
    /// No part of the game, such as a link. If it might have been a turn, it has a notice.
    Remark(Option<String>),
    /// Keycap digits, which give the score of each board.
    Tally,
    Heading(Title),
    Words(Vec<String>),
    /// Colours in letters or digits, with or without their word.
    Typed(Option<String>, Rows),
    /// Colours in squares or circles, with or without their word.
    Tiles(Option<String>, Rows),
}

/// Reads a line. The fields are all that its meaning can depend on.
pub(super) struct Reader<'a> {
    pub lexicon: &'a Lexicon<'a>,
    /// Whether a word waits for its colours. A number such as 10211 could otherwise be a guess.
    pub wants_colours: bool,
    /// Whether the line is near a shared result, where other text is a remark.
    pub is_pasting: bool,
    /// The palette of a row that shows none.
    pub palette: Palette,
}

impl Reader<'_> {
    /// A line may hold several turns, or a word and the beginning of a result pasted after it.
    pub fn read(&self, line: &str) -> Result<Vec<Line>, Error> {
        let line = line.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let parts: Vec<&str> = line.split_whitespace().collect();
        if parts.is_empty() {
            Ok(vec![Line::Blank])
        } else if remarks::is_footer(&parts) {
            Ok(vec![Line::Remark(None)])
        } else if remarks::is_tally(self.lexicon, &line) {
            Ok(vec![Line::Tally])
        } else if let Some((title, taken)) = self.title(&parts) {
            self.around_title(parts[0], title, &parts[taken..].join(" "))
        } else if parts.iter().filter(|part| self.has_equals(part)).count() > 1 {
            parts.iter().map(|part| self.one(part)).collect()
        } else {
            Ok(vec![self.one(&line)?])
        }
    }

    /// A turn may end in something like a score, as `ab 21/00` does on two boards.
    pub fn title(&self, parts: &[&str]) -> Option<(Title, usize)> {
        let (title, taken) = Title::find(parts).filter(|_| !remarks::is_footer(parts))?;
        let is_turn = |part: &&str| remarks::is_turn(self.lexicon, part);
        let has_colours = self.lexicon.is_listed(parts[0])
            && self.lexicon.typed_rows(parts[1]).is_ok()
            && !parts[0].eq_ignore_ascii_case("wordle");
        (!has_colours && !parts.iter().any(is_turn)).then_some((title, taken))
    }

    /// The title, with any guess that was typed before it and any row that follows it.
    fn around_title(&self, first: &str, title: Title, rest: &str) -> Result<Vec<Line>, Error> {
        let mut lines = Vec::new();
        if let Some((guess, _)) = first.rsplit_once('=').filter(|(guess, _)| !guess.is_empty()) {
            lines.push(Line::Words(vec![self.lexicon.word(guess)?]));
        }
        lines.push(Line::Heading(title));
        let tiles = tiles_in(rest, self.lexicon.length).unwrap_or_default();
        if tiles.chars().count() >= self.lexicon.length {
            let (word, rows) = self.tiles(rest, &tiles)?;
            lines.push(Line::Tiles(word, rows));
        }
        Ok(lines)
    }

    /// Whether `part` has an `=` besides the one that a word of this game may hold.
    fn has_equals(&self, part: &str) -> bool {
        part.matches('=').count() > usize::from(self.lexicon.has_letter('='))
    }

    /// Some `text` that holds at most one turn.
    fn one(&self, text: &str) -> Result<Line, Error> {
        if let Some(tiles) = tiles_in(text, self.lexicon.length) {
            let (word, rows) = self.tiles(text, &tiles)?;
            return Ok(Line::Tiles(word, rows));
        }
        if self.wants_colours && self.lexicon.looks_like_colours(text) {
            return Ok(Line::Typed(None, self.lexicon.typed_rows(text)?));
        }
        let (first, rest) = self.split_guess(text);
        let error = match self.typed(text, first, rest) {
            Ok(line) => return Ok(line),
            Err(error) => error,
        };
        match remarks::judge(self.lexicon, first, rest, self.is_pasting) {
            Verdict::Slip => Err(error),
            Verdict::Remark => Ok(Line::Remark(None)),
            Verdict::Doubtful => Ok(Line::Remark(Some(say::skipped_as_remark(text)))),
        }
    }

    /// Words, colours, or a `first` word with colours in the `rest` of the `text`.
    fn typed(&self, text: &str, first: &str, rest: &str) -> Result<Line, Error> {
        let lexicon = self.lexicon;
        let parts = texts_in(text);
        let is_turn = self.is_word_then_colours(&parts);
        let ends_in_colours = parts.last().is_some_and(|last| lexicon.looks_like_colours(last));
        if self.is_pasting
            && !ends_in_colours
            && let Some(words) = self.listing(text)
        {
            return Ok(Line::Words(words));
        }
        if !is_turn && text.split_whitespace().all(|part| lexicon.is_listed(part)) {
            let words = parts.iter().map(|part| lexicon.word(part));
            return Ok(Line::Words(words.collect::<Result<_, _>>()?));
        }
        let begins_with_word = is_turn && parts[0].chars().count() == lexicon.length;
        if lexicon.looks_like_colours(text) && !begins_with_word {
            return Ok(Line::Typed(None, lexicon.typed_rows(text)?));
        }
        match rest.trim_start_matches([' ', '=', ':']) {
            "" => Ok(Line::Words(vec![self.unwrapped(first)?])),
            colours => Ok(Line::Typed(Some(lexicon.word(first)?), lexicon.typed_rows(colours)?)),
        }
    }

    fn is_word_then_colours(&self, parts: &[&str]) -> bool {
        let lexicon = self.lexicon;
        match parts {
            [first, rows @ ..] if lexicon.boards > 1 && !rows.is_empty() => {
                let is_word = lexicon.is_listed(first) || !lexicon.looks_like_colours(first);
                is_word && lexicon.looks_like_colours(&rows.concat())
            }
            [_, row] => lexicon.looks_like_colours(row),
            _ => false,
        }
    }

    /// Parts `text` where a guess would end. A guess of symbols may itself hold `=` or `:`.
    fn split_guess<'t>(&self, text: &'t str) -> (&'t str, &'t str) {
        for (count, (at, mark)) in text.char_indices().enumerate().skip(1) {
            let is_break = mark.is_whitespace() || "=:,".contains(mark);
            let is_letter = count < self.lexicon.length && self.lexicon.has_letter(mark);
            if is_break && !is_letter {
                return text.split_at(at);
            }
        }
        (text, "")
    }

    /// The rows that the `tiles` of a line make, and the word beside them if there is one.
    pub fn tiles(&self, line: &str, tiles: &str) -> Result<(Option<String>, Rows), Error> {
        let palette = Palette::shown_by(tiles).unwrap_or(self.palette);
        let colour = |mark| palette.colour(mark).ok_or_else(|| self.lexicon.no_colour(mark, tiles));
        let word = self.word_among(&texts_in(line))?;
        let colours = tiles.chars().map(colour).collect::<Result<String, _>>()?;
        Ok((word, self.lexicon.cut_into_rows(&colours, tiles)?))
    }

    /// The one word among the `texts` beside a row. One that is a letter off is a slip.
    fn word_among(&self, texts: &[&str]) -> Result<Option<String>, Error> {
        let mut words: Vec<String> =
            texts.iter().filter_map(|text| self.unwrapped(text).ok()).collect();
        let begins_a_turn = |text: &&str| {
            let word = text.split_once('=').map(|(word, _)| self.lexicon.word(word));
            matches!(word, Some(Ok(_))) && self.unwrapped(text).is_err()
        };
        if words.len() > 1 || texts.iter().any(begins_a_turn) {
            return Err(say::words_beside_a_row());
        }
        let is_slip = |text: &&&str| {
            text.chars().all(char::is_alphabetic)
                && self.lexicon.is_near_length(text.chars().count())
        };
        match texts.iter().find(is_slip) {
            Some(slip) if words.is_empty() => self.lexicon.word(slip).map(Some),
            _ => Ok(words.pop()),
        }
    }

    /// Listed words in a row, as in `crane, sloth`, `crane -> sloth` or `1. crane`.
    fn listing(&self, text: &str) -> Option<Vec<String>> {
        let mut words = Vec::new();
        for part in text.replace("->", " ").replace([',', '→'], " ").split_whitespace() {
            let number = part.strip_suffix(['.', ')', ':']).map(str::parse::<u8>);
            if !matches!(number, Some(Ok(_))) {
                words.push(self.unwrapped(part).ok().filter(|word| self.lexicon.is_listed(word))?);
            }
        }
        (!words.is_empty()).then_some(words)
    }

    /// A word, with any wrapping taken off, and any sign that leads on to its colours.
    fn unwrapped(&self, text: &str) -> Result<String, Error> {
        let mut bare = text.trim_end_matches(['=', ':', ',']);
        if bare.starts_with(WRAPPING) {
            bare = bare.trim_matches(WRAPPING);
        }
        self.lexicon.word(text).or_else(|error| self.lexicon.word(bare).or(Err(error)))
    }
}
