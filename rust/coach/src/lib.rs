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

pub use beliefs::{ORIGINAL_WEIGHT, daily_weights};
pub use calendar::Past;
pub use error::Error;
pub use input::dates::{DateOrder, WrittenDate, day_of_puzzle, day_of_serial};
pub use input::{Session, Spell};
pub use picture::Picture;
pub use records::*;
pub use setting::{Coach, Setup};
