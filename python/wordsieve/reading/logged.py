"""The games that a file holds, and the engine's parser for those that are in no table."""

from dataclasses import dataclass, field

from wordsieve.game import Game
from wordsieve.support.text import encodable


@dataclass(frozen=True)
class Logged:
    """A game as a file has it."""

    line: int
    """Where it begins; in JSON, its number among the games."""
    date: str | None = None
    guesses: list[str] = field(default_factory=list)
    secret: str | None = None
    """The answer, if the last guess was not."""
    hard: bool = False
    feedback: list[str] = field(default_factory=list)
    """The rows of a shared result that has no words."""
    score: int | None = None
    """In a row with neither words nor colours: the guesses that won, or 0 for a loss."""
    cells: dict[str, str] = field(default_factory=dict)
    """In a table, the whole row by its headers."""
    notices: list[str] = field(default_factory=list)
    """What was in doubt in that row."""
    replies: list[str] | None = None
    """In place of `guesses`, all that a player wrote, legal or not. It then has its `secret`."""
    player: str | None = None


@dataclass
class Log:
    games: list[Logged] = field(default_factory=list)
    skipped: list[tuple[int, str]] = field(default_factory=list)
    """Each line that is no game, with the cause."""
    notices: list[str] = field(default_factory=list)
    """What was in doubt, and how it was read."""


def parse(text: str, game: Game) -> Log:
    """Lines of guesses, shared results and chats, as the site reads them too."""
    found = game.coach.read_log(encodable(text), game.spelling)
    games = [Logged(**one) for one in found["games"]]
    return Log(games, [(one["line"], one["cause"]) for one in found["skipped"]], found["notices"])
