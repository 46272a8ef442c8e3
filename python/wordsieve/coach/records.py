"""What the engine's coach takes and gives. `make records` writes this from rust/coach."""

from typing import TypedDict


class Played(TypedDict):
    """A turn that was played."""

    guess: str
    """The word, as the game spells it."""
    feedback: str
    """A row of `g`, `y` and `b` for each board that was open, with `/` between them."""


class Heading(TypedDict):
    """What the first line of a shared result says about its game."""

    hard: bool
    """Whether it has the star of hard mode."""
    puzzle: int | None
    """The number of the daily Wordle, if it is one."""
    date: str | None
    """Its day, as YYYY-MM-DD."""


class Entered(TypedDict):
    """All that a player has entered."""

    turns: list[Played]
    """The whole turns."""
    guesses: list[str]
    """Guesses that wait for their colours."""
    feedback: list[str]
    """Colours that wait for their guesses."""
    prompt: str
    """What is wanted next, such as "colours for CRANE"."""
    heading: Heading | None
    """The heading of a result that was pasted."""
    notices: list[str]
    """What the player should know, such as that a word is not on the list."""


class Seen(TypedDict):
    """What was read in a picture."""

    turns: list[Played]
    """Its rows."""
    doubts: list[int]
    """Those that the player should check, counted from 0."""
    question: str | None
    """If there are any, why, in a sentence."""


class Logged(TypedDict):
    """A game in a file of games."""

    line: int
    """The line that it begins on, counted from 1."""
    date: str | None
    """Its day, as YYYY-MM-DD."""
    guesses: list[str]
    """The guesses; none for a shared result with no words."""
    feedback: list[str]
    """Where there are no guesses, a row of `g`, `y` and `b` for each turn."""
    secret: str | None
    """The answer, if the last guess was not."""
    hard: bool
    """Whether it is marked as played in hard mode."""


class Skipped(TypedDict):
    """A line that is no game."""

    line: int
    """Counted from 1."""
    cause: str
    """Why not, and the fix."""


class Log(TypedDict):
    """A file of games."""

    games: list[Logged]
    """In the order of the file."""
    skipped: list[Skipped]
    """The lines that could not be read."""
    notices: list[str]
    """What was ambiguous in the file, and how it was read: a sentence for each cause."""


class Ask(TypedDict):
    """A request for advice."""

    top: int
    """The most suggestions that are wanted."""
    familiar: bool
    """Whether to play only words that most people know, and words that may be the answer."""
    exact: bool
    """Whether to search until every figure is proven, however long that takes."""
    tried: list[str]
    """Words to rate as well."""


class Suggestion(TypedDict):
    """A guess, with the figures of a whole strategy that begins with it."""

    word: str
    """The guess."""
    expected: float
    """The mean number of guesses to finish, this one included."""
    exact: bool
    """Whether no strategy that begins with it does better."""
    largest: int
    """The most that it can leave of the words that `expected` is for."""
    can_win: bool
    """Whether it may be the secret."""
    chance: float
    """The chance that it is."""
    familiar: bool | None
    """Whether most people know it, if that can be told."""
    safe: bool | None
    """Whether it is sure to win in time, if that was settled."""
    win_chance: float | None
    """Where no guess was found to be, the strategy's chance of winning in time."""
    boards: list[int]
    """With several boards, those that it could win, counted from 1."""
    verdict: str
    """How it compares with the first suggestion, in a sentence."""


class Objection(TypedDict):
    """Why a word that was asked about is not rated."""

    word: str
    """The word."""
    message: str
    """The cause."""
    is_breach: bool
    """Whether it breaks hard or strict mode. If not, it is just not on the list."""


class Board(TypedDict):
    """What is left on one board."""

    won: bool
    """Whether it is won."""
    count: int
    """The words that fit."""
    in_scope: int
    """Those of them that advice is for: the likely ones, while any is left."""
    likely: list[tuple[str, float]]
    """The first few words with their chances, the likeliest first."""
    brief: str
    """Such as "47 likely words"."""
    left: str
    """Such as "47 likely words left, and 120 unlikely"."""


class Correction(TypedDict):
    """One tile that, had it another colour, would let some secrets fit."""

    board: int
    """Its board, counted from 0."""
    turn: int
    """Its turn, counted from 0."""
    guess: str
    """The guess of that turn."""
    feedback: str
    """The feedback of the whole turn, corrected."""
    row: str
    """The row of that board alone, corrected."""
    candidates: list[str]
    """The words that would be left, the likeliest first."""
    brief: str
    """How many those are, as in "3 likely words"."""


