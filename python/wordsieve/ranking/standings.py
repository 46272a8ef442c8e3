"""What is known about openers so far."""

from bisect import insort
from typing import NamedTuple, TypeAlias

Mark: TypeAlias = tuple[int, ...]
"""A cost as the engine gives it: `(total,)`, or the histogram under the objective "worst"."""


class Finding(NamedTuple):
    """An opener's cost; or, if that is None, a cost that it is worse than.

    With neither, it has no tree within the limit on guesses.
    """

    word: str
    cost: Mark | None
    worse_than: Mark | None


def order(mark: Mark) -> tuple[int, Mark]:
    """Sorts costs of either objective, best first."""
    return len(mark), mark[::-1]


def total(mark: Mark, objective: str) -> int:
    return mark[0] if objective == "total" else sum(n * count for n, count in enumerate(mark, 1))


class Standings:
    def __init__(self, top: int) -> None:
        self._top = top
        self._findings: dict[str, Finding] = {}
        self._ranked: list[tuple[Mark, str]] = []

    def add(self, finding: Finding) -> None:
        known = self._findings.get(finding.word)
        if known is None or known.cost is None:
            self._findings[finding.word] = finding
            if finding.cost is not None:
                insort(
                    self._ranked, (finding.cost, finding.word), key=lambda r: (order(r[0]), r[1])
                )

    def best(self) -> list[tuple[Mark, str]]:
        return self._ranked[: self._top]

    def leader(self) -> tuple[Mark, str] | None:
        return self._ranked[0] if self._ranked else None

    def cutoff(self) -> Mark | None:
        """An opener that costs more than this is out. It only ever falls."""
        return self._ranked[self._top - 1][0] if len(self._ranked) >= self._top else None

    def is_settled(self, word: str) -> bool:
        finding, cutoff = self._findings.get(word), self.cutoff()
        if finding is None or finding.worse_than is None:
            return finding is not None
        return cutoff is not None and order(cutoff) <= order(finding.worse_than)
