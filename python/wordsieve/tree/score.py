"""The score of a number of games."""

from collections import Counter
from collections.abc import Iterable


class Report:
    """How long the games took. `total`, `mean` and `histogram` count the games that were won."""

    def __init__(self, lengths: Iterable[int], failures: int = 0) -> None:
        counts = Counter(lengths)
        self.histogram = tuple(counts[length + 1] for length in range(max(counts, default=0)))
        """Its first entry counts the wins in one guess."""
        self.failures = failures
        """The number of games lost."""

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
        return {
            "games": self.games,
            "total": self.total,
            "mean": self.mean,
            "histogram": list(self.histogram),
            "failures": self.failures,
        }

    def __repr__(self) -> str:
        score = f"total {self.total:,}, histogram {self.histogram}, {self.failures:,} lost"
        return f"<{type(self).__name__}: {score}>"
