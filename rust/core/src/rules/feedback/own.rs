//! A user's own rule, as a table of all that it gives.

use rustc_hash::FxHashMap;

use super::colours::Feedback;
use crate::error::Error;
use crate::rules::word::Word;

/// How the win is written, whatever the rule gives for a guess that is the secret.
pub const WON: &str = "won";

/// A name's [`Word`] is its number, in so many digits of this base.
pub(crate) const DIGITS: usize = 3;
const BASE: usize = 100;

/// Some names of any length, and the feedback for each as a guess.
#[derive(Debug)]
pub struct OwnRule {
    names: Vec<String>,
    numbers: FxHashMap<String, usize>,
    /// For each name, its column of the table, if it has one. Only those can be secrets.
    columns: Vec<Option<u32>>,
    width: usize,
    /// The text of each kind of feedback.
    labels: Vec<String>,
    /// The number of a label for each guess and column, a guess after another.
    cells: Vec<u16>,
}

impl OwnRule {
    /// `cells` has a row for each of the `names`, and a column for each of those `graded`.
    ///
    /// # Errors
    /// If those do not fit together.
    pub fn new(
        names: Vec<String>,
        graded: &[String],
        labels: Vec<String>,
        cells: Vec<u16>,
    ) -> Result<Self, Error> {
        let numbers: FxHashMap<String, usize> = names.iter().cloned().zip(0..).collect();
        let mut columns = vec![None; names.len()];
        for (column, name) in (0..).zip(graded) {
            columns[*numbers.get(name).ok_or(Error::BadTable)?] = Some(column);
        }
        let highest = cells.iter().copied().max().unwrap_or(0);
        if cells.len() != names.len() * graded.len() || usize::from(highest) >= labels.len() {
            return Err(Error::BadTable);
        }
        Ok(Self { names, numbers, columns, width: graded.len(), labels, cells })
    }

    /// Every name, as a word, in order.
    pub(crate) fn words(&self) -> Vec<Word> {
        (0..self.names.len()).map(word_of).collect()
    }

    pub(crate) fn word(&self, name: &str) -> Result<Word, Error> {
        let number = self.numbers.get(name).ok_or_else(|| Error::UnknownName(name.to_owned()))?;
        Ok(word_of(*number))
    }

    pub(crate) fn name(&self, word: &Word) -> &str {
        &self.names[number_of(word)]
    }

    /// Where `secret` is in each row, if it was graded as a secret.
    pub(crate) fn column(&self, secret: &Word) -> Option<u32> {
        self.columns[number_of(secret)]
    }

    /// What `guess` draws in each column. In its own, that is not yet the win.
    pub(crate) fn row(&self, guess: &Word) -> &[u16] {
        &self.cells[number_of(guess) * self.width..][..self.width]
    }

    pub(crate) fn win(&self) -> Feedback {
        Feedback(self.labels.len() as u32)
    }

    /// `secret` must have a column.
    pub(crate) fn feedback(&self, guess: &Word, secret: &Word) -> Feedback {
        match self.column(secret) {
            Some(column) if guess != secret => Feedback(self.row(guess)[column as usize].into()),
            _ => self.win(),
        }
    }

    pub(crate) fn spell(&self, feedback: Feedback) -> &str {
        self.labels.get(feedback.0 as usize).map_or(WON, String::as_str)
    }

    /// What `guess` gives against itself is the win too, unless another secret gives the same.
    pub(crate) fn read(&self, guess: &Word, text: &str) -> Option<Feedback> {
        if text == WON {
            return Some(self.win());
        }
        let label = self.labels.iter().position(|label| label == text)? as u16;
        let row = self.row(guess);
        let is_its_own = self.column(guess).is_some_and(|column| row[column as usize] == label);
        let is_win = is_its_own && row.iter().filter(|&&cell| cell == label).count() == 1;
        Some(if is_win { self.win() } else { Feedback(label.into()) })
    }

    /// One kind of feedback, to show in a message.
    pub(crate) fn example(&self) -> &str {
        &self.labels[self.labels.len() / 2]
    }
}

fn word_of(number: usize) -> Word {
    let mut word = Word::default();
    for at in 0..DIGITS {
        word[DIGITS - 1 - at] = (number / BASE.pow(at as u32) % BASE) as u8;
    }
    word
}

/// The place of a name among all.
pub(crate) fn number_of(word: &Word) -> usize {
    word.0[..DIGITS].iter().fold(0, |number, &digit| number * BASE + usize::from(digit))
}
