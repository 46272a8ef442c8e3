//! The wordsieve engine. It knows nothing of Python, files or terminals.
//!
//! ```
//! use std::sync::Arc;
//! use wordsieve_core::{Feedback, Game, Guesses, Position, Rules};
//!
//! let game = Game::new(&["input", "unfit", "limit"], Guesses::Listed(&[]), Rules::default())?;
//! let guess = game.word("limit")?;
//! let position = Position::start(Arc::new(game)).after(&guess, Feedback::parse("bybbg", 5)?);
//! let left: Vec<String> = position.candidates().map(|word| position.game().spell(word)).collect();
//! assert_eq!(left, ["input"]);
//! # Ok::<(), wordsieve_core::Error>(())
//! ```
//!
//! Each layer uses only those above it:
//!
//! | layer | job |
//! |---|---|
//! | `rules` | words, feedback, hard mode, a game and a position in it |
//! | `kernels` | splitting candidates into groups with vector instructions |
//! | `scoring` | judging guesses by looking one guess ahead |
//! | `offers` | what each rule offers the search |
//! | `search` | planning and proving whole strategies |
//! | `boards` | several boards at once |

mod boards;
mod kernels;
mod offers;
mod rules;
mod scoring;
mod search;

mod error;
mod limits;
mod top;
mod tuning;
mod watch;

pub use boards::{Boards, Figures, Preferences, Rated, Wanted, play};
pub use error::{Error, Stopped};
pub use kernels::split;
pub use limits::{LONGEST_GAME, MAX_BOARDS, MAX_LENGTH, MAX_LETTERS, MAX_WORDS, MIN_LENGTH};
pub use offers::{Guess, one_of_each_kind};
pub use rules::{
    Colour, Colouring, Feedback, Game, Grading, Guesses, Mode, OwnRule, Position, Rules, WON, Word,
    equations, primes,
};
pub use scoring::{
    Criteria, Criterion, EVALUATIONS, GUESS, Lookahead, Score, estimate, estimate_after,
};
pub use search::{
    Budget, Effort, Entrant, Entrants, Field, Finish, MANY_CANDIDATES, MAX_WORST_GUESSES,
    Objective, Opening, Place, Price, Question, Solver, Subject, Tree,
};
pub use watch::{MILLISECOND, Ration, Watch};
