//! How hard a word is.

use super::declare::records;

records! {
    /// How simulated typical players do when a word is the answer.
    pub struct Difficulty {
        /// The answer.
        pub word: String,
        /// Their mean guesses, where a lost game counts one more than the limit.
        pub mean: f64,
        /// The share of them who win in 1 guess, in 2, and so on.
        pub histogram: Vec<f64>,
        /// The share who lose.
        pub lost: f64,
        /// From 0 to 100: the share of the likely answers that are easier, with ties counting half.
        pub percentile: f64,
    }
}
