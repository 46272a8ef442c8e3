//! Advice a hint at a time, and the groups that explain it.

use super::advice::{Advice, Board};
use super::declare::records;

records! {
    /// One more letter of a likely answer.
    pub struct Letter {
        /// Each letter that is known with this one, and an empty text in every other place.
        pub tiles: Vec<String>,
        /// It in a sentence.
        pub about: String,
    }

    /// What can be said of a game at once, with no search.
    pub struct Glance {
        /// Each board.
        pub boards: Vec<Board>,
        /// If the game is over, how it ended.
        pub ending: Option<String>,
        /// How many words are left.
        pub left: String,
        /// The letters of a likely answer, to reveal one at a time.
        pub letters: Vec<Letter>,
        /// What the player should know, such as that a word is not on the list.
        pub notices: Vec<String>,
    }

    /// The hints that take a search.
    pub struct Hints {
        /// The best guesses, and the likely answers.
        pub advice: Advice,
        /// The suggestions that may give the answer away.
        pub spoilers: Vec<String>,
    }

    /// The words that give a guess one feedback.
    pub struct Group {
        /// Those colours.
        pub feedback: String,
        /// How many words give them.
        pub count: usize,
        /// The words, the likeliest first, but for any offensive ones.
        pub words: Vec<String>,
    }

    /// What a guess does to the words in scope.
    pub struct Split {
        /// The guess.
        pub word: String,
        /// The largest first.
        pub groups: Vec<Group>,
        /// How many they are and how large, in a sentence that names no other word.
        pub about: String,
    }
}
