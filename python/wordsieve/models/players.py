"""Ranking models, or people, by the regret of their games."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from wordsieve.models.grading import Graded


@dataclass(frozen=True)
class Player:
    """The games that have one name in the column `by`."""

    name: str
    games: int
    won: int
    illegal: int
    """The replies that had no legal guess."""
    ignored: int
    """The guesses that broke a known clue."""
    regret: float
    """The mean for a game."""
    regret_error: float | None
    """The standard error of that mean. One game has none."""
    risk: float
    """The mean for a game."""


def ranked(games: Iterable[tuple[str, Graded]]) -> list[Player]:
    """The players of some named `games`, the least regret first."""
    by_name = defaultdict(list)
    for name, graded in games:
        by_name[name].append(graded)
    players = (_player(name, graded) for name, graded in by_name.items())
    return sorted(players, key=lambda one: (one.regret, one.name))


def _player(name: str, games: list[Graded]) -> Player:
    regrets = [one.regret for one in games]
    return Player(
        name=name,
        games=len(games),
        won=sum(one.won for one in games),
        illegal=sum(one.illegal for one in games),
        ignored=sum(bool(move.ignored) for one in games for move in one.turns),
        regret=fmean(regrets),
        regret_error=stdev(regrets) / sqrt(len(games)) if len(games) > 1 else None,
        risk=fmean(one.risk for one in games),
    )
