//! What a game is: words, feedback, hard mode, and the candidates that some guesses leave.

mod bits;
mod columns;
mod feedback;
mod game;
mod generated;
mod grading;
mod hints;
mod position;
mod sieve;
mod word;

pub(crate) use bits::{Bits, ones};
pub(crate) use columns::{Columns, LANES, Lanes};
pub use feedback::own::{OwnRule, WON};
pub use feedback::{Colour, Colouring, Feedback};
pub(crate) use feedback::{PLACE, own, pegs};
pub use game::Grading;
pub use game::{Game, Guesses, Rules};
pub use generated::{equations, primes};
pub(crate) use hints::Hints;
pub use hints::Mode;
pub use position::Position;
pub(crate) use sieve::Sieve;
pub(crate) use word::FOREIGN;
pub use word::Word;
