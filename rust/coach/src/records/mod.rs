//! What a front end gives the coach, and what it gets back. The site's types are made from these.

/// Declares plain records that can be written as JSON, and as TypeScript.
macro_rules! records {
    ($($record:item)*) => {$(
        #[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        $record
    )*};
}
pub(crate) use records;

records! {
    /// A turn that was played.
    pub struct Played {
        /// The word, as the game spells it.
        pub guess: String,
        /// A row of `g`, `y` and `b` for each board that was open, with `/` between them.
        pub feedback: String,
    }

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
        /// Such as "Found MOIST in 3 guesses."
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
        /// What the first guess cost against ours.
        pub opener_cost: Option<f64>,
    }

    /// A kind of slip.
    pub struct Habit {
        /// In a few words.
        pub name: String,
        /// The turns that had it.
        pub turns: usize,
        /// What it cost, in guesses for each judged game.
        pub cost: f64,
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
}
