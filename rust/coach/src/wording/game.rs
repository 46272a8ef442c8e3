//! Words and turns that may not be played, and how a game ended.

use wordsieve_core::{LONGEST_GAME, Mode};

use super::text::{counted, quote};
use crate::error::Error;
use crate::records::Objection;

pub(crate) fn no_tile(text: &str, mark: char) -> Error {
    let text = quote(text);
    let mark = quote(&mark.to_string());
    Error::Refused(format!(
        "{text} is not a word, as {mark} is no tile of this game; check its spelling"
    ))
}

pub(crate) fn wrong_length(text: &str, game: &str, length: usize) -> Error {
    let letters = counted(text.chars().count(), "letter");
    let text = quote(text);
    Error::Refused(format!("{text} has {letters}, but the words of {game} have {length}"))
}

pub(crate) fn unlisted(text: &str, game: &str) -> String {
    let text = quote(text);
    format!("{text} is not among the guesses of {game}")
}

pub(crate) fn no_answer(text: &str, game: &str) -> Error {
    Error::Refused(format!("{} cannot be an answer of {game}; check its spelling", quote(text)))
}

pub(crate) fn breaks_mode(text: &str, mode: Mode, demand: &str) -> String {
    let text = quote(text);
    let mode = if mode == Mode::Strict { "strict" } else { "hard" };
    format!("{text} breaks {mode} mode: {demand}")
}

pub(crate) fn illegal_turn(objection: &Objection) -> Error {
    Error::Refused(format!("{}; check the word, the colours and the mode", objection.message))
}

pub(crate) fn taken_as_played(objection: &Objection) -> String {
    format!("{}, but it is taken as played", objection.message)
}

pub(crate) fn too_many_turns() -> Error {
    Error::Refused(format!("a game has at most {LONGEST_GAME} turns; give fewer"))
}

pub(crate) fn won_before(guess: &str) -> Error {
    let guess = quote(guess);
    Error::Refused(format!("the game was won before {guess}; leave it out, or undo"))
}

pub(crate) fn no_familiar_words(game: &str) -> Error {
    let cause = format!(
        "only English words of five or six letters are known to be familiar; leave that off for {game}"
    );
    Error::RefusedOption { cause, option: "familiar" }
}

/// The ending of a game whose secrets were all found, after so many turns.
pub(crate) fn solved(played: usize, limit: Option<u32>) -> String {
    let guesses = counted(played, "guess");
    if limit.is_some_and(|limit| played > limit as usize) {
        format!("Found in {guesses}, which was too late.")
    } else {
        format!("Solved in {guesses}.")
    }
}

/// The ending of any other game, if no turn is left.
pub(crate) fn out_of_turns(played: usize, limit: Option<u32>) -> Option<String> {
    let guesses = counted(played, "guess");
    let is_over = limit.is_some_and(|limit| played >= limit as usize);
    is_over.then(|| format!("The game is over: not solved in {guesses}."))
}
