"""Checking the guesses that a results file records, before they are believed."""

from collections.abc import Iterator

from wordsieve.game import Position
from wordsieve.solving.results_file import Record, Recorded
from wordsieve.solving.search import History, Price, Search, Task
from wordsieve.solving.standings import Finding, order
from wordsieve.support.errors import Progress, WordsieveError, ticker

# To work out every cost again would be to redo the whole run. So this is done for the best guess,
# and among lines with no checksum, for this many of the best costs and of the first bounds.
UNSIGNED_CHECKED = 20


def false_lines(
    search: Search, after: History, lines: list[Recorded], progress: Progress | None
) -> set[int]:
    """Among the `lines` about one position, those with an illegal guess or a false cost."""
    position = search.game.replay([*search.root.history, *after])
    costs = [(word, cost, line) for line in lines for word, cost in _costs(line.record)]
    costs.sort(key=lambda entry: (order(entry[1]), entry[0]))
    false = {line.number for word, _, line in costs if not _is_legal(position, word, search.fixed)}
    tick = ticker(progress, "checking the results file")

    confirmed: list[tuple[str, Price]] = []
    has_leader = False
    for word, cost, line in costs:
        if line.number in false or (line.is_signed and has_leader):
            continue
        if (word, cost) not in confirmed and len(confirmed) < UNSIGNED_CHECKED:
            task = Task((word,), after=after, cutoff=cost)
            if [found for _, found in search.compare(task, tick)] != [cost]:
                false.add(line.number)
                continue
            confirmed.append((word, cost))
        has_leader = True
    for number, (word, _, worse_than) in _unsigned_bounds(lines)[:UNSIGNED_CHECKED]:
        task = Task((word,), after=after, cutoff=worse_than)
        if not _is_legal(position, word, search.fixed) or search.compare(task, tick):
            false.add(number)
    # Where a bound is false, those that were not tried cannot be believed either.
    bounds = {number for number, _ in _unsigned_bounds(lines)}
    return false | bounds if false & bounds else false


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


def _is_legal(position: Position, opening: str, length: int) -> bool:
    words = opening.split(",")
    try:
        return len(words) == length and list(map(position.legal, words)) == words
    except WordsieveError:
        return False
