//! The game in a screenshot. The rules settle what the shapes leave open: each row is a listed word,
//! and some secret gives just those colours.

use wordsieve_core::{Feedback, Game, LONGEST_GAME, Position, Word};

use super::pixels::Picture;
use super::shapes::has_shape;
use super::tiles::{self, Row};
use crate::error::Error;
use crate::game::Setting;
use crate::records::{Played, Seen};
use crate::wording::picture as say;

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

/// The rows that the player should check, counted from 0, and why.
struct Doubts {
    rows: Vec<usize>,
    question: &'static str,
}

impl Seen {
    /// The turns on the board in `picture`.
    ///
    /// # Errors
    /// If it has no board, or this game cannot be read from one.
    pub fn read(setting: &Setting, picture: &Picture) -> Result<Self, Error> {
        let game = setting.game();
        if setting.setup.boards > 1 {
            return Err(say::game_of_several_boards());
        }
        if let Some(letter) = game.letters().into_iter().find(|&one| !has_shape(one)) {
            return Err(say::unknown_letter(letter));
        }
        let mut rows = tiles::rows(picture, game.length(), &game.letters())?;
        rows.truncate(LONGEST_GAME);
        let readings = readings(setting, &rows);
        let words = match readings.first() {
            Some(best) => best.words.clone(),
            None => rows.iter().map(|row| alone(game, row)).collect(),
        };
        let mut turns = Vec::new();
        for (word, row) in words.iter().zip(&rows) {
            let feedback = Feedback::showing(&row.colours).spell(game.length());
            turns.push(Played { guess: game.spell(word), feedback });
        }
        let doubts = doubts(game, &rows, &words, &readings);
        let question = (!doubts.rows.is_empty()).then(|| doubts.question.to_owned());
        Ok(Self { turns, doubts: doubts.rows, question })
    }
}

fn doubts(game: &Game, rows: &[Row], words: &[Word], readings: &[Reading]) -> Doubts {
    let all = 0..rows.len();
    let unlisted: Vec<usize> = all.clone().filter(|&at| !game.is_listed(&words[at])).collect();
    if !unlisted.is_empty() {
        return Doubts { rows: unlisted, question: say::UNLISTED };
    }
    let after_gaps: Vec<usize> = all.clone().filter(|&at| rows[at].follows_a_gap).collect();
    if !after_gaps.is_empty() {
        return Doubts { rows: after_gaps, question: say::GAP };
    }
    if readings.is_empty() {
        return Doubts { rows: all.collect(), question: say::NO_SECRET };
    }
    let unclear = all.filter(|&at| has_rival(readings, at) || fits_poorly(&rows[at], &words[at]));
    Doubts { rows: unclear.collect(), question: say::UNCLEAR }
}

/// Whether a reading that is close behind the best has another word `at` that row.
fn has_rival(readings: &[Reading], at: usize) -> bool {
    let best = &readings[0];
    let mut rivals = readings.iter().filter(|other| other.misfit - best.misfit < CLOSE);
    rivals.any(|rival| rival.words[at] != best.words[at])
}

fn fits_poorly(row: &Row, word: &Word) -> bool {
    let slack = misfit(row, word) - misfit(row, &best_letters(row));
    slack > CLOSE || misfits(row, word).any(|misfit| misfit > STRANGE)
}

/// The readings that the rules allow, the best first.
fn readings(setting: &Setting, rows: &[Row]) -> Vec<Reading> {
    let mut readings = vec![Reading { words: vec![], misfit: 0.0, left: setting.start.clone() }];
    for row in rows {
        let choices = choices(setting.game(), row);
        let feedback = Feedback::showing(&row.colours);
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
fn choices(game: &Game, row: &Row) -> Vec<Word> {
    let most = misfit(row, &best_letters(row)) + SLACK;
    let listed = game.guesses().iter().copied();
    let mut words: Vec<Word> = listed.filter(|word| misfit(row, word) <= most).collect();
    words.sort_by(|one, other| misfit(row, one).total_cmp(&misfit(row, other)));
    words.truncate(WORDS);
    words
}

/// What `row` shows, whatever the others do.
fn alone(game: &Game, row: &Row) -> Word {
    choices(game, row).first().copied().unwrap_or_else(|| best_letters(row))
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
