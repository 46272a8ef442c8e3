"""What is known about openers so far."""

from bisect import insort
from typing import NamedTuple, TypeAlias

Price: TypeAlias = int | list[int]
"""A cost as the engine gives it: the total, or under the objective "worst" the histogram."""


class Finding(NamedTuple):
    """An opener's cost; or, if that is None, a cost that it is worse than.

    With neither, it has no tree within the limit on guesses.
    """

    word: str
    cost: Price | None
    worse_than: Price | None


def order(price: Price) -> tuple[int, list[int]]:
    """Sorts costs of either objective, best first."""
    return (price, []) if isinstance(price, int) else (len(price), price[::-1])


def total(price: Price) -> int:
    return price if isinstance(price, int) else sum(n * count for n, count in enumerate(price, 1))


class Standings:
    def __init__(self, top: int) -> None:
        self._top = top
        self._findings: dict[str, Finding] = {}
        self._ranked: list[tuple[Price, str]] = []

    def add(self, finding: Finding) -> None:
        known = self._findings.get(finding.word)
        if known is None or known.cost is None:
            self._findings[finding.word] = finding
            if finding.cost is not None:
                insort(
                    self._ranked, (finding.cost, finding.word), key=lambda r: (order(r[0]), r[1])
                )

    def best(self) -> list[tuple[Price, str]]:
        return self._ranked[: self._top]

    def leader(self) -> tuple[Price, str] | None:
        return self._ranked[0] if self._ranked else None

    def cutoff(self) -> Price | None:
        """An opener that costs more than this is out. It only ever falls."""
        return self._ranked[self._top - 1][0] if len(self._ranked) >= self._top else None

    def is_settled(self, word: str) -> bool:
        finding, cutoff = self._findings.get(word), self.cutoff()
        if finding is None or finding.worse_than is None:
            return finding is not None
        return cutoff is not None and order(cutoff) <= order(finding.worse_than)
