//! One game, judged.

use super::declare::records;

records! {
    /// One guess, judged.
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
        /// The guesses that it adds on average. It is negative only if it takes a risk to be quick.
        pub regret: f64,
        /// The chance of losing that it adds.
        pub risk: f64,
        /// The guesses that its colours saved against the average; below zero for bad luck.
        pub saved: f64,
        /// Each known clue that it broke, such as "L was already grey".
        pub ignored: Vec<String>,
        /// Its regret and its risk as one number, where a lost game counts ten more guesses.
        pub cost: f64,
        /// Whether that is proven.
        pub exact: bool,
        /// From 0 to 1: one less the cost. `None` where there was nothing to choose.
        pub skill: Option<f64>,
        /// What the colours saved, on the scale of `cost`.
        pub gain: f64,
        /// From 0 to 1: how often the colours would have saved less, with ties counting half.
        pub luck: f64,
        /// Whether there could be no other colours, so that luck played no part.
        pub forced: bool,
        /// The turn in a few words.
        pub brief: String,
        /// The verdict, with its reasons.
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

    /// How the games from some position end with best play.
    pub struct Outlook {
        /// After a guess, the feedback that leads to it.
        pub feedback: String,
        /// The chance of that feedback.
        pub chance: f64,
        /// The mean guesses still to play, with lost games played to their end.
        pub guesses: f64,
        /// The chance of losing.
        pub lost: f64,
        /// Whether that is proven to be the best there is.
        pub exact: bool,
    }

    /// A game, judged.
    pub struct Review {
        /// The answer.
        pub secret: String,
        /// Whether the last guess was the answer.
        pub won: bool,
        /// Each guess.
        pub turns: Vec<Turn>,
        /// In a language model's game, the replies that were no legal guess. They are not turns.
        pub illegal: usize,
        /// From 0 to 100: a turn as good as ours scores 100, and one that costs a whole guess 0.
        pub skill: u8,
        /// From 0 to 100, where 50 is average.
        pub luck: u8,
        /// The mean guesses of best play. With `regret`, less `saved`, it is a won game's length.
        pub our_mean: f64,
        /// The sum of the turns' regrets.
        pub regret: f64,
        /// The sum of their risks.
        pub risk: f64,
        /// The sum of what their colours saved.
        pub saved: f64,
        /// The sum of their costs.
        pub cost: f64,
        /// The sum of their gains.
        pub gain: f64,
        /// The mean guesses of simulated typical players for this answer.
        pub typical: f64,
        /// How the advice would have played this secret.
        pub ours: Vec<String>,
        /// The colours of those guesses.
        pub our_feedback: Vec<String>,
        /// How the game ended, in a sentence.
        pub result: String,
        /// Such as "Solved in 4".
        pub headline: String,
        /// The turn that decided the game, in a sentence.
        pub turning_point: String,
        /// The `skill` in one word.
        pub skill_word: String,
        /// The `luck` in one word.
        pub luck_word: String,
        /// The `regret` and the `risk` in words.
        pub about_skill: String,
        /// What was `saved`, in words.
        pub about_luck: String,
        /// For a won game, the sum that gives its length.
        pub about_length: String,
        /// The `typical` mean in words.
        pub about_typical: String,
        /// To share. It gives no letter away.
        pub summary: String,
        /// What the player should know, such as that a word was not on the list.
        pub notices: Vec<String>,
    }
}
