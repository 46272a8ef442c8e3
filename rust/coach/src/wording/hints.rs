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

/// A `letter` in its `place`, from 0, which the answer has with that `chance`.
pub(crate) fn letter(letter: char, place: usize, chance: f64, board: Option<usize>) -> String {
    let letter = upper(&letter.to_string());
    let board = board.map_or(String::new(), |board| format!(" on board {}", board + 1));
    let has_it = match place {
        0 => format!("starts with {letter}"),
        _ => format!("has {letter} in place {}", place + 1),
    };
    match chance {
        1.0.. => format!("The answer{board} {has_it}."),
        0.6.. => format!("The answer{board} most likely {has_it}."),
        _ => format!("A likely answer{board} {has_it}, but others do not."),
    }
}
