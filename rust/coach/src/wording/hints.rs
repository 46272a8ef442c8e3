//! The hints that need no search.

use super::counts::Count;
use super::text::{counted, upper};

/// The words that are left, given the count of each open board.
pub(crate) fn words_left(open: &[Count]) -> String {
    if let [only] = open {
        return format!("{} left.", only.brief());
    }
    let words = open.iter().map(|count| count.in_scope()).sum();
    format!("{} left on {}.", counted(words, "word"), counted(open.len(), "board"))
}

/// A `letter` in its `place`, from 0. Unless it `is_sure`, some word that fits has another there.
pub(crate) fn letter(letter: char, place: usize, is_sure: bool, board: Option<usize>) -> String {
    let letter = upper(&letter.to_string());
    let word = if is_sure { "The answer" } else { "A likely answer" };
    let board = board.map_or(String::new(), |board| format!(" on board {}", board + 1));
    match place {
        0 => format!("{word}{board} starts with {letter}."),
        _ => format!("{word}{board} has {letter} in place {}.", place + 1),
    }
}
