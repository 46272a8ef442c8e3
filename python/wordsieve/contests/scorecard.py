"""What the referee reports: a bot's score, its slowest turns and its lost games."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordsieve.contests import protocol
from wordsieve.tree.score import Report

VALIDATORS = 50


class Outcome(NamedTuple):
    """One game."""

    secret: str
    turns_ms: list[float]
    cause: str | None
    """Why it was lost, or None."""
    stderr: str


class Turn(NamedTuple):
    guess: str
    feedback: str
    ms: float


@dataclass(init=False, repr=False, eq=False, kw_only=True)
class Scorecard(Report):
    """A bot's score, its slowest turns and its lost games."""

    lost: list[Outcome]
    slowest_first_ms: float | None
    slowest_later_ms: float | None
    expected_score: float | None
    """The mean total of 50 games. A lost game counts as every guess that the limit allows."""
    spread: float | None
    """The standard deviation of that total."""
    turns: Sequence[Turn] = ()
    """If one secret was asked for, the turns of its game."""
    chance_of_a_loss: float = 0.0
    """That at least one of 50 games is lost."""

    def __init__(self, outcomes: Sequence[Outcome], limit: int = protocol.MAX_GUESSES) -> None:
        self.lost = [outcome for outcome in outcomes if outcome.cause]
        super().__init__((len(o.turns_ms) for o in outcomes if not o.cause), len(self.lost))
        self.slowest_first_ms = max((ms for o in outcomes for ms in o.turns_ms[:1]), default=None)
        self.slowest_later_ms = max((ms for o in outcomes for ms in o.turns_ms[1:]), default=None)
        lengths = [limit if outcome.cause else len(outcome.turns_ms) for outcome in outcomes]
        self.expected_score = VALIDATORS * statistics.fmean(lengths)
        self.spread = math.sqrt(VALIDATORS) * statistics.pstdev(lengths)
        self.chance_of_a_loss = 1 - (1 - self.failures / self.games) ** VALIDATORS

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {
            "expected_score": self.expected_score,
            "spread": self.spread,
            "chance_of_a_loss": self.chance_of_a_loss,
            "turns": [turn._asdict() for turn in self.turns],
            "slowest_first_ms": self.slowest_first_ms,
            "slowest_later_ms": self.slowest_later_ms,
            "lost": [{"secret": o.secret, "cause": o.cause, "stderr": o.stderr} for o in self.lost],
        }
