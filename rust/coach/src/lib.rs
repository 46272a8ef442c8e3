//! The coach, for people who play: advice, reviews and practice, for the command line and the site.
//!
//! ```
//! use std::sync::Arc;
//! use wordsieve_coach::{Adviser, Ask, Setting, Setup};
//! use wordsieve_core::{Game, Guesses, Position, Rules, Watch};
//!
//! let secrets = ["bill", "fill", "hill", "mill"];
//! let game = Game::new(&secrets, Guesses::Listed(&["fhmb"]), Rules::default())?;
//! let setup = Setup { limit: Some(2), ..Setup::named("ills") };
//! let setting = Setting::new(Position::start(Arc::new(game)), setup)?;
//! let ask = Ask { top: 1, ..Ask::default() };
//! let advice = Adviser::new(Arc::new(setting)).advise(&[], &ask, &Watch::default())?;
//! assert_eq!(advice.suggestions[0].word, "fhmb");
//! # Ok::<(), wordsieve_coach::Error>(())
//! ```
//!
//! Each part uses only those above it:
//!
//! | part | job | way in |
//! |---|---|---|
//! | `records/` | the plain values that a front end gives and gets | |
//! | `wording/` | every sentence that a player sees | |
//! | `beliefs/`, `calendar` | which words are likely, familiar or offensive; past answers | [`daily_weights`] |
//! | `game/` | a game with those beliefs, and the turns played in it | [`Setting`] |
//! | `input/` | what players type and paste, and files of games | [`Session`], [`Log`] |
//! | `picture/` | the game in a screenshot | [`Seen`] |
//! | `advice/`, `tuning` | what to guess next; how much work that gets | [`Adviser`], [`Ladder`] |
//! | `typical/` | how hard a word is for simulated players | [`Crowd`] |
//! | `review/` | the skill and luck of a move, a game, or many | [`Referee`], [`Reviewer`], [`Overview`] |
//! | `practice/` | games against a hidden secret | [`Practice`] |

mod advice;
mod beliefs;
mod calendar;
mod error;
mod game;
mod input;
mod picture;
mod practice;
mod records;
mod review;
#[cfg(test)]
mod tests;
mod tuning;
mod typical;
mod wording;

pub use advice::planning::{opening_line, optimum_line};
pub use advice::{Adviser, Ladder, contrast, splits};
pub use beliefs::{ORIGINAL_WEIGHT, Vocabulary, daily_weights};
pub use calendar::Past;
pub use error::Error;
pub use game::{Setting, Setup, check};
pub use input::dates::{DateOrder, WrittenDate, day_of_puzzle, day_of_serial};
pub use input::{Session, Spell};
pub use picture::Picture;
pub use practice::draw_secret;
pub use records::*;
pub use review::{Referee, Reviewer};
pub use typical::{Crowd, Tastes};
