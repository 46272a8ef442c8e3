"""`review`: of one game, or of a file of them."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, overload

from wordsieve import _native
from wordsieve.coach import records
from wordsieve.coach.reviewing import Review, review_game, review_of
from wordsieve.game import Game, require_game
from wordsieve.support.errors import Progress, WordsieveError, notify, option, require_kind
from wordsieve.support.files import AnyPath, label
from wordsieve.support.threads import in_threads

if TYPE_CHECKING:
    from wordsieve.reading.games import Logged
    from wordsieve.reading.source import Source

MOST_GAMES = 10_000
# A notice about many lines shows so many of them.
_LINES_SHOWN = 3

Columns: TypeAlias = str | int | Sequence[str | int] | None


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

    def save(self, path: AnyPath) -> None:
        """Writes it as one web page, with charts."""
        from wordsieve.pages.assembly import write_page

        assets = "look.css", "history.css", "text.js", "look.js", "history.js", "games.js"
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
            "wordless": list(map(asdict, self.wordless)),
            "about_wordless": self.about_wordless,
            "histogram": list(self.histogram),
            "streak": self.streak,
            "longest_streak": self.longest_streak,
        }


class _Judged(NamedTuple):
    logged: Logged
    review: records.Review | None
    """The engine's record, if the game has words."""


@overload
def review(
    game: Game,
    guesses: Sequence[str],
    *,
    secret: str | None = None,
    familiar: bool = False,
    exact: bool = False,
) -> Review: ...
@overload
def review(
    game: Game,
    *,
    games: AnyPath,
    familiar: bool = False,
    exact: bool = False,
    progress: Progress | None = None,
    column: Columns = (),
    encoding: str | None = None,
) -> History: ...
def review(
    game: Game,
    guesses: Sequence[str] = (),
    *,
    secret: str | None = None,
    familiar: bool = False,
    exact: bool = False,
    games: AnyPath | None = None,
    progress: Progress | None = None,
    column: Columns = (),
    encoding: str | None = None,
) -> Review | History:
    """Judges each guess of a game, or of a file of `games`. Unless `secret` is given, the last won.

    With `familiar`, the player is measured against the best play with well-known words.
    With `exact`, every figure is proven, however long that takes.
    `column` names one or more columns of a log whose headers leave a doubt.
    """
    require_game(game)
    asked = _names(column)
    if games is None:
        if asked or encoding is not None:
            given = option("column" if asked else "encoding")
            raise WordsieveError(f"{given} goes with {option('games')}; leave it out")
        return review_game(game, guesses, secret, bool(familiar), bool(exact))
    if guesses or secret is not None:
        given = "the guesses" if guesses else option("secret")
        raise WordsieveError(f"{option('games')} has each game's own words; leave out {given}")
    if game.own_rule:
        cause = f"{option('games')} cannot read the names and feedback of a rule of your own"
        raise WordsieveError(f"{cause}; review one game at a time")
    from wordsieve.reading.games import read_games  # Only a file needs the readers.
    from wordsieve.reading.source import Source

    source = Source(label(games), game.length, game.letters, asked)
    log = read_games(games, encoding, source, game)
    if len(log.games) > MOST_GAMES:
        raise WordsieveError(f"{source.name} is over the limit of {MOST_GAMES:,} games; split it")
    for notice in log.notices:
        notify(f"{source.name}: {notice}")
    judged, refused = _judge_all(game, log.games, bool(familiar), bool(exact), progress)
    skipped = sorted(log.skipped + refused)
    _report(source, judged, skipped)
    return _history(game, judged, skipped)


def _names(column: Columns) -> list[str]:
    if isinstance(column, str | int):
        return [str(column)]
    require_kind("column", column, Sequence | None, "a name, a number, or a list of those")
    return list(map(str, column or ()))


