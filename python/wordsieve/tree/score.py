"""The score of a number of games."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from wordsieve.support import notebook
from wordsieve.support.fields import properties_as_fields


@dataclass(init=False, repr=False, eq=False, kw_only=True)
@properties_as_fields
class Report:
    """How long the games took. `total`, `mean` and `histogram` count the games that were won."""

    histogram: tuple[int, ...]
    """Its first entry counts the wins in one guess."""
    failures: int
    """The number of games lost."""
    weighted_mean: float | None = None
    """In a game with weights, the mean in which each game that was won counts by its weight."""
    standard_error: float | None = None
    """That of `mean`, if the games are a sample."""
    book_moves: int | None = None
    """For a copy of the CodinGame port, the guesses in all games that its book made."""

    def __init__(self, lengths: Iterable[int], failures: int = 0) -> None:
        counts = Counter(lengths)
        self.histogram = tuple(counts[length + 1] for length in range(max(counts, default=0)))
        self.failures = failures

    def weigh(
        self, lengths: Iterable[tuple[str, int]], weights: Mapping[str, float] | None
    ) -> None:
        """Sets `weighted_mean`, from the length of each secret's game."""
        if not weights:
            return
        games = [(weights[secret], length) for secret, length in lengths]
        if games:
            all_weight = math.fsum(weight for weight, _ in games)
            total = math.fsum(weight * length for weight, length in games)
            self.weighted_mean = total / all_weight if all_weight else self.mean

    @property
    def games(self) -> int:
        return sum(self.histogram) + self.failures

    @property
    def total(self) -> int:
        return sum(length * count for length, count in enumerate(self.histogram, 1))

    @property
    def mean(self) -> float | None:
        return self.total / sum(self.histogram) if self.histogram else None

    def to_json(self) -> dict[str, object]:
        """What the command prints under `--json`."""
        extra = {
            "weighted_mean": self.weighted_mean,
            "standard_error": self.standard_error,
            "book_moves": self.book_moves,
        }
        return {
            "games": self.games,
            "total": self.total,
            "mean": self.mean,
            "histogram": list(self.histogram),
            "failures": self.failures,
        } | {name: value for name, value in extra.items() if value is not None}

    def _repr_html_(self) -> str:
        return notebook.histogram(
            self.histogram, f"{self.games:,} games, {self.total:,} guesses, {self.failures:,} lost"
        )

    def __repr__(self) -> str:
        score = f"total {self.total:,}, histogram {self.histogram}, {self.failures:,} lost"
        return f"<{type(self).__name__}: {score}>"
