"""Checking the guesses that a results file records, before they are believed."""

from collections.abc import Iterator

from wordsieve.game.positions import History
from wordsieve.solving.line_format import Record, Recorded
from wordsieve.solving.search import Price, Search, Task
from wordsieve.solving.standings import Finding, order
from wordsieve.support.errors import Progress, WordsieveError, ticker

# To work out every cost again would be to redo the whole run. So this is done for the best guess,
# and among lines with no checksum, for this many of the best costs and of the first bounds.
UNSIGNED_CHECKED = 20


def false_lines(
    search: Search, after: History, lines: list[Recorded], progress: Progress | None
) -> set[int]:
    """Among the `lines` about one position, those with an illegal guess or a false cost."""
    audit = _Audit(search, after, progress)
    return audit.false_costs(lines) | audit.false_bounds(lines)


class _Audit:
    """Checks lines about the position that follows the turns `after`."""

    def __init__(self, search: Search, after: History, progress: Progress | None) -> None:
        self._search = search
        self._after = after
        self._position = search.game.replay([*search.root.history, *after])
        self._tick = ticker(progress, "checking the results file")

    def false_costs(self, lines: list[Recorded]) -> set[int]:
        costs = [(word, cost, line) for line in lines for word, cost in _costs(line.record)]
        costs.sort(key=lambda entry: (order(entry[1]), entry[0]))
        false = {line.number for word, _, line in costs if not self._is_legal(word)}
        confirmed: list[tuple[str, Price]] = []
        has_leader = False
        for word, cost, line in costs:
            if line.number in false or (line.is_signed and has_leader):
                continue
            if (word, cost) not in confirmed and len(confirmed) < UNSIGNED_CHECKED:
                if self._cost_within(word, cost) != cost:
                    false.add(line.number)
                    continue
                confirmed.append((word, cost))
            has_leader = True
        return false

    def false_bounds(self, lines: list[Recorded]) -> set[int]:
        """Where one bound is false, those that were not tried cannot be believed either."""
        bounds = _unsigned_bounds(lines)
        for _, (word, _, worse_than) in bounds[:UNSIGNED_CHECKED]:
            if not self._is_legal(word) or self._cost_within(word, worse_than) is not None:
                return {number for number, _ in bounds}
        return set()

    def _cost_within(self, word: str, cutoff: Price | None) -> Price | None:
        """The true cost of a guess; None if that is over the `cutoff`."""
        task = Task((word,), after=self._after, cutoff=cutoff)
        found = self._search.compare(task, self._tick)
        return found[0][1] if found else None

    def _is_legal(self, opening: str) -> bool:
        words = opening.split(",")
        if len(words) != self._search.fixed:
            return False
        try:
            return list(map(self._position.legal, words)) == words
        except WordsieveError:
            return False


def _unsigned_bounds(lines: list[Recorded]) -> list[tuple[int, Finding]]:
    return [
        (line.number, line.record)
        for line in lines
        if not line.is_signed and isinstance(line.record, Finding) and line.record.cost is None
    ]


def _costs(record: Record) -> Iterator[tuple[str, Price]]:
    if not isinstance(record, Finding):
        yield from record.found
    elif record.cost is not None:
        yield record.word, record.cost
