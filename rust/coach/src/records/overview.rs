//! Many games, judged together.

use super::declare::records;
use super::review::Review;

records! {
    /// A game of a history: a reviewed one, or a shared result with no words.
    pub struct Dated {
        /// Its day, as YYYY-MM-DD.
        pub date: Option<String>,
        /// Its review, if its words are known.
        pub review: Option<Review>,
        /// Where it has no review, a row of `g`, `y` and `b` for each turn.
        pub feedback: Vec<String>,
    }

    /// The means of some games.
    pub struct Run {
        /// The day or the game that they begin with, or their opener.
        pub name: String,
        /// How many they are.
        pub games: usize,
        /// Those that were lost.
        pub lost: usize,
        /// The guesses in a game, where a lost one counts one more than the limit.
        pub mean: f64,
        /// Those that have a review. The figures below are of these alone, and `None` without any.
        pub judged: usize,
        /// The guesses in a judged game: the figure to set beside `our_mean`.
        pub judged_mean: Option<f64>,
        /// The guesses that the advice would have taken.
        pub our_mean: Option<f64>,
        /// From 0 to 100.
        pub skill: Option<f64>,
        /// From 0 to 100.
        pub luck: Option<f64>,
        /// The `cost` of the first guess.
        pub opener_cost: Option<f64>,
        /// The guesses that it added.
        pub opener_regret: Option<f64>,
    }

    /// A kind of slip.
    pub struct Habit {
        /// In a few words.
        pub name: String,
        /// The turns that had it.
        pub turns: usize,
        /// Their `cost`, for each judged game.
        pub cost: f64,
        /// What it did, in sentences that keep guesses and risks apart.
        pub about: String,
        /// The turn at which it cost most.
        pub example: String,
    }

    /// What many games show together.
    pub struct Overview {
        /// In a sentence.
        pub summary: String,
        /// All of them.
        pub all: Run,
        /// Runs of games, in order.
        pub trend: Vec<Run>,
        /// The dearest first.
        pub habits: Vec<Habit>,
        /// The games of each opener, the most played first.
        pub openers: Vec<Run>,
        /// The games that were won in 1 guess, in 2, and so on up to the limit.
        pub histogram: Vec<usize>,
        /// The wins in a row, up to the last game. Among dated games, a missed day ends a streak.
        pub streak: usize,
        /// The most wins in a row.
        pub longest_streak: usize,
        /// The games that have colours but no words.
        pub wordless: usize,
        /// A sentence that says that those have no skill or luck; empty if there are none.
        pub about_wordless: String,
    }
}
