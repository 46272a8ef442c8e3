//! What was typed or pasted in one game, and the prompts for more.

use wordsieve_core::LONGEST_GAME;

use super::text::{LONGEST_QUOTE, counted, quote, upper};
use crate::error::Error;

pub(crate) const REST_OF_RESULT: &str = "rest of the result";
pub(crate) const PASTE_LEFT_OUT: &str = "the result that was being pasted was left out";
pub(crate) const NO_COLOURS: &str = "that result holds no colours, only scores; type each guess with its \
                          colours, or paste a result that has rows of squares";

pub(crate) fn ask_guess(turn: usize) -> String {
    format!("guess {turn}")
}

pub(crate) fn ask_guess_again(turn: usize) -> String {
    format!("no colours in that yet; guess {turn}")
}

pub(crate) fn ask_colours(word: &str) -> String {
    format!("colours for {}", upper(word))
}

pub(crate) fn ask_board(word: &str, board: usize) -> String {
    format!("colours for {}, board {board}", upper(word))
}

pub(crate) fn ask_word(rows: &str) -> String {
    format!("word for {}", upper(rows))
}

pub(crate) fn nothing_to_undo() -> Error {
    Error::Refused("there is nothing to undo".into())
}

pub(crate) fn text_too_long() -> Error {
    Error::Refused("that is far too long for one game; paste less".into())
}

pub(crate) fn no_colour(mark: char, written: &str, digits: [char; 3]) -> Error {
    let text = shortened(written);
    let [grey, yellow, green] = digits;
    Error::Refused(format!(
        "{mark:?} in {text:?} is not a colour; use G for green, Y for yellow and B for grey, \
         or {green}, {yellow} and {grey}"
    ))
}

pub(crate) fn wrong_tiles(written: &str, tiles: usize, length: usize) -> Error {
    let text = shortened(written);
    let noun = if tiles == 1 { "tile" } else { "tiles" };
    Error::Refused(format!("{text:?} has {tiles} {noun}; give {length}"))
}

pub(crate) fn skipped_as_remark(text: &str) -> String {
    let text = quote(text);
    format!("{text} was skipped as a remark; if it is a turn, type it as GUESS=COLOURS")
}

pub(crate) fn words_beside_a_row() -> Error {
    Error::Refused("a row of squares has more than one word beside it; leave only its guess".into())
}

pub(crate) fn row_after_refusal() -> Error {
    Error::Refused("that row follows a result that was refused; undo, and paste it again".into())
}

pub(crate) fn too_many_guesses() -> Error {
    Error::Refused(format!("give at most {LONGEST_GAME} guesses"))
}

pub(crate) fn no_colours_for(words: &[String]) -> String {
    format!("{} got no colours", upper(&words.join(", ")))
}

pub(crate) fn no_word_for(rows: usize) -> String {
    let rows = counted(rows, "row");
    format!("{rows} of colours got no word")
}

pub(crate) fn half_refused(cause: &str) -> Error {
    Error::Refused(format!("{cause}; give each turn as GUESS=FEEDBACK"))
}

pub(crate) fn half_left_out(cause: &str) -> String {
    format!("{cause}, so that was left out")
}

pub(crate) fn new_game(turns: usize) -> String {
    let turns = counted(turns, "turn");
    format!("that result is a new game, in place of {turns} before it")
}

pub(crate) fn lacks_boards(boards: usize) -> Error {
    let boards = counted(boards, "board");
    unreadable(&format!("it lacks some of the {boards} of this game, or some of their rows"))
}

pub(crate) fn more_words_than_rows() -> Error {
    unreadable("it has more words than rows, so one is no guess")
}

pub(crate) fn row_after_win() -> Error {
    unreadable("a board goes on after it is won")
}

pub(crate) fn board_cut_short() -> Error {
    unreadable("a board that is not won has fewer rows than the others")
}

pub(crate) fn different_words() -> Error {
    unreadable("its boards have different words for one turn")
}

pub(crate) fn result_too_long() -> Error {
    unreadable("it is far too long")
}

pub(crate) fn wrong_boards(boards: usize, open: usize) -> Error {
    let boards = counted(boards, "board");
    unreadable(&format!("a line has {boards}, where {open} are open"))
}

pub(crate) fn too_many_boards(boards: usize) -> Error {
    let boards = counted(boards, "board");
    let cause = format!(
        "that result was not used, as it has more than the {boards} of this game; give its number \
         of boards, or paste one result"
    );
    Error::RefusedOption { cause, option: "boards" }
}

pub(crate) fn word_waits(guess: &str) -> String {
    format!("{} comes after a row that has no word; give that word first", upper(guess))
}

pub(crate) fn wrong_score(score: &str, wins: &[Option<usize>]) -> String {
    let score = quote(score);
    let shown = match wins {
        [Some(turn)] => format!("a win in {}", counted(*turn, "guess")),
        _ => "otherwise".to_owned(),
    };
    format!("that result says {score}, but its rows show {shown}; the rows were used")
}

fn unreadable(cause: &str) -> Error {
    Error::Refused(format!("that result was not used, as {cause}; check it, and paste it whole"))
}

fn shortened(text: &str) -> String {
    text.trim().chars().take(LONGEST_QUOTE).collect()
}
