//! The rungs that come before the best guesses.

use super::counts::Count;
use super::text::{counted, upper};

pub(crate) const NO_LETTER_NEEDED: &str = "No letter needs testing: go for the answer.";
pub(crate) const NO_NEW_LETTER: &str =
    "No new letter tells the words apart: try those that you have in other places.";
pub(crate) const NO_PROBE: &str = "We found none, apart from any among the best guesses.";

/// The words that are left, given the count of each open board.
pub(crate) fn words_left(open: &[Count]) -> String {
    if let [only] = open {
        return format!("{}.", only.left());
    }
    let words = open.iter().map(|count| count.in_scope()).sum();
    format!("{} left on {}.", counted(words, "word"), counted(open.len(), "board"))
}

pub(crate) fn try_letter(letter: char) -> String {
    let letter = upper(&letter.to_string());
    format!("Try {letter}: some of the words left have it, and some do not.")
}