class Advice(TypedDict):
    """The advice at a position."""

    boards: list[Board]
    """Each board."""
    likely: list[tuple[str, float]]
    """The likeliest words of all open boards, with their chances."""
    suggestions: list[Suggestion]
    """Best first. If any is safe, all are. Empty if the game is won or no word fits."""
    familiar: Suggestion | None
    """The best word that most people know, if one was found that is as safe."""
    tried: list[Suggestion]
    """The words that were asked about."""
    objections: list[Objection]
    """Those that cannot be played."""
    safe: bool | None
    """Whether a win can be forced; `None` if that was too much work to settle."""
    proven: bool
    """Whether an exhaustive search showed that no guess is better than the first."""
    promises: list[str]
    """What `safe` and `proven` promise, in sentences."""
    widened: bool
    """Whether no secret fitted, so that every allowed guess was taken for one."""
    stuck: list[int]
    """The boards that no word fits even so, counted from 0."""
    trouble: str | None
    """If it is widened or stuck, that in a sentence."""
    corrections: list[Correction]
    """If no secret fitted, the likeliest mistyped tiles."""


class Widening(TypedDict):
    """What the widened game has in place of a game's own secrets."""

    secrets: list[str]
    """Every allowed guess."""
    weights: list[int]
    """The weight of each; empty if all are alike."""
    answers: list[str]
    """The secrets that are expected, if not all."""


class Letter(TypedDict):
    """One more letter of a likely answer."""

    tiles: list[str]
    """Each letter that is known with this one, and an empty text in every other place."""
    about: str
    """It in a sentence."""


class Glance(TypedDict):
    """What can be said of a game at once, with no search."""

    boards: list[Board]
    """Each board."""
    ending: str | None
    """If the game is over, how it ended."""
    left: str
    """How many words are left."""
    letters: list[Letter]
    """The letters of a likely answer, to reveal one at a time."""
    notices: list[str]
    """What the player should know, such as that a word is not on the list."""


class Hints(TypedDict):
    """The hints that take a search."""

    advice: Advice
    """The best guesses, and the likely answers."""
    spoilers: list[str]
    """The suggestions that may give the answer away."""


class Group(TypedDict):
    """The words that give a guess one feedback."""

    feedback: str
    """Those colours."""
    count: int
    """How many words give them."""
    words: list[str]
    """The words, the likeliest first, but for any offensive ones."""


class Split(TypedDict):
    """What a guess does to the words in scope."""

    word: str
    """The guess."""
    groups: list[Group]
    """The largest first."""
    about: str
    """How many they are and how large, in a sentence that names no other word."""


class Turn(TypedDict):
    """One guess, judged."""

    guess: str
    """The guess."""
    feedback: str
    """Its colours."""
    before: int
    """The candidates before it."""
    after: int
    """The candidates after it."""
    answers: list[int]
    """Where only some secrets are likely, the same two counts of those and the secret."""
    left: list[str]
    """The likeliest candidates after it."""
    remaining: str
    """Those in a sentence; empty after a win."""
    best: str
    """Our choice; the player's own if it is as good."""
    expected: float
    """The mean number of guesses to finish with the player's guess, itself included."""
    regret: float
    """The guesses that it adds on average. It is negative only if it takes a risk to be quick."""
    risk: float
    """The chance of losing that it adds."""
    saved: float
    """The guesses that its colours saved against the average; below zero for bad luck."""
    ignored: list[str]
    """Each known clue that it broke, such as "L was already grey"."""
    cost: float
    """Its regret and its risk as one number, where a lost game counts ten more guesses."""
    exact: bool
    """Whether that is proven."""
    skill: float | None
    """From 0 to 1: one less the cost. `None` where there was nothing to choose."""
    gain: float
    """What the colours saved, on the scale of `cost`."""
    luck: float
    """From 0 to 1: how often the colours would have saved less, with ties counting half."""
    forced: bool
    """Whether there could be no other colours, so that luck played no part."""
    brief: str
    """The turn in a few words."""
    comment: str
    """The verdict, with its reasons."""
    groups: int
    """The groups that the guess made of the words in scope."""
    largest: int
    """The size of the largest."""
    together: list[str]
    """The likeliest words of that one, which the guess left together."""
    best_groups: int
    """The groups that `best` would have made."""
    best_largest: int
    """The size of its largest."""
    why: str
    """Those groups, in a sentence."""
    habit: str
    """The kind of slip that it was, in a few words; empty if it cost next to nothing."""


class Outlook(TypedDict):
    """How the games from some position end with best play."""

    feedback: str
    """After a guess, the feedback that leads to it."""
    chance: float
    """The chance of that feedback."""
    guesses: float
    """The mean guesses still to play, with lost games played to their end."""
    lost: float
    """The chance of losing."""
    exact: bool
    """Whether that is proven to be the best there is."""


