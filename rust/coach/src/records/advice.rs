//! A request for advice, and the advice.

use super::declare::records;

records! {
    /// A request for advice.
    pub struct Ask {
        /// The most suggestions that are wanted.
        pub top: usize,
        /// Whether to play only words that most people know, and words that may be the answer.
        pub familiar: bool,
        /// Whether to search until every figure is proven, however long that takes.
        pub exact: bool,
        /// Words to rate as well.
        pub tried: Vec<String>,
    }

    /// A guess, with the figures of a whole strategy that begins with it.
    pub struct Suggestion {
        /// The guess.
        pub word: String,
        /// The mean number of guesses to finish, this one included.
        pub expected: f64,
        /// Whether no strategy that begins with it does better.
        pub exact: bool,
        /// The most that it can leave of the words that `expected` is for.
        pub largest: usize,
        /// Whether it may be the secret.
        pub can_win: bool,
        /// The chance that it is.
        pub chance: f64,
        /// Whether most people know it, if that can be told.
        pub familiar: Option<bool>,
        /// Whether it is sure to win in time, if that was settled.
        pub safe: Option<bool>,
        /// Where no guess was found to be, the strategy's chance of winning in time.
        pub win_chance: Option<f64>,
        /// With several boards, those that it could win, counted from 1.
        pub boards: Vec<usize>,
        /// How it compares with the first suggestion, in a sentence.
        pub verdict: String,
    }

    /// Why a word that was asked about is not rated.
    pub struct Objection {
        /// The word.
        pub word: String,
        /// The cause.
        pub message: String,
        /// Whether it breaks hard or strict mode. If not, it is just not on the list.
        pub is_breach: bool,
    }

    /// What is left on one board.
    pub struct Board {
        /// Whether it is won.
        pub won: bool,
        /// The words that fit.
        pub count: usize,
        /// Those of them that advice is for: the likely ones, while any is left.
        pub in_scope: usize,
        /// The first few words with their chances, the likeliest first.
        pub likely: Vec<(String, f64)>,
        /// Such as "47 likely words".
        pub brief: String,
        /// Such as "47 likely words left, and 120 unlikely".
        pub left: String,
    }

    /// One tile that, had it another colour, would let some secrets fit.
    pub struct Correction {
        /// Its board, counted from 0.
        pub board: usize,
        /// Its turn, counted from 0.
        pub turn: usize,
        /// The guess of that turn.
        pub guess: String,
        /// The feedback of the whole turn, corrected.
        pub feedback: String,
        /// The row of that board alone, corrected.
        pub row: String,
        /// The words that would be left, the likeliest first.
        pub candidates: Vec<String>,
        /// How many those are, as in "3 likely words".
        pub brief: String,
    }

    /// The advice at a position.
    pub struct Advice {
        /// Each board.
        pub boards: Vec<Board>,
        /// The likeliest words of all open boards, with their chances.
        pub likely: Vec<(String, f64)>,
        /// Best first. If any is safe, all are. Empty if the game is won or no word fits.
        pub suggestions: Vec<Suggestion>,
        /// The best word that most people know, if one was found that is as safe.
        pub familiar: Option<Suggestion>,
        /// The words that were asked about.
        pub tried: Vec<Suggestion>,
        /// Those that cannot be played.
        pub objections: Vec<Objection>,
        /// Whether a win can be forced; `None` if that was too much work to settle.
        pub safe: Option<bool>,
        /// Whether an exhaustive search showed that no guess is better than the first.
        pub proven: bool,
        /// What `safe` and `proven` promise, in sentences.
        pub promises: Vec<String>,
        /// Whether no secret fitted, so that every allowed guess was taken for one.
        pub widened: bool,
        /// The boards that no word fits even so, counted from 0.
        pub stuck: Vec<usize>,
        /// If it is widened or stuck, that in a sentence.
        pub trouble: Option<String>,
        /// If no secret fitted, the likeliest mistyped tiles.
        pub corrections: Vec<Correction>,
    }

    /// What the widened game has in place of a game's own secrets.
    pub struct Widening {
        /// Every allowed guess.
        pub secrets: Vec<String>,
        /// The weight of each; empty if all are alike.
        pub weights: Vec<u64>,
        /// The secrets that are expected, if not all.
        pub answers: Vec<String>,
    }
}
