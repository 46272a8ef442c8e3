//! Advice a hint at a time, and the groups that explain it.

use super::advice::{Advice, Board};
use super::declare::records;

records! {
    /// What can be said of a game at once, with no search.
    pub struct Glance {
        /// Each board.
        pub boards: Vec<Board>,
        /// If the game is over, how it ended.
        pub ending: Option<String>,
        /// The first rung: how many words are left.
        pub left: String,
        /// The second: a letter worth testing.
        pub letter: String,
        /// What the player should know, such as that a word is not on the list.
        pub notices: Vec<String>,
    }

    /// The third rung: a good guess that cannot be the answer.
    pub struct Probe {
        /// `None` if there is none.
        pub word: Option<String>,
        /// How good it is, or why there is none.
        pub about: String,
    }

    /// The last two rungs.
    pub struct Hints {
        /// The best guesses, and the likely answers.
        pub advice: Advice,
        /// The suggestions to hide until the likely answers are asked for.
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
