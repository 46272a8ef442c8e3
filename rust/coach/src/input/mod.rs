//! What players type and paste: turns, shared results, and files of games.
//!
//! Text is cut into tokens, the tokens of a line say what kind of line it is, and a state machine
//! takes the lines in order. Two promises hold throughout. A turn is played, refused, or left out
//! with a notice. A refused line changes nothing, unless it spoils the result that it is part of.
//!
//! | module | job |
//! |---|---|
//! | `lexicon` | all that is known here of the game: its words, tiles and boards |
//! | `tiles`, `tokens` | the marks that stand for colours; a line cut into tiles and text |
//! | `heading`, `remarks` | the lines of a result that are no turns |
//! | `line` | what kind of line some tokens make |
//! | `grid`, `paste` | the rows of a shared result as turns; those turns with their words |
//! | `machine` | the states of a game in progress, and what each kind of line does to them |
//! | `session` | that machine with undo, for the front ends |
//! | `dates` | dates as people write them |
//! | `log` | a file of many games |
//!
//! A *row* is the feedback of one board at one turn, in the letters `g`, `y` and `b`.

pub(crate) mod dates;
mod grid;
mod heading;
mod lexicon;
mod line;
mod log;
mod machine;
mod paste;
mod remarks;
mod session;
#[cfg(test)]
mod tests;
mod tiles;
mod tokens;

pub use lexicon::Spell;
pub use session::Session;
