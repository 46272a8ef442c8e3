"""What `bench` reports on one board: the score, and how each secret went."""

import math
import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from wordsieve.game import Game, Position
from wordsieve.game.positions import History
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.support.errors import Progress
from wordsieve.support.threads import in_threads
from wordsieve.tree.score import Report

# The guesses that an illegal move gives away, which is what a review charges for a loss.
FORFEIT = 10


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
    """The hardest first."""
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
        if len(lengths := [one.length for one in self.each if one.won]) > 1:
            self.standard_error = statistics.stdev(lengths) / math.sqrt(len(lengths))
        self.weighted_mean = self.mean if is_by_weight else None

    def to_json(self) -> dict[str, object]:
        found = super().to_json() | {"lost": self.lost, "illegal": self.illegal}
        return found | ({} if self.given_away is None else {"given_away": self.given_away})


def result(end: Position, secret: str, given_away: Callable[[Position], float] | None) -> Result:
    guesses = tuple(guess for guess, _ in end.history)
    is_cut_short = not end.won and len(guesses) < (end.game.max_guesses or LONGEST_GAME)
    cost = given_away(end) + FORFEIT * is_cut_short if given_away else None
    return Result(secret, end.won, len(guesses), guesses, is_cut_short, cost)


def rate_moves(
    game: Game, ends: Sequence[Position], progress: Progress | None
) -> Callable[[Position], float]:
    """Rates each move but the first of some games, and gives the sum for any of them."""

    def moves(end: Position) -> list[tuple[History, str]]:
        return [(end.history[:at], end.history[at][0]) for at in range(1, len(end.history))]

    def rate(move: tuple[History, str]) -> float:
        return game.coach.given_away(move[0], move[1])

    different = list(dict.fromkeys(move for end in ends for move in moves(end)))
    costs = dict(zip(different, in_threads(rate, different, game.threads, progress), strict=True))
    return lambda end: math.fsum(costs[move] for move in moves(end))
