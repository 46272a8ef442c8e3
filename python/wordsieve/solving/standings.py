"""What is known so far about the guesses at one position, and what is left to do."""

import math
import time
from bisect import insort
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from wordsieve.game.positions import History
from wordsieve.solving.search import Price, Task

# Strings are recorded as one growing span, at most this often.
RECORD_SECONDS = 5


class Finding(NamedTuple):
    """A guess's cost; or, if that is None, a cost that it is worse than.

    With neither, it has no tree within the limit on guesses.
    """

    word: str
    cost: Price | None
    worse_than: Price | None = None


class Sweep(NamedTuple):
    """No guess in a `span` of strings, or no guess at all, is in the `top` but those `found`."""

    span: tuple[int, int] | None
    top: int
    found: list[tuple[str, Price]]


def order(price: Price) -> tuple[int, list[int]]:
    """Sorts costs of either objective, best first."""
    return (price, []) if isinstance(price, int) else (len(price), price[::-1])


def total(price: Price) -> int:
    return price if isinstance(price, int) else sum(n * count for n, count in enumerate(price, 1))


def _place(entry: tuple[str, Price]) -> tuple[tuple[int, list[int]], str]:
    """Sorts guesses by their costs, and then by the alphabet."""
    word, price = entry
    return order(price), word


class Standings:
    """The race for the best `top` of some `words`, and then of so many `strings`.

    With neither, it is for a best guess of all, which is a single task. Each run of `per_stem`
    strings begins alike and shares work, so it goes to one worker. Guesses that cost more than
    `cutoff` are of no interest.
    """

    def __init__(
        self,
        top: int,
        words: Sequence[str] = (),
        strings: int = 0,
        after: History = (),
        per_stem: int = 1,
        cutoff: Price | None = None,
    ) -> None:
        self.top = top
        self.after = after
        self.size = strings or len(words) or 1
        self.computed = 0
        """How many of its guesses were settled by a task."""
        self._first_cutoff = cutoff
        self._findings: dict[str, Finding] = {}
        self._ranked: list[tuple[str, Price]] = []

        self._is_single = not words and not strings
        self._single_pending = self._is_single

        self._entered = set(words)
        self._pending = deque(words)
        self._settled = 0
        """How many of the words are."""

        self._strings = strings
        self._per_stem = per_stem
        self._spans = deque([(0, strings)] if strings else [])
        """The strings that are yet to be handed out."""
        self._swept = 0
        """The strings before this are done."""
        self._ahead: dict[int, int] = {}
        """The end of each later span that is done, by its start."""
        self._recorded = 0
        """The strings before this are in the results file."""
        self._recorded_at = time.monotonic()

    def resume(self, records: list[Finding | Sweep]) -> None:
        for record in records:
            if isinstance(record, Finding):
                if record.word in self._entered:
                    self._add(record)
            elif record.top >= self.top and (self._strings or not record.span):
                self._add_sweep(record)
                self._single_pending = False
        self._pending = deque(word for word in self._pending if not self._is_settled(word))
        self._settled += len(self._entered) - len(self._pending)
        self._spans = deque([(self._swept, self._strings)] if self._swept < self._strings else [])
        self._mark_recorded()

    @property
    def done(self) -> int:
        """How many of its guesses are settled."""
        return max(self._settled, self._swept)

    def best(self) -> list[tuple[str, Price]]:
        return self._ranked[: self.top]

    def take(self, words: int, strings: int, slots: int) -> Task | None:
        """The next task, of up to so many words or about so many strings, if any is left."""
        task = Task(after=self.after, keep=self.top, cutoff=self._cutoff())
        if taken := self._take_words(words, slots):
            return task._replace(words=taken, keep=len(taken))
        if self._spans:
            return task._replace(span=self._take_span(strings))
        if self._single_pending:
            self._single_pending = False
            return task
        return None

    def _take_words(self, most: int, slots: int) -> tuple[str, ...]:
        """Some words that are not yet settled; none if none is left."""
        while self._pending:
            # Towards the end, smaller tasks keep all `slots` busy.
            count = min(most, math.ceil(len(self._pending) / slots))
            taken = [self._pending.popleft() for _ in range(count)]
            unsettled = tuple(word for word in taken if not self._is_settled(word))
            self._settled += len(taken) - len(unsettled)
            if unsettled:
                return unsettled
        return ()

    def _take_span(self, strings: int) -> tuple[int, int]:
        """At least so many strings, if they are there, and up to the end of a stem."""
        start, stop = self._spans.popleft()
        stems = (start + strings + self._per_stem - 1) // self._per_stem
        end = min(stems * self._per_stem, stop)
        if end < stop:
            self._spans.appendleft((end, stop))
        return start, end

    def put_back(self, task: Task) -> None:
        self._pending.extendleft(reversed(task.words))
        if task.span:
            self._spans.appendleft(task.span)
        self._single_pending = self._is_single

    def finish(self, task: Task, found: list[tuple[str, Price]]) -> Sequence[Finding | Sweep]:
        """Takes the result of a task, and returns what to record now."""
        if task.words:
            self._count(len(task.words))
            return self._finish_words(task, dict(found))
        sweep = Sweep(task.span, self.top, found)
        self._add_sweep(sweep)
        if task.span is None:
            self._count(1)
            return [sweep]
        start, stop = task.span
        self._count(stop - start)
        is_due = time.monotonic() > self._recorded_at + RECORD_SECONDS
        return self.unrecorded() if is_due else []

    def _count(self, guesses: int) -> None:
        self.computed = min(self.computed + guesses, self.size)

    def _finish_words(self, task: Task, costs: dict[str, Price]) -> list[Finding]:
        findings = []
        for word in task.words:
            if word in costs:
                finding = Finding(word, costs[word])
            else:
                finding = Finding(word, None, worse_than=task.cutoff)
            self._add(finding)
            findings.append(finding)
        self._settled += len(findings)
        return findings

    def unrecorded(self) -> list[Sweep]:
        """The strings swept so far, if that is news."""
        is_news = self._swept > self._recorded
        self._mark_recorded()
        return [Sweep((0, self._swept), self.top, self.best())] if is_news else []

    def _mark_recorded(self) -> None:
        self._recorded = self._swept
        self._recorded_at = time.monotonic()

    def _add(self, finding: Finding) -> None:
        known = self._findings.get(finding.word)
        if known is None or known.cost is None:
            self._findings[finding.word] = finding
            if finding.cost is not None:
                insort(self._ranked, (finding.word, finding.cost), key=_place)

    def _add_sweep(self, sweep: Sweep) -> None:
        for word, cost in sweep.found:
            self._add(Finding(word, cost))
        start, stop = sweep.span or (0, 1)
        if start <= self._swept:
            self._swept = max(self._swept, stop)
        else:
            self._ahead[start] = stop
        while self._swept in self._ahead:
            self._swept = self._ahead.pop(self._swept)

    def _cutoff(self) -> Price | None:
        """A guess that costs more than this is out. It only ever falls."""
        if len(self._ranked) < self.top:
            return self._first_cutoff
        _, last_of_the_best = self._ranked[self.top - 1]
        return last_of_the_best

    def _is_settled(self, word: str) -> bool:
        """Whether its cost is known, or it is known to be out."""
        finding = self._findings.get(word)
        if finding is None:
            return False
        if finding.worse_than is None:
            return True
        cutoff = self._cutoff()
        return cutoff is not None and order(cutoff) <= order(finding.worse_than)
