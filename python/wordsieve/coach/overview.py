"""What many games show together, as Python values."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from wordsieve.coach.reviewing import Review
from wordsieve.models.players import Player
from wordsieve.support.files import AnyPath


@dataclass(frozen=True)
class Run:
    """The means of some games."""

    name: str
    """The day or the game that they begin with, or their opener."""
    games: int
    lost: int
    mean: float
    """The guesses in a game, where a lost one counts one more than the limit."""
    our_mean: float | None
    """This and the next three are of the `judged` games alone, and None if there are none."""
    skill: float | None
    luck: float | None
    opener_cost: float | None
    """The `cost` of the first guess."""
    judged: int = 0
    """The games whose words are known."""
    judged_mean: float | None = None
    """The guesses in one of those: the figure to set beside `our_mean`."""
    opener_regret: float | None = None
    """The guesses that the first guess added."""


@dataclass(frozen=True)
class Wordless:
    """A game whose guesses are not known, so that it has no skill or luck."""

    line: int
    date: str | None
    won: bool
    length: int
    """The guesses that were played."""
    feedback: list[str]
    """Empty if the file has only its score."""


@dataclass(frozen=True)
class Habit:
    """A kind of slip."""

    name: str
    turns: int
    cost: float
    """The `cost` of those turns, for each game."""
    example: str
    about: str = ""
    """What it did, in sentences."""


@dataclass(frozen=True)
class History:
    """Many games, judged."""

    games: list[Review]
    """Those with words, in the order of the file, each with its `line` and `date`."""
    skipped: list[tuple[int, str]]
    """Each line that is no game, with the cause."""
    summary: str
    all: Run
    trend: list[Run]
    """Runs of games, in order."""
    habits: list[Habit]
    """The dearest first."""
    openers: list[Run]
    wordless: Sequence[Wordless] = ()
    """The other games. They count in the guesses, the streaks and the histogram."""
    about_wordless: str = ""
    """That in a sentence; empty if there are none."""
    histogram: Sequence[int] = ()
    """The games that were won in 1 guess, in 2, and so on."""
    streak: int = 0
    """The wins in a row, up to the last game. Among dated games, a missed day ends a streak."""
    longest_streak: int = 0
    players: Sequence[Player] | None = None
    """If they were asked for, the players, with the least regret first."""

    def save(self, path: AnyPath) -> None:
        """Writes it as one web page, with charts."""
        from wordsieve.pages.assembly import write_page

        assets = (
            "look.css",
            "history.css",
            "text.js",
            "look.js",
            "history.js",
            "players.js",
            "games.js",
        )
        title = "Your games" if self.players is None else "Players by regret"
        write_page(path, "games.html", title, self.to_json(), assets)

    def to_json(self, answers_only: bool = False) -> dict[str, object]:
        """What the command prints under `--json`."""
        players = {} if self.players is None else {"players": list(map(asdict, self.players))}
        return players | {
            "games": [one.to_json(answers_only) for one in self.games],
            "skipped": [{"line": line, "cause": cause} for line, cause in self.skipped],
            "summary": self.summary,
            "all": asdict(self.all),
            "trend": list(map(asdict, self.trend)),
            "habits": list(map(asdict, self.habits)),
            "openers": list(map(asdict, self.openers)),
            "wordless": list(map(asdict, self.wordless)),
            "about_wordless": self.about_wordless,
            "histogram": list(self.histogram),
            "streak": self.streak,
            "longest_streak": self.longest_streak,
        }
