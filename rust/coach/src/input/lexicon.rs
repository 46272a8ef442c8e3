//! All that the parser knows of a game. No other file here looks inside a [`Setting`].

use wordsieve_core::{Colouring, Grading, Word};

use super::tiles::{Rows, colour_of_letter};
use crate::error::Error;
use crate::game::Setting;
use crate::wording::input as say;

/// Gives a game's spelling of some text: in lower case, and with its accents as the lists have them.
pub type Spell<'a> = &'a dyn Fn(&str) -> String;

/// Reads the words and the typed colours of one game.
pub(super) struct Lexicon<'a> {
    setting: &'a Setting,
    spell: Spell<'a>,
    letters: Vec<char>,
    /// The digits for grey, yellow and green.
    digits: [char; 3],
    pub length: usize,
    pub boards: usize,
    pub limit: Option<usize>,
}

impl<'a> Lexicon<'a> {
    pub fn new(setting: &'a Setting, spell: Spell<'a>) -> Self {
        let game = setting.game();
        Self {
            setting,
            spell,
            letters: game.letters(),
            digits: if game.colouring() == Colouring::Counted {
                ['0', '1', '2']
            } else {
                ['1', '2', '3']
            },
            length: game.length(),
            boards: boards_of(setting),
            limit: setting.setup.limit.map(|limit| limit as usize),
        }
    }

    /// The game's spelling of a word of the right length and kind, listed or not.
    pub fn word(&self, text: &str) -> Result<String, Error> {
        let word = (self.spell)(text);
        self.setting.word(&word)?;
        Ok(word)
    }

    pub fn is_listed(&self, text: &str) -> bool {
        self.setting.is_listed(&(self.spell)(text))
    }

    /// Whether `mark` is in some word, as `=` is in a game of equations.
    pub fn has_letter(&self, mark: char) -> bool {
        self.letters.contains(&mark)
    }

    /// Whether so many marks could be a word or a row, with one too many or too few.
    pub fn is_near_length(&self, count: usize) -> bool {
        count.abs_diff(self.length) <= 1
    }

    /// The row that `guess` gets against `secret`.
    pub fn feedback(&self, guess: &str, secret: &str) -> Result<String, Error> {
        let game = self.setting.game();
        Ok(game.spell_feedback(game.feedback(&game.word(guess)?, &game.word(secret)?)))
    }

    /// Whether `text` has only marks that are typed for colours, under either rule.
    pub fn looks_like_colours(&self, text: &str) -> bool {
        if self.has_pegs() {
            return are_counts(text) || marks(text).all(|mark| colour_of_letter(mark).is_some());
        }
        marks(text).all(|mark| {
            colour_of_letter(mark).is_some() || "0123".contains(mark) || self.parts_rows(mark)
        })
    }

    /// The rows in typed colours, such as `bybbg/21000`.
    pub fn typed_rows(&self, text: &str) -> Result<Rows, Error> {
        if self.has_pegs() && text.contains(|mark: char| mark.is_ascii_digit()) {
            return Ok(vec![self.sorted_pegs(&marks(text).collect::<String>())?]);
        }
        let mut rows = Vec::new();
        for part in text.split(|mark| self.parts_rows(mark)) {
            let colours: Result<String, Error> =
                marks(part).map(|mark| self.colour(mark, part)).collect();
            let colours = colours?;
            if self.boards == 1 && colours.len() != self.length {
                return Err(self.wrong_tiles(part, colours.len()));
            }
            rows.extend(self.cut_into_rows(&colours, part)?);
        }
        if rows.is_empty() { Err(self.wrong_tiles(text, 0)) } else { Ok(rows) }
    }

    /// Some `colours` as whole rows. An error shows them as they were `written`.
    pub fn cut_into_rows(&self, colours: &str, written: &str) -> Result<Rows, Error> {
        if !colours.len().is_multiple_of(self.length) {
            return Err(self.wrong_tiles(written, colours.len()));
        }
        let starts = (0..colours.len()).step_by(self.length);
        let rows = starts.map(|start| &colours[start..start + self.length]);
        if self.has_pegs() {
            return rows.map(|row| self.sorted_pegs(row)).collect();
        }
        Ok(rows.map(str::to_owned).collect())
    }

    fn has_pegs(&self) -> bool {
        matches!(self.setting.game().grading(), Grading::Pegs)
    }

    /// Pegs as we write them, from colours in any order or from their counts.
    fn sorted_pegs(&self, text: &str) -> Result<String, Error> {
        let game = self.setting.game();
        Ok(game.spell_feedback(game.read_feedback(&Word::default(), text)?))
    }

    pub fn no_colour(&self, mark: char, written: &str) -> Error {
        say::no_colour(mark, written, self.digits)
    }

    fn colour(&self, mark: char, written: &str) -> Result<char, Error> {
        let of_digit = self.digits.iter().position(|&digit| digit == mark);
        let colour = of_digit.map(|at| ['b', 'y', 'g'][at]).or(colour_of_letter(mark));
        colour.ok_or_else(|| self.no_colour(mark, written))
    }

    fn wrong_tiles(&self, written: &str, tiles: usize) -> Error {
        say::wrong_tiles(written, tiles, self.length)
    }

    fn parts_rows(&self, mark: char) -> bool {
        self.boards > 1 && "/|".contains(mark)
    }
}

/// Whether `text` is two counts of pegs, as in `2+1` or `2A1B`.
fn are_counts(text: &str) -> bool {
    let signs: String = marks(text).filter(|mark| !mark.is_ascii_digit()).collect();
    text.starts_with(|mark: char| mark.is_ascii_digit())
        && (signs == "+" || signs.eq_ignore_ascii_case("ab"))
}

pub(super) fn boards_of(setting: &Setting) -> usize {
    setting.setup.boards
}

/// The marks of typed colours, without the spaces and commas that may part them.
pub(super) fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&mark| !(mark.is_whitespace() || mark == ','))
}
