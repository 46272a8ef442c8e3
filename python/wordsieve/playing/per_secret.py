"""What `bench` reports on one board: the score, and how each secret went."""

import math
import statistics
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from wordsieve.game import Game, Position
from wordsieve.game.positions import History
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.playing import samples
from wordsieve.support.errors import Progress
from wordsieve.support.threads import in_threads
from wordsieve.tree.score import Report

# The guesses that an illegal move gives away, which is what a review charges for a loss.
FORFEIT = 10

Move: TypeAlias = tuple[History, str]
"""The turns so far, and the next guess."""


@dataclass(frozen=True)
class Result:
    """One secret's game."""

    secret: str
    won: bool
    length: int
    guesses: tuple[str, ...]
    illegal: bool
    """Whether it ended because the next guess was not allowed."""
    given_away: float | None
    """If asked for, what its moves after the first cost against best play."""


@dataclass(init=False, repr=False, eq=False, kw_only=True)
class Results(Report):
    """The score of some games, which are all that there are or a sample."""

    each: list[Result]
    """The longest first."""
    lost: list[str]
    """The secrets that were not found."""
    illegal: int
    """How many of the games were lost by a guess that was not allowed."""
    given_away: float | None = None
    """If asked for, the mean of that of the games."""

    def __init__(self, each: Iterable[Result], weights: Mapping[str, float] | None) -> None:
        self.each = sorted(each, key=lambda one: (one.won, -one.length, one.secret))
        won = [(one.secret, one.length) for one in self.each if one.won]
        super().__init__((length for _, length in won), len(self.each) - len(won))
        self.weigh(won, weights)
        self.lost = sorted({one.secret for one in self.each if not one.won})
        self.illegal = sum(one.illegal for one in self.each)
        if costs := [one.given_away for one in self.each if one.given_away is not None]:
            counts = [weights[one.secret] for one in self.each] if weights else None
            self.given_away = statistics.fmean(costs, counts)

    def mark_as_sample(self, is_by_weight: bool) -> None:
        samples.complete(self, is_by_weight)

    def to_json(self) -> dict[str, object]:
        found = super().to_json() | {"lost": self.lost, "illegal": self.illegal}
        if self.given_away is not None:
            found["given_away"] = self.given_away
        return found


def result(end: Position, secret: str, costs: Mapping[Move, float] | None) -> Result:
    """The game of a `secret` that ended so. `costs` are those of `rate_moves`, if asked for."""
    guesses = tuple(guess for guess, _ in end.history)
    is_cut_short = not end.won and len(guesses) < (end.game.max_guesses or LONGEST_GAME)
    given_away = None
    if costs is not None:
        given_away = math.fsum(costs[move] for move in _later_moves(end))
        if is_cut_short:
            given_away += FORFEIT
    return Result(secret, end.won, len(guesses), guesses, is_cut_short, given_away)


def rate_moves(
    game: Game, ends: Sequence[Position], progress: Progress | None
) -> dict[Move, float]:
    """What each move of some games, but the first, gives away against best play."""
    moves = list(dict.fromkeys(move for end in ends for move in _later_moves(end)))
    costs = in_threads(partial(_cost, game), moves, game.threads, progress)
    return dict(zip(moves, costs, strict=True))


def _later_moves(end: Position) -> list[Move]:
    return [(end.history[:at], end.history[at][0]) for at in range(1, len(end.history))]


def _cost(game: Game, move: Move) -> float:
    history, guess = move
    return game.coach.given_away(history, guess)
