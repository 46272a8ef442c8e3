"""`review`: of one game, or of a file of them."""

import datetime
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, overload

from wordsieve import _native
from wordsieve.coach.reviewing import Review, review_game, review_of
from wordsieve.errors import Progress, WordsieveError, notify, option
from wordsieve.files import AnyPath, label, read_text
from wordsieve.game import Game, require_game
from wordsieve.threads import in_threads

MOST_GAMES = 10_000


@dataclass(frozen=True)
class Run:
    """The means of some games."""

    name: str
    """The day or the game that they begin with, or their opener."""
    games: int
    lost: int
    mean: float
    """The guesses in a game, where a lost one counts one more than the limit."""
    our_mean: float
    skill: float
    luck: float
    opener_cost: float
    """What the first guess cost against ours."""


@dataclass(frozen=True)
class Habit:
    """A kind of slip."""

    name: str
    turns: int
    cost: float
    """In guesses a game."""
    example: str


@dataclass(frozen=True)
class History:
    """Many games, judged."""

    games: list[Review]
    """In the order of the file, each with its `line` and `date`."""
    skipped: list[tuple[int, str]]
    """Each line that is no game, with the cause."""
    summary: str
    all: Run
    trend: list[Run]
    """Runs of games, in order."""
    habits: list[Habit]
    """The dearest first."""
    openers: list[Run]

    def save(self, path: AnyPath) -> None:
        """Writes it as one web page, with charts."""
        from wordsieve.explorer.pages import write_page

        assets = "look.css", "history.css", "look.js", "history.js", "games.js"
        write_page(path, "games.html", "Your games", self.to_json(), assets)

    def to_json(self, answers_only: bool = False) -> dict[str, object]:
        """What the command prints under `--json`."""
        return {
            "games": [one.to_json(answers_only) for one in self.games],
            "skipped": [{"line": line, "cause": cause} for line, cause in self.skipped],
            "summary": self.summary,
            "all": asdict(self.all),
            "trend": list(map(asdict, self.trend)),
            "habits": list(map(asdict, self.habits)),
            "openers": list(map(asdict, self.openers)),
        }


@overload
def review(
    game: Game, guesses: Sequence[str], *, secret: str | None = None, familiar: bool = False
) -> Review: ...
@overload
def review(
    game: Game, *, games: AnyPath, familiar: bool = False, progress: Progress | None = None
) -> History: ...
def review(
    game: Game,
    guesses: Sequence[str] = (),
    *,
    secret: str | None = None,
    familiar: bool = False,
    games: AnyPath | None = None,
    progress: Progress | None = None,
) -> Review | History:
    """Judges each guess of a game, or of a file of `games`. Unless `secret` is given, the last won.

    With `familiar`, the player is measured against the best play with well-known words.
    """
    require_game(game)
    if games is None:
        return review_game(game, guesses, secret, bool(familiar))
    if guesses or secret is not None:
        given = "the guesses" if guesses else option("secret")
        raise WordsieveError(f"{option('games')} has each game's own words; leave out {given}")
    return _review_file(game, games, bool(familiar), progress)


def _review_file(game: Game, path: AnyPath, familiar: bool, progress: Progress | None) -> History:
    name, log = label(path), json.loads(game.coach.read_log(read_text(path), game.spelling))
    if len(log["games"]) > MOST_GAMES:
        raise WordsieveError(f"{name} is over the limit of {MOST_GAMES:,} games; split it")
    if familiar:
        game.coach.require_familiar()
    in_hard_mode = cache(lambda: game if game.hard else game.replace(hard=True))

    def judge(logged: dict[str, Any]) -> dict[str, Any] | str:
        """The engine's review, or why there is none."""
        played = _on_day(in_hard_mode() if logged["hard"] else game, logged["date"])
        try:
            return dict(
                json.loads(played.coach.review(logged["guesses"], logged["secret"], familiar))
            )
        except WordsieveError as error:
            return str(error)

    judged = list(
        zip(log["games"], in_threads(judge, log["games"], game.threads, progress), strict=True)
    )
    skipped = [(one["line"], one["cause"]) for one in log["skipped"]]
    skipped += [(logged["line"], found) for logged, found in judged if isinstance(found, str)]
    dated = [logged | {"review": found} for logged, found in judged if not isinstance(found, str)]
    for line, cause in sorted(skipped):
        notify(f"{name}, line {line}, was skipped: {cause}")
    for one in dated:
        for notice in one["review"]["notices"]:
            notify(f"{name}, line {one['line']}: {notice}")
    if not dated:
        raise WordsieveError(
            f"{name} has no game; give one on each line, as in: 2026-05-01 crane sloth moist"
        )
    overview = json.loads(_native.overview(json.dumps(dated), game.max_guesses))
    return History(
        games=[
            review_of(one["review"] | {"line": one["line"], "date": one["date"]}) for one in dated
        ],
        skipped=sorted(skipped),
        summary=overview["summary"],
        all=Run(**overview["all"]),
        trend=[Run(**one) for one in overview["trend"]],
        habits=[Habit(**one) for one in overview["habits"]],
        openers=[Run(**one) for one in overview["openers"]],
    )


def _on_day(game: Game, date: str | None) -> Game:
    """With past answers, each game knows just those before its own day."""
    if game.past is None or date is None:
        return game
    from wordsieve.past.daily import beliefs

    return game.replace(**beliefs(game.past, datetime.date.fromisoformat(date)))
