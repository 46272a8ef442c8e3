//! One game, judged.

use super::declare::records;

records! {
    /// One guess, judged. Costs and gains are in guesses, and a lost game counts ten more.
    pub struct Turn {
        /// The guess.
        pub guess: String,
        /// Its colours.
        pub feedback: String,
        /// The candidates before it.
        pub before: usize,
        /// The candidates after it.
        pub after: usize,
        /// Where only some secrets are likely, the same two counts of those and the secret.
        pub answers: Vec<usize>,
        /// The likeliest candidates after it.
        pub left: Vec<String>,
        /// Those in a sentence; empty after a win.
        pub remaining: String,
        /// Our choice; the player's own if it is as good.
        pub best: String,
        /// The mean number of guesses to finish with the player's guess, itself included.
        pub expected: f64,
        /// What the choice cost against `best`.
        pub cost: f64,
        /// Whether that is proven.
        pub exact: bool,
        /// From 0 to 1: one less the cost. `None` where there was nothing to choose.
        pub skill: Option<f64>,
        /// What the colours saved against an average draw; below zero for bad luck.
        pub gain: f64,
        /// From 0 to 1: how often the colours would have saved less, with ties counting half.
        pub luck: f64,
        /// Whether there could be no other colours, so that luck played no part.
        pub forced: bool,
        /// The verdict, in a sentence.
        pub comment: String,
        /// The groups that the guess made of the words in scope.
        pub groups: usize,
        /// The size of the largest.
        pub largest: usize,
        /// The likeliest words of that one, which the guess left together.
        pub together: Vec<String>,
        /// The groups that `best` would have made.
        pub best_groups: usize,
        /// The size of its largest.
        pub best_largest: usize,
        /// Those groups, in a sentence.
        pub why: String,
        /// The kind of slip that it was, in a few words; empty if it cost next to nothing.
        pub habit: String,
    }

    /// A game, judged.
    pub struct Review {
        /// The answer.
        pub secret: String,
        /// Whether the last guess was the answer.
        pub won: bool,
        /// Each guess.
        pub turns: Vec<Turn>,
        /// From 0 to 100: a turn as good as ours scores 100, and one that costs a whole guess 0.
        pub skill: u8,
        /// From 0 to 100, where 50 is average.
        pub luck: u8,
        /// What all the choices cost, in guesses.
        pub cost: f64,
        /// What all the colours saved, in guesses.
        pub gain: f64,
        /// How the advice would have played this secret.
        pub ours: Vec<String>,
        /// The colours of those guesses.
        pub our_feedback: Vec<String>,
        /// How the game ended, in a sentence.
        pub result: String,
        /// Such as "You 3, wordsieve 4".
        pub headline: String,
        /// The `cost` in words.
        pub about_skill: String,
        /// The `gain` in words.
        pub about_luck: String,
        /// To share. It gives no letter away.
        pub summary: String,
        /// What the player should know, such as that a word was not on the list.
        pub notices: Vec<String>,
    }
}
