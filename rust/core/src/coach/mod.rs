//! For people who play: a whole game in progress, for the command line and the site alike.
//!
//! | module | job |
//! |---|---|
//! | `records` | what a front end gives and gets: plain values, in words |
//! | `wording` | reasons and figures as sentences |
//! | `memo`, `setting` | a game with what we believe about it, and its turns replayed |
//! | `question` | what is asked of the search: secrets, guesses and turns |
//! | `openings` | stored answers, for the first guess |
//! | `inquiry`, `answer` | the best guesses for a question |
//! | `typos`, `advice` | what to play next, or what may have been mistyped |
//! | `ladder`, `groups` | that advice a hint at a time, and the groups that explain it |
//! | `measures` | skill and luck: what a guess cost, and what its colours gave |
//! | `review`, `referee`, `habits` | those two: of a game, of one move exactly, of many games |
//! | `practice` | a game against a hidden secret |
//! | `input` | what players type and paste, and files of games |
//! | `screenshot`, `days` | the game in a picture; puzzle numbers and past answers |
//! | `dates` | dates as people write them |

mod advice;
mod answer;
mod appraiser;
mod dates;
mod days;
mod groups;
mod habits;
mod input;
mod inquiry;
mod ladder;
mod measures;
mod memo;
mod openings;
mod practice;
mod question;
mod records;
mod referee;
mod review;
mod screenshot;
mod setting;
mod typos;
mod wording;

pub use dates::{DateOrder, WrittenDate, day_of_puzzle, day_of_serial};
pub use days::Past;
pub use groups::{Group, Split};
pub use input::{Session, Spell};
pub use ladder::{Glance, Hints, Probe};
pub use practice::{Practice, Trap};
pub use records::{
    Advice, Ask, Board, Correction, Dated, Entered, Habit, Heading, Log, Logged, Objection,
    Overview, Played, Review, Run, Skipped, Suggestion, Turn,
};
pub use screenshot::Seen;
pub use setting::{Coach, Setup};
