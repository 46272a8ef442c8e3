"""A list that is being read: what is wanted of it, and what was passed over."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TypeAlias

from wordsieve.letters import Letters
from wordsieve.text import listing, quote

Rows: TypeAlias = Iterator[tuple[int, list[str]]]
"""The cells of each row, with the number of its line. Every format is read into these."""


class Source:
    def __init__(self, name: str, length: int | None, letters: Letters) -> None:
        self.name, self.length, self.letters, self.unit = name, length, letters, "line"
        self.has_numbers = False
        """Whether it has a column that may be counts."""
        self.skipped: Counter[str] = Counter()
        self._examples: defaultdict[str, list[str]] = defaultdict(list)

    def skip(self, reason: str, line: int, text: str, examples: int = 8) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= examples:
            self._examples[reason].append(f"{self.unit} {line} {quote(text.strip())}")

    def summary(self) -> str:
        """What was skipped; empty if nothing was."""
        counts = self.skipped.items()
        return "; ".join(f"{n:,} {why} ({listing(self._examples[why], n)})" for why, n in counts)
