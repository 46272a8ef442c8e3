//! Games as they are played, entered, pictured or kept in a file.

use super::declare::records;

records! {
    /// A turn that was played.
    pub struct Played {
        /// The word, as the game spells it.
        pub guess: String,
        /// A row of `g`, `y` and `b` for each board that was open, with `/` between them.
        pub feedback: String,
    }

    /// What the first line of a shared result says about its game.
    pub struct Heading {
        /// Whether it has the star of hard mode.
        pub hard: bool,
        /// The number of the daily Wordle, if it is one.
        pub puzzle: Option<u32>,
        /// Its day, as YYYY-MM-DD.
        pub date: Option<String>,
    }

    /// All that a player has entered.
    pub struct Entered {
        /// The whole turns.
        pub turns: Vec<Played>,
        /// Guesses that wait for their colours.
        pub guesses: Vec<String>,
        /// Colours that wait for their guesses.
        pub feedback: Vec<String>,
        /// What is wanted next, such as "colours for CRANE".
        pub prompt: String,
        /// The heading of a result that was pasted.
        pub heading: Option<Heading>,
        /// What the player should know, such as that a word is not on the list.
        pub notices: Vec<String>,
    }

    /// What was read in a picture.
    pub struct Seen {
        /// Its rows.
        pub turns: Vec<Played>,
        /// Those that the player should check, counted from 0.
        pub doubts: Vec<usize>,
        /// If there are any, why, in a sentence.
        pub question: Option<String>,
    }

    /// A game in a file of games.
    pub struct Logged {
        /// The line that it begins on, counted from 1.
        pub line: usize,
        /// Its day, as YYYY-MM-DD.
        pub date: Option<String>,
        /// The guesses; none for a shared result with no words.
        pub guesses: Vec<String>,
        /// Where there are no guesses, a row of `g`, `y` and `b` for each turn.
        pub feedback: Vec<String>,
        /// The answer, if the last guess was not.
        pub secret: Option<String>,
        /// Whether it is marked as played in hard mode.
        pub hard: bool,
    }

    /// A line that is no game.
    pub struct Skipped {
        /// Counted from 1.
        pub line: usize,
        /// Why not, and the fix.
        pub cause: String,
    }

    /// A file of games.
    pub struct Log {
        /// In the order of the file.
        pub games: Vec<Logged>,
        /// The lines that could not be read.
        pub skipped: Vec<Skipped>,
        /// What was ambiguous in the file, and how it was read: a sentence for each cause.
        pub notices: Vec<String>,
    }
}
