//! Screenshots.

use crate::error::Error;

pub(crate) const UNLISTED: &str = "A marked row is not a word that we know. Check its letters.";
pub(crate) const GAP: &str = "A row may be missing above the marked one.";
pub(crate) const NO_SECRET: &str = "No word gives all these colours. Check the rows.";
pub(crate) const UNCLEAR: &str = "A marked row was hard to read. Check its letters.";

pub(crate) fn wrong_size() -> Error {
    Error::Refused("a picture must have 1 to 16 million pixels".into())
}

pub(crate) fn several_boards() -> Error {
    Error::Refused("that picture has several boards; crop it to the one that you want".into())
}

pub(crate) fn no_board(length: usize) -> Error {
    Error::Refused(format!(
        "no row of {length} coloured tiles with letters was found in that picture; take a \
         screenshot of the board with nothing over it, or paste a shared result as text"
    ))
}

pub(crate) fn game_of_several_boards() -> Error {
    Error::Refused(
        "a screenshot is read for one board only; paste the shared result instead".into(),
    )
}

pub(crate) fn unknown_letter(letter: char) -> Error {
    Error::Refused(format!(
        "a screenshot can have only A to Z, digits and + - * / =, not '{letter}'; type the guesses"
    ))
}
