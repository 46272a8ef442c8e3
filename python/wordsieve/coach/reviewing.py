"""The engine's review of a finished game, as Python values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from wordsieve.coach import records
from wordsieve.game import Game
from wordsieve.support import notebook
from wordsieve.support.errors import WordsieveError, notify, option, require_kind
from wordsieve.support.released import Unpacks
from wordsieve.support.text import SQUARE


@dataclass(frozen=True)
class Turn(Unpacks, first=8):
    """One guess, judged."""

    guess: str
    feedback: str
    before: int
    """The candidates before the guess."""
    after: int
    best: str
    """Our choice; the player's own if it is as good."""
    expected: float
    """The mean number of guesses to finish with the player's guess, itself included."""
    cost: float
    """Its `regret` and its `risk` as one number, where a lost game counts ten more guesses."""
    luck: float
    """From 0 to 1, how often the colours would have saved less; ties count half."""
    forced: bool = False
    """Whether there could be no other feedback, so that luck played no part."""
    comment: str = ""
    left: Sequence[str] = ()
    """The likeliest of the candidates after the guess."""
    answers: Sequence[int] = ()
    """In a game with expected answers, how many of those there were before and after."""
    remaining: str = ""
    """The words left, in a sentence."""
    exact: bool = False
    """Whether `cost` is proven."""
    skill: float | None = None
    """From 0 to 1: one less the cost. None where there was nothing to choose."""
    gain: float = 0.0
    """What the colours saved, on the scale of `cost`."""
    groups: int = 0
    """Those that the guess made of the words that we planned for."""
    largest: int = 0
    together: Sequence[str] = ()
    """The likeliest words of the largest group."""
    best_groups: int = 0
    best_largest: int = 0
    why: str = ""
    """The groups of the guess and of `best`, in a sentence."""
    habit: str = ""
    """The kind of slip that it was, in a few words; empty if it cost next to nothing."""
    regret: float = 0.0
    """The guesses that it adds on average. It is negative only if it takes a risk to be quick."""
    risk: float = 0.0
    """The chance of losing that it adds."""
    saved: float = 0.0
    """The guesses that its colours saved against the average; below zero for bad luck."""
    ignored: Sequence[str] = ()
    """Each known clue that it broke, such as "L was already grey"."""
    brief: str = ""
    """The turn in a few words."""

    def to_json(self, answers_only: bool = False) -> dict[str, object]:
        """Its part of `Review.to_json`."""
        values = self._asdict()
        del values["answers"]
        if answers_only and self.answers:
            values["before"], values["after"] = self.answers
        return values


@dataclass(frozen=True)
class Review(Unpacks, first=3):
    """A finished game, judged."""

    secret: str
    won: bool
    turns: list[Turn]
    skill: int | None = None
    """From 0 to 100. A turn as good as ours scores 100, and one that costs a whole guess 0."""
    luck: int | None = None
    """From 0 to 100; 50 is average."""
    ours: Sequence[str] = ()
    """How our advice would have played this secret."""
    summary: str = ""
    """To share. It gives no letter away."""
    cost: float = 0.0
    """The sum of the turns' costs."""
    gain: float = 0.0
    """The sum of their gains."""
    our_feedback: Sequence[str] = ()
    """The colours of `ours`."""
    result: str = ""
    """How the game ended, in a sentence."""
    about_skill: str = ""
    about_luck: str = ""
    line: int | None = None
    """For a game from a file, the line that it begins on."""
    date: str | None = None
    """And its day, if the file gives it."""
    headline: str = ""
    """Such as "Solved in 4"."""
    has_tiles: bool = True
    """Whether the feedback of its game gives each letter a colour."""
    our_mean: float = 0.0
    """The mean guesses of best play. With `regret`, less `saved`, it is a won game's length."""
    regret: float = 0.0
    """This and the next two are the sums of the turns' own."""
    risk: float = 0.0
    saved: float = 0.0
    typical: float | None = None
    """The mean guesses of simulated typical players for this secret."""
    turning_point: str = ""
    """The turn that decided the game, in a sentence."""
    skill_word: str = ""
    luck_word: str = ""
    about_length: str = ""
    """For a won game, the sum that gives its length."""
    about_typical: str = ""
    illegal: int = 0
    """In a language model's game, the replies that were no legal guess. They are not in `turns`."""
    player: str | None = None
    """Its player, if the games of a file were ranked by those."""

    def to_json(self, answers_only: bool = False) -> dict[str, object]:
        """What the command prints under `--json`. With `answers_only`, `before` and `after` count
        just the game's expected answers, and the secret."""
        values = self._asdict() | {"turns": [turn.to_json(answers_only) for turn in self.turns]}
        del values["has_tiles"]
        if self.player is None:
            del values["player"]
        if self.line is None:
            del values["line"], values["date"]
        return values

    def _repr_html_(self) -> str:
        rows = (
            [notebook.turn(turn.guess, turn.feedback, self.has_tiles), notebook.text(turn.comment)]
            for turn in self.turns
        )
        return notebook.table(rows, f"Skill {self.skill}/100, luck {self.luck}/100")


def review_game(
    game: Game, guesses: Sequence[str], secret: str | None, familiar: bool, exact: bool
) -> Review:
    require_kind("guesses", guesses, Iterable, "a list of words")
    if isinstance(guesses, str):
        raise WordsieveError("give the guesses as a list of words, in order")
    guesses = list(guesses)
    if SQUARE.search(" ".join(map(str, guesses))) and not all(map(game.find, guesses)):
        raise WordsieveError(
            "skill and luck need the words that you guessed, so give those, not the squares. "
            f"To count results that have no words, save them in a file for {option('games')}"
        )
    if "=" not in game.alphabet and any("=" in str(one) and not game.find(one) for one in guesses):
        raise WordsieveError("a review works the feedback out, so give only the guesses")
    words = [game.word(guess) for guess in guesses]
    answer = None if secret is None else game.word(secret, "secret")
    found = game.coach.review(words, answer, (familiar, exact), 0, None)
    for notice in found["notices"]:
        notify(notice)
    return review_of(game, found)


def review_of(
    game: Game, found: records.Review, line: int | None = None, date: str | None = None
) -> Review:
    """From the engine's record. A game from a file has its `line`, and perhaps its `date`."""
    values: dict[str, Any] = dict(found)
    values["turns"] = [Turn(**turn) for turn in found["turns"]]
    del values["notices"]
    return Review(**values, has_tiles=game.has_tiles, line=line, date=date)
