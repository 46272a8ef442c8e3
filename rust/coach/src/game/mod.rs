//! The game that is being coached, and the turns that are played in it.
//!
//! | module | job |
//! |---|---|
//! | `setting` | a game with its name, its limit, and what we believe about its words |
//! | `legality` | whether a word or a turn may be played |
//! | `replay` | the boards after some turns |
//! | `widening` | the same game with more secrets, for when none of its own fits |

mod legality;
mod replay;
mod setting;
mod widening;

pub use legality::check;
pub(crate) use legality::objection;
pub(crate) use replay::Replay;
pub(crate) use setting::History;
pub use setting::{Setting, Setup};
pub(crate) use widening::{widened, with_secret};
