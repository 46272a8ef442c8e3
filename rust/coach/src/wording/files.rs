//! Files of games, and their dates.

use super::text::{counted, number, quote};
use crate::error::Error;

pub(crate) const NO_SQUARES: &str =
    "a score needs its squares; without them, give a date and the guesses";
pub(crate) const WRONG_SCORE: &str =
    "the rows of a result contradict its score, so the rows were used";
pub(crate) const WRONG_WORDS: &str =
    "the words near a result do not give its colours, so it counts without words";
pub(crate) const MAYBE_REMARK: &str =
    "words among shared results were read as a game; to skip them, put a # before them";
pub(crate) const MAYBE_GAME: &str =
    "words in a chat were skipped as a remark; to count a game, give its date";
pub(crate) const OTHER_GAME: &str = "a result was skipped, as it is of another game than Wordle";
pub(crate) const NO_DAY: &str =
    "a result has no date, as the date of its message could be either of two days";

pub(crate) fn too_many_lines(limit: usize) -> Error {
    let limit = number(limit);
    Error::Refused(format!("the limit is {limit} lines; split the file"))
}

pub(crate) fn doubt(cause: &str, lines: &[usize]) -> String {
    match lines.len() - 1 {
        0 => format!("at line {}, {cause}", lines[0]),
        more => format!("at line {} and {}, {cause}", lines[0], counted(more, "other")),
    }
}

pub(crate) fn several_people(people: usize) -> String {
    let people = number(people);
    format!("the results of {people} people are counted together")
}

pub(crate) fn no_guesses() -> Error {
    Error::Refused("give the guesses on the same line, or on the lines below it".into())
}

pub(crate) fn some_colours() -> Error {
    Error::Refused("give colours for every guess, or for none".into())
}

pub(crate) fn some_words() -> Error {
    Error::Refused("give a word for every row, or for none".into())
}

pub(crate) fn lone_word(word: &str) -> Error {
    Error::Refused(format!(
        "a word alone may not be a game; if it won at once, write it as {word} ({word})"
    ))
}

pub(crate) fn no_answer() -> Error {
    Error::Refused("the game was not won; add its answer in brackets, as (moist)".into())
}

pub(crate) fn other_colours(guess: &str, secret: &str) -> Error {
    let guess = quote(guess);
    let secret = quote(secret);
    Error::Refused(format!("{guess} has other colours against {secret}; check the words"))
}

pub(crate) fn several_boards() -> Error {
    Error::Refused("that result has several boards, and a review is of one".into())
}

pub(crate) fn stops_short(rows: usize) -> Error {
    let rows = counted(rows, "row");
    Error::Refused(format!("that result stops after {rows}, with no win; paste it whole"))
}

pub(crate) fn rows_without_words(rows: usize) -> Error {
    let rows = counted(rows, "row");
    Error::Refused(format!("that result has {rows} with no word; add your guesses below it"))
}

pub(crate) fn two_days(date: &str) -> Error {
    let date = quote(date);
    Error::Refused(format!(
        "{date} could be either of two days, with the day or the month first; write the day as \
         YYYY-MM-DD"
    ))
}

pub(crate) fn no_day(date: &str) -> Error {
    let date = quote(date);
    Error::Refused(format!("{date} is no day; write the day as YYYY-MM-DD"))
}
