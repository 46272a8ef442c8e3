//! The game in a screenshot. The rules settle what the shapes leave open: each row is a listed word,
//! and some secret gives just those colours.

use wordsieve_core::{Feedback, LONGEST_GAME, Position, Word};

use super::pixels::Picture;
use super::shapes::has_shape;
use super::tiles::{self, Row};
use crate::error::Error;
use crate::records::{Played, Seen};
use crate::setting::Coach;

/// A listed word may fit a row so much worse than its best letters do, and still be a reading.
const SLACK: f32 = 0.25;
/// A reading is in doubt if it needs so much of that, or if another is no further behind.
const CLOSE: f32 = 0.06;
/// A tile that fits its letter worse than this may show something else.
const STRANGE: f32 = 0.45;
/// The words that are tried for a row, and the readings that are kept after each.
const WORDS: usize = 5;
const READINGS: usize = 40;

/// Words for the first rows, how badly they fit in all, and the secrets that they leave.
struct Reading {
    words: Vec<Word>,
    misfit: f32,
    left: Position,
}

impl Coach {
    /// The turns on the board in `picture`.
    ///
    /// # Errors
    /// If it has no board, or this game cannot be read from one.
    pub fn look(&self, picture: &Picture) -> Result<Seen, Error> {
        let game = self.game();
        if self.setup.boards > 1 {
            let cause = "a screenshot is read for one board only; paste the shared result instead";
            return Err(Error::Refused(cause.into()));
        } else if let Some(letter) = game.letters().into_iter().find(|&one| !has_shape(one)) {
            let cause = "a screenshot can have only A to Z, digits and + - * / =";
            return Err(Error::Refused(format!("{cause}, not '{letter}'; type the guesses")));
        }
        let mut rows = tiles::rows(picture, game.length(), &game.letters())?;
        rows.truncate(LONGEST_GAME);
        let readings = self.readings(&rows);
        let words = match readings.first() {
            Some(best) => best.words.clone(),
            None => rows.iter().map(|row| self.alone(row)).collect(),
        };
        let turn = |(word, row): (&Word, &Row)| Played {
            guess: game.spell(word),
            feedback: Feedback::showing(&row.colours).spell(game.length()),
        };
        let turns = words.iter().zip(&rows).map(turn).collect();
        let (doubts, question) = self.doubts(&rows, &words, &readings);
        let question = (!doubts.is_empty()).then(|| question.to_owned());
        Ok(Seen { turns, doubts, question })
    }

    /// The rows to check, and why.
    fn doubts(
        &self,
        rows: &[Row],
        words: &[Word],
        readings: &[Reading],
    ) -> (Vec<usize>, &'static str) {
        let those = |test: &dyn Fn(usize) -> bool| -> Vec<usize> {
            (0..rows.len()).filter(|&at| test(at)).collect()
        };
        let unlisted = those(&|at| !self.game().is_listed(&words[at]));
        let after_gaps = those(&|at| rows[at].follows_a_gap);
        if !unlisted.is_empty() {
            return (unlisted, "A marked row is not a word that we know. Check its letters.");
        } else if !after_gaps.is_empty() {
            return (after_gaps, "A row may be missing above the marked one.");
        }
        let Some(best) = readings.first() else {
            return (those(&|_| true), "No word gives all these colours. Check the rows.");
        };
        let rivals = || readings.iter().filter(|other| other.misfit - best.misfit < CLOSE);
        let is_unclear = |at: usize| {
            let (row, word) = (&rows[at], &words[at]);
            rivals().any(|rival| rival.words[at] != *word)
                || misfit(row, word) - misfit(row, &best_letters(row)) > CLOSE
                || misfits(row, word).any(|misfit| misfit > STRANGE)
        };
        (those(&is_unclear), "A marked row was hard to read. Check its letters.")
    }

    /// The readings that the rules allow, the best first.
    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        let mut readings = vec![Reading { words: vec![], misfit: 0.0, left: self.start.clone() }];
        for row in rows {
            let (choices, feedback) = (self.choices(row), Feedback::showing(&row.colours));
            let mut longer = Vec::new();
            for reading in &readings {
                longer.extend(choices.iter().map(|word| Reading {
                    words: [&reading.words[..], &[*word]].concat(),
                    misfit: reading.misfit + misfit(row, word),
                    left: reading.left.after(word, feedback),
                }));
            }
            longer.retain(|reading| !reading.left.is_empty());
            longer.sort_by(|one, other| one.misfit.total_cmp(&other.misfit));
            longer.truncate(READINGS);
            readings = longer;
        }
        readings
    }

    /// The listed words that `row` may show, the best first.
    fn choices(&self, row: &Row) -> Vec<Word> {
        let most = misfit(row, &best_letters(row)) + SLACK;
        let listed = self.game().guesses().iter().copied();
        let mut words: Vec<Word> = listed.filter(|word| misfit(row, word) <= most).collect();
        words.sort_by(|one, other| misfit(row, one).total_cmp(&misfit(row, other)));
        words.truncate(WORDS);
        words
    }

    /// What `row` shows, whatever the others do.
    fn alone(&self, row: &Row) -> Word {
        self.choices(row).first().copied().unwrap_or_else(|| best_letters(row))
    }
}

fn misfits(row: &Row, word: &Word) -> impl Iterator<Item = f32> {
    row.misfits.iter().zip(word.bytes()).map(|(tile, &letter)| tile[usize::from(letter)])
}

fn misfit(row: &Row, word: &Word) -> f32 {
    misfits(row, word).sum()
}

fn best_letters(row: &Row) -> Word {
    let mut word = Word::default();
    for (at, tile) in row.misfits.iter().enumerate() {
        let best = (0..tile.len()).min_by(|&one, &other| tile[one].total_cmp(&tile[other]));
        word[at] = best.unwrap_or(0) as u8;
    }
    word
}