class Review(TypedDict):
    """A game, judged."""

    secret: str
    """The answer."""
    won: bool
    """Whether the last guess was the answer."""
    turns: list[Turn]
    """Each guess."""
    illegal: int
    """In a language model's game, the replies that were no legal guess. They are not turns."""
    skill: int
    """From 0 to 100: a turn as good as ours scores 100, and one that costs a whole guess 0."""
    luck: int
    """From 0 to 100, where 50 is average."""
    our_mean: float
    """The mean guesses of best play. With `regret`, less `saved`, it is a won game's length."""
    regret: float
    """The sum of the turns' regrets."""
    risk: float
    """The sum of their risks."""
    saved: float
    """The sum of what their colours saved."""
    cost: float
    """The sum of their costs."""
    gain: float
    """The sum of their gains."""
    typical: float
    """The mean guesses of simulated typical players for this answer."""
    ours: list[str]
    """How the advice would have played this secret."""
    our_feedback: list[str]
    """The colours of those guesses."""
    result: str
    """How the game ended, in a sentence."""
    headline: str
    """Such as "Solved in 4"."""
    turning_point: str
    """The turn that decided the game, in a sentence."""
    skill_word: str
    """The `skill` in one word."""
    luck_word: str
    """The `luck` in one word."""
    about_skill: str
    """The `regret` and the `risk` in words."""
    about_luck: str
    """What was `saved`, in words."""
    about_length: str
    """For a won game, the sum that gives its length."""
    about_typical: str
    """The `typical` mean in words."""
    summary: str
    """To share. It gives no letter away."""
    notices: list[str]
    """What the player should know, such as that a word was not on the list."""


class Dated(TypedDict):
    """A game of a history: a reviewed one, or a shared result with no words."""

    date: str | None
    """Its day, as YYYY-MM-DD."""
    review: Review | None
    """Its review, if its words are known."""
    feedback: list[str]
    """Where it has no review, a row of `g`, `y` and `b` for each turn."""


class Run(TypedDict):
    """The means of some games."""

    name: str
    """The day or the game that they begin with, or their opener."""
    games: int
    """How many they are."""
    lost: int
    """Those that were lost."""
    mean: float
    """The guesses in a game, where a lost one counts one more than the limit."""
    judged: int
    """Those that have a review. The figures below are of these alone, and `None` without any."""
    judged_mean: float | None
    """The guesses in a judged game: the figure to set beside `our_mean`."""
    our_mean: float | None
    """The guesses that the advice would have taken."""
    skill: float | None
    """From 0 to 100."""
    luck: float | None
    """From 0 to 100."""
    opener_cost: float | None
    """The `cost` of the first guess."""
    opener_regret: float | None
    """The guesses that it added."""


class Habit(TypedDict):
    """A kind of slip."""

    name: str
    """In a few words."""
    turns: int
    """The turns that had it."""
    cost: float
    """Their `cost`, for each judged game."""
    about: str
    """What it did, in sentences that keep guesses and risks apart."""
    example: str
    """The turn at which it cost most."""


class Overview(TypedDict):
    """What many games show together."""

    summary: str
    """In a sentence."""
    all: Run
    """All of them."""
    trend: list[Run]
    """Runs of games, in order."""
    habits: list[Habit]
    """The dearest first."""
    openers: list[Run]
    """The games of each opener, the most played first."""
    histogram: list[int]
    """The games that were won in 1 guess, in 2, and so on up to the limit."""
    streak: int
    """The wins in a row, up to the last game. Among dated games, a missed day ends a streak."""
    longest_streak: int
    """The most wins in a row."""
    wordless: int
    """The games that have colours but no words."""
    about_wordless: str
    """A sentence that says that those have no skill or luck; empty if there are none."""


class Practice(TypedDict):
    """A game of practice so far."""

    turns: list[Turn]
    """Each guess, judged in words that do not give the secret away."""
    left: str
    """How many words are left, in a sentence."""
    ending: str | None
    """If the game is over, how it ended."""


class Trap(TypedDict):
    """A costly turn of an earlier game."""

    game: int
    """The number of the game, from 0."""
    played: int
    """The guesses that were played before it."""
    about: str
    """What went wrong, without the better word."""


class Difficulty(TypedDict):
    """How simulated typical players do when a word is the answer."""

    word: str
    """The answer."""
    mean: float
    """Their mean guesses, where a lost game counts one more than the limit."""
    histogram: list[float]
    """The share of them who win in 1 guess, in 2, and so on."""
    lost: float
    """The share who lose."""
    percentile: float
    """From 0 to 100: the share of the likely answers that are easier, with ties counting half."""
