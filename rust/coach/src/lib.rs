//! The coach, for people who play: advice, reviews and practice, for the command line and the site.

mod advice;
mod beliefs;
mod calendar;
mod error;
mod input;
mod picture;
mod practice;
mod records;
mod review;
mod setting;
mod wording;

pub use advice::groups::{Group, Split};
pub use advice::hints::{Glance, Hints, Probe};
pub use beliefs::{ORIGINAL_WEIGHT, daily_weights};
pub use calendar::Past;
pub use error::Error;
pub use input::dates::{DateOrder, WrittenDate, day_of_puzzle, day_of_serial};
pub use input::{Session, Spell};
pub use picture::{Picture, Seen};
pub use practice::{Practice, Trap};
pub use records::{
    Advice, Ask, Board, Correction, Dated, Entered, Habit, Heading, Log, Logged, Objection,
    Overview, Played, Review, Run, Skipped, Suggestion, Turn,
};
pub use setting::{Coach, Setup};
