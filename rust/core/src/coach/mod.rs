//! For people who play: a whole game in progress, for the command line and the site alike.
//!
//! | module | job |
//! |---|---|
//! | `records` | what a front end gives and gets: plain values, in words |
//! | `wording` | reasons and figures as sentences |
//! | `setting` | a game with what we believe about it, and its turns replayed |
//! | `question` | what is asked of the search: secrets, guesses and turns |
//! | `openings` | stored answers, for the first guess |
//! | `answer` | the best guesses for a question |
//! | `typos`, `advice` | what to play next, or what may have been mistyped |
//! | `review` | skill and luck |
//! | `notation`, `layout`, `session` | what players type and paste |

mod advice;
mod answer;
mod layout;
mod notation;
mod openings;
mod question;
mod records;
mod review;
mod session;
mod setting;
mod typos;
mod wording;

pub use notation::Spell;
pub use records::{
    Advice, Ask, Board, Correction, Entered, Heading, Objection, Played, Review, Suggestion, Turn,
};
pub use session::Session;
pub use setting::{Coach, Setup};
