//! The clues that a guess ignored. Each is a clause, and places count from 0.

use super::text::{in_words, upper};

fn capital(letter: char) -> String {
    upper(&letter.to_string())
}

pub(crate) fn grey(letter: char) -> String {
    format!("{} was already grey", capital(letter))
}

pub(crate) fn green(letter: char, place: usize) -> String {
    format!("{} was green in place {}", capital(letter), place + 1)
}

pub(crate) fn misplaced(letter: char, place: usize) -> String {
    format!("{} was already ruled out of place {}", capital(letter), place + 1)
}

pub(crate) fn too_few(letter: char, least: usize) -> String {
    match least {
        1 => format!("{} was known to be in the word", capital(letter)),
        _ => {
            format!("the word was known to have {} copies of {}", in_words(least), capital(letter))
        }
    }
}

pub(crate) fn too_many(letter: char, most: usize) -> String {
    let copies = if most == 1 { "" } else { "copies of " };
    format!("the word was known to have only {} {copies}{}", in_words(most), capital(letter))
}

pub(crate) fn misfit(earlier: &str) -> String {
    format!("the feedback to {} had ruled it out", upper(earlier))
}
