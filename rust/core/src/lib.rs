//! The wordsieve engine. It knows nothing of Python, files or terminals.
//!
//! ```
//! use std::sync::Arc;
//! use wordsieve_core::{Feedback, Game, Guesses, Position, Rule};
//!
//! let game = Game::new(&["input", "unfit", "limit"], Guesses::Listed(&[]), Rule::Counted, false)?;
//! let guess = game.word("limit")?;
//! let position = Position::start(Arc::new(game)).after(&guess, Feedback::parse("bybbg", 5)?);
//! let left: Vec<String> = position.candidates().map(|word| position.game().spell(word)).collect();
//! assert_eq!(left, ["input"]);
//! # Ok::<(), wordsieve_core::Error>(())
//! ```

// The rules.
mod feedback;
mod game;
mod hints;
mod position;
mod sieve;
mod word;

// Splitting candidates with vector instructions.
mod columns;
mod distinct;
mod survey;
mod sweep;
mod tally;

// Looking one guess ahead.
mod free;
mod rank;
mod score;

// Looking all the way.
mod search;

// Support.
mod error;
mod top;
mod watch;

#[cfg(test)]
mod kernel_tests;

pub use error::{Error, Stopped};
pub use feedback::{Feedback, Rule};
pub use game::{Game, Guesses, MAX_WORDS};
pub use position::Position;
pub use rank::Ranking;
pub use score::{Criteria, Criterion, GUESS, Score, estimate};
pub use search::{Effort, MAX_WORST_GUESSES, Mark, Objective, Planner, Tree};
pub use watch::Watch;
pub use word::{MAX_LENGTH, MAX_LETTERS, MIN_LENGTH, Word};
