//! Games against a hidden secret.

use super::declare::records;
use super::review::Turn;

records! {
    /// A game of practice so far.
    pub struct Practice {
        /// Each guess, judged in words that do not give the secret away.
        pub turns: Vec<Turn>,
        /// How many words are left, in a sentence.
        pub left: String,
        /// If the game is over, how it ended.
        pub ending: Option<String>,
    }

    /// A costly turn of an earlier game.
    pub struct Trap {
        /// The number of the game, from 0.
        pub game: usize,
        /// The guesses that were played before it.
        pub played: usize,
        /// What went wrong, without the better word.
        pub about: String,
    }
}
