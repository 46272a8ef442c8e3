"""Keeping count of what a reader passed over, to sum it up once."""

from collections import Counter, defaultdict

from wordsieve.text import listing, quote

EXAMPLES = 8

HEADING = "as a title or header"
MISSHAPEN = "not shaped like the other lines"


class Skipped:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, reason: str, line: int, text: str, examples: int = EXAMPLES) -> None:
        self._counts[reason] += 1
        if self._counts[reason] <= examples:
            self._examples[reason].append(f"line {line} {quote(text.strip())}")

    def summary(self) -> str:
        """Empty if nothing was skipped."""
        return "; ".join(
            f"{count:,} {reason} ({listing(self._examples[reason], count)})"
            for reason, count in self._counts.items()
        )
