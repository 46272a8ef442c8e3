//! What can go wrong.

use crate::limits::{MAX_LENGTH, MAX_LETTERS, MAX_WORDS, MIN_LENGTH};

/// Input that the engine refuses. Each message names the cause and the fix.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("the list of secrets is empty; give at least one word")]
    NoSecrets,
    #[error("more than {MAX_WORDS} words, which is the limit; use a shorter list")]
    TooManyWords,
    #[error("{0} different letters, but the limit is {MAX_LETTERS}; use a smaller alphabet")]
    TooManyLetters(usize),
    #[error("'{0}' cannot be played: words must have {MIN_LENGTH} to {MAX_LENGTH} letters")]
    UnsupportedLength(String),
    #[error("'{word}' has {} letters, but this game's words have {length}", word.chars().count())]
    WrongLength { word: String, length: usize },
    #[error("'{text}' is not feedback for this game; give {length} of the letters g, y and b")]
    BadFeedback { text: String, length: usize },
    #[error(
        "{text:?} is not feedback for {length} pegs; give how many are in place and how many are \
         misplaced, as in 2+1 or 2A1B, or give {length} of the letters g, y and b"
    )]
    BadPegs { text: String, length: usize },
    #[error(
        "this game's rule never gives {text:?}; type feedback just as the rule returns it, with \
         the same capitals, as in {example:?}, or type \"won\""
    )]
    UnknownFeedback { text: String, example: String },
    #[error("{0:?} is not among the names of this game; check its spelling")]
    UnknownName(String),
    #[error("{0:?} is not a secret of this game, so its rule has not graded it; choose another")]
    UngradedSecret(String),
    #[error("the table of this rule does not fit its names; make the game again")]
    BadTable,
    #[error("hard mode and several boards need a colour for each letter, which this rule lacks")]
    NeedsTiles,
    #[error("free guesses need positional feedback; choose that rule, or give a list of guesses")]
    FreeGuessesNeedPositional,
    #[error(
        "free guesses cannot be proven optimal in hard mode, where a guess that splits less may \
         allow more; plan with high effort instead, or give a list of guesses"
    )]
    CannotProveFreeGuesses,
    #[error("a search that leaves guesses out proves nothing; allow all of them, or only plan")]
    GuessesCutShort,
    #[error("this game has a list of guesses, so there are no strings to go through")]
    NoFreeGuesses,
    #[error("this game's rule has no form of certificate")]
    NoNotation,
    #[error(
        "these games are too long for a certificate of the worst case, whose numbers have 128 bits; \
         minimise the total instead"
    )]
    TooLongForACertificate,
    #[error(
        "the results file leads to a claim that does not hold, so some line of it is \
         false; start again with a new results file"
    )]
    NotOptimal,
    #[error("{0}")]
    Refused(String),
    #[error("several boards have no hard mode, as their hints contradict each other; leave it off")]
    HardBoards,
    #[error("this game can have 1 to {0} boards, each with a secret of its own; ask for fewer")]
    TooManyBoards(usize),
    #[error(
        "got colours for {rows} board{}, but {open} {} still open; give a row for each open board, \
         with / between them, and leave out a board once it is won",
        if *rows == 1 { "" } else { "s" }, if *open == 1 { "is" } else { "are" }
    )]
    WrongRows { rows: usize, open: usize },
    #[error("one guess cannot win two boards, as their secrets differ; check the colours")]
    TwoBoardsWon,
    #[error("each of the {0} boards needs a secret of its own; give {0} different ones")]
    WrongSecrets(usize),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The work was abandoned because [`Watch::stop`](crate::Watch::stop) was called.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("stopped")]
pub struct Stopped;