def _judge_all(
    game: Game, games: list[Logged], familiar: bool, exact: bool, progress: Progress | None
) -> tuple[list[_Judged], list[tuple[int, str]]]:
    """The `games` with their reviews; and the line and the cause of any that is refused."""
    if familiar:
        game.coach.require_familiar()
    in_hard_mode = cache(lambda: game if game.hard else game.replace(hard=True))

    def judge(logged: Logged) -> _Judged | str:
        if not logged.guesses:
            return _Judged(logged, None)
        played = in_hard_mode() if logged.hard else game
        weights = _weights_on(played, logged.date)
        try:
            found = played.coach.review(logged.guesses, logged.secret, familiar, exact, weights)
        except WordsieveError as error:
            return str(error)
        return _Judged(logged, found)

    judged, refused = [], []
    for logged, found in zip(games, in_threads(judge, games, game.threads, progress), strict=True):
        if isinstance(found, str):
            refused.append((logged.line, found))
        else:
            judged.append(found)
    return judged, refused


def _report(source: Source, games: list[_Judged], skipped: list[tuple[int, str]]) -> None:
    """Says what was skipped, and what the reviews noticed, in one message each."""
    name, unit = source.name, source.unit
    if not games:
        cause = f" ({_some_of(skipped, unit)})" if skipped else ""
        fix = "give one on each line, as in: 2026-05-01 crane sloth moist"
        raise WordsieveError(f"{name} has no game{cause}; {fix}")
    if len(skipped) == 1:
        notify(f"{name}, {unit} {skipped[0][0]}, was skipped: {skipped[0][1]}")
    elif skipped:
        notify(f"{name}: {len(skipped):,} {unit}s were skipped ({_some_of(skipped, unit)})")
    notices = []
    for logged, found in games:
        texts = logged.notices + (found["notices"] if found else [])
        notices += [(logged.line, text) for text in texts]
    if notices:
        notify(f"{name}, {_some_of(notices, unit)}")


def _some_of(remarks: list[tuple[int, str]], unit: str) -> str:
    shown = [f"{unit} {line}: {text}" for line, text in remarks[:_LINES_SHOWN]]
    if len(remarks) > len(shown):
        shown.append(f"and {len(remarks) - len(shown):,} more")
    return "; ".join(shown)


def _history(game: Game, games: list[_Judged], skipped: list[tuple[int, str]]) -> History:
    limit = game.max_guesses
    dated = [
        records.Dated(date=one.date, review=found, feedback=_rows(one, limit))
        for one, found in games
    ]
    overview = _native.overview(dated, limit)
    reviews = [review_of(game, found, one.line, one.date) for one, found in games if found]
    return History(
        games=reviews,
        skipped=skipped,
        summary=overview["summary"],
        all=Run(**overview["all"]),
        trend=[Run(**one) for one in overview["trend"]],
        habits=[Habit(**one) for one in overview["habits"]],
        openers=[Run(**one) for one in overview["openers"]],
        wordless=[_wordless(one, limit) for one, found in games if not found],
        about_wordless=overview["about_wordless"],
        histogram=overview["histogram"],
        streak=overview["streak"],
        longest_streak=overview["longest_streak"],
    )


def _rows(logged: Logged, limit: int | None) -> list[str]:
    """The colours of a game with no words. A bare score becomes rows that end as it did."""
    if logged.score is None:
        return logged.feedback
    return ["b"] * (logged.score - 1) + ["g"] if logged.score else ["b"] * (limit or 1)


def _wordless(logged: Logged, limit: int | None) -> Wordless:
    rows = _rows(logged, limit)
    is_in_time = limit is None or len(rows) <= limit
    won = is_in_time and set(rows[-1]) == {"g"}
    return Wordless(logged.line, logged.date, won, len(rows), logged.feedback)


def _weights_on(game: Game, date: str | None) -> list[int] | None:
    """With past answers, each game knows just those before its own day."""
    if game.past is None or date is None:
        return None
    from wordsieve.game.daily import units_on

    return units_on(game.past, datetime.date.fromisoformat(date), game.secrets)
