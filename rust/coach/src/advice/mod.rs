//! What to guess next: first a guess that is sure to win in time, then the fewest guesses.
//!
//! | module | job |
//! |---|---|
//! | `planning/` | finding and rating the best guesses on one board |
//! | `boards` | our beliefs, for the core's advice on several boards |
//! | `words_left` | what can be said of the boards with no search |
//! | `suggestions` | rated guesses as records, with their promises |
//! | `typos` | what may have been mistyped, when no word fits |
//! | `adviser` | all that together, in the widened game if need be |
//! | `letters` | a likely answer, one letter at a time |
//! | `ladder` | all that as hints, which give away only what is asked for |
//! | `groups` | why one guess is better than another |

mod adviser;
mod boards;
mod groups;
mod ladder;
mod letters;
pub(crate) mod planning;
mod suggestions;
mod typos;
mod words_left;

pub use adviser::Adviser;
pub use groups::{contrast, splits};
pub use ladder::Ladder;
