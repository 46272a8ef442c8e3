"""`review`: of one game, or of a file of them."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, overload

from wordsieve import _native
from wordsieve.coach import records
from wordsieve.coach.overview import Habit, History, Run, Wordless
from wordsieve.coach.reviewing import Review, review_game, review_of
from wordsieve.game import Game, require_game
from wordsieve.models.grading import Graded, grade
from wordsieve.models.players import ranked
from wordsieve.models.sitting import Sitting
from wordsieve.support.errors import Progress, WordsieveError, notify, option, require_kind
from wordsieve.support.files import AnyPath, label
from wordsieve.support.text import counted
from wordsieve.support.threads import in_threads

if TYPE_CHECKING:
    from wordsieve.reading.games import Logged
    from wordsieve.reading.source import Source

MOST_GAMES = 10_000
# A notice about many lines shows so many of them.
_LINES_SHOWN = 3

Columns: TypeAlias = str | int | Sequence[str | int] | None


class _Wishes(NamedTuple):
    familiar: bool
    exact: bool
    grades: bool
    """Whether each game is graded as well, to rank its player."""


class _Judged(NamedTuple):
    logged: Logged
    review: records.Review | None
    """The engine's record, if the game has words."""
    graded: Graded | None = None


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
    by: str | None = None,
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
    by: str | None = None,
) -> Review | History:
    """Judges each guess of a game, or of a file of `games`. Unless `secret` is given, the last won.

    With `familiar`, the player is measured against the best play with well-known words.
    With `exact`, every figure is proven, however long that takes.
    `column` names one or more columns of a log whose headers leave a doubt. `by` names the column
    of its players, who are then ranked by their regret.
    """
    require_game(game)
    asked = _names(column)
    if games is None:
        for name, value in ("column", asked or None), ("encoding", encoding), ("by", by):
            if value is not None:
                raise WordsieveError(f"{option(name)} goes with {option('games')}; leave it out")
        return review_game(game, guesses, secret, bool(familiar), bool(exact))
    if guesses or secret is not None:
        given = "the guesses" if guesses else option("secret")
        raise WordsieveError(f"{option('games')} has each game's own words; leave out {given}")
    if by is not None and (familiar or exact or game.past):
        other = option("familiar" if familiar else "exact" if exact else "past")
        cause = f"{option('by')} rates every game in one way, so that players can be compared"
        raise WordsieveError(f"{cause}; leave out {other}")
    if game.own_rule:
        cause = f"{option('games')} cannot read the names and feedback of a rule of your own"
        raise WordsieveError(f"{cause}; review one game at a time")
    from wordsieve.reading.games import read_games  # Only a file needs the readers.
    from wordsieve.reading.source import Source

    source = Source(label(games), game.length, game.letters, asked)
    log = read_games(games, encoding, source, game, None if by is None else str(by))
    if len(log.games) > MOST_GAMES:
        raise WordsieveError(f"{source.name} is over the limit of {MOST_GAMES:,} games; split it")
    for notice in log.notices:
        notify(f"{source.name}: {notice}")
    judged, refused = _judge_all(
        game, log.games, _Wishes(bool(familiar), bool(exact), by is not None), progress
    )
    skipped = sorted(log.skipped + refused)
    _report(source, judged, skipped)
    history = _history(game, judged, skipped)
    if by is None:
        return history
    graded = [(one.logged.player or "", one.graded) for one in judged if one.graded]
    _point_out_unfinished(game, [one for _, one in graded])
    return replace(history, players=ranked(graded))


def _names(column: Columns) -> list[str]:
    if isinstance(column, str | int):
        return [str(column)]
    require_kind("column", column, Sequence | None, "a name, a number, or a list of those")
    return list(map(str, column or ()))


def _judge_all(
    game: Game, games: list[Logged], wishes: _Wishes, progress: Progress | None
) -> tuple[list[_Judged], list[tuple[int, str]]]:
    """The `games` with their reviews; and the line and the cause of any that is refused."""
    if wishes.familiar:
        game.coach.require_familiar()
    in_hard_mode = cache(lambda: game if game.hard else game.replace(hard=True))

    def judge(logged: Logged) -> _Judged | str:
        try:
            played = in_hard_mode() if logged.hard else game
            if logged.replies is None:
                return _Judged(logged, _review(played, logged, wishes))
            return _judge_replies(played, logged, wishes)
        except WordsieveError as error:
            return str(error)

    judged, refused = [], []
    for logged, found in zip(games, in_threads(judge, games, game.threads, progress), strict=True):
        if isinstance(found, str):
            refused.append((logged.line, found))
        else:
            judged.append(found)
    return judged, refused


def _review(game: Game, logged: Logged, wishes: _Wishes, illegal: int = 0) -> records.Review | None:
    if not logged.guesses:
        return None
    weights = _weights_on(game, logged.date)
    how = wishes.familiar, wishes.exact
    return game.coach.review(logged.guesses, logged.secret, how, illegal, weights)


def _judge_replies(game: Game, logged: Logged, wishes: _Wishes) -> _Judged:
    """The review is of the legal guesses, but the other replies count in the game's length."""
    replies = logged.replies or []
    sitting = Sitting(game, logged.secret or "")
    guesses = [sitting.play(reply) for reply in replies if not sitting.is_over]
    legal = list(filter(None, guesses))
    found = _review(game, replace(logged, guesses=legal), wishes, sitting.wasted)
    if not found:
        logged = replace(logged, score=0)
    graded = grade(game, sitting.secret, replies) if wishes.grades else None
    return _Judged(logged, found, graded)


def _point_out_unfinished(game: Game, games: list[Graded]) -> None:
    limit = game.max_guesses
    if count := sum(not one.won and len(one.turns) != limit for one in games):
        notify(
            f"{counted(count, 'game')} stopped before the end; moves that were never made have no "
            "regret, so look at the wins too"
        )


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
    for logged, found, _ in games:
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
        for one, found, _ in games
    ]
    overview = _native.overview(dated, limit)
    reviews = [
        review_of(game, found, one.line, one.date)._replace(player=one.player)
        for one, found, _ in games
        if found
    ]
    return History(
        games=reviews,
        skipped=skipped,
        summary=overview["summary"],
        all=Run(**overview["all"]),
        trend=[Run(**one) for one in overview["trend"]],
        habits=[Habit(**one) for one in overview["habits"]],
        openers=[Run(**one) for one in overview["openers"]],
        wordless=[_wordless(one, limit) for one, found, _ in games if not found],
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
