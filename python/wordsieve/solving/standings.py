"""What is known so far about the guesses at one position, and what is left to do."""

import time
from bisect import insort
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from wordsieve.solving.search import History, Price, Task

# Strings are recorded as one growing span, at most this often.
SPAN_SECONDS = 5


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
        self._first_cutoff = cutoff
        self.top, self.after, self.size = top, after, strings or len(words) or 1
        self._pending, self._entered = deque(words), set(words)
        self._is_single = self._single_pending = not words and not strings
        self._findings: dict[str, Finding] = {}
        self._ranked: list[tuple[str, Price]] = []
        self._settled, self._per_stem = 0, per_stem
        self._strings, self._spans = strings, deque([(0, strings)] if strings else [])
        # The strings before `_swept` are done, as are the spans that begin at `_ahead`'s keys.
        self._swept, self._ahead = 0, dict[int, int]()
        self._recorded = (0, time.monotonic())
        self.computed = 0
        """How many of its guesses were settled by a task."""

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
        self._recorded = (self._swept, time.monotonic())

    @property
    def done(self) -> int:
        """How many of its guesses are settled."""
        return max(self._settled, self._swept)

    def best(self) -> list[tuple[str, Price]]:
        return self._ranked[: self.top]

    def take(self, words: int, strings: int, slots: int) -> Task | None:
        """The next task, of up to so many words or about so many strings, if any is left."""
        task = Task(after=self.after, keep=self.top, cutoff=self._cutoff())
        while self._pending:
            # Towards the end, smaller tasks keep all `slots` busy.
            taken = [
                self._pending.popleft() for _ in range(min(words, -(-len(self._pending) // slots)))
            ]
            left = tuple(word for word in taken if not self._is_settled(word))
            self._settled += len(taken) - len(left)
            if left:
                return task._replace(words=left, keep=len(left))
        if self._spans:
            start, stop = self._spans.popleft()
            end = min(-(-(start + strings) // self._per_stem) * self._per_stem, stop)
            if end < stop:
                self._spans.appendleft((end, stop))
            return task._replace(span=(start, end))
        was_pending, self._single_pending = self._single_pending, False
        return task if was_pending else None

    def put_back(self, task: Task) -> None:
        self._pending.extendleft(reversed(task.words))
        self._spans.extendleft([task.span] if task.span else [])
        self._single_pending = self._is_single

    def finish(self, task: Task, found: list[tuple[str, Price]]) -> Sequence[Finding | Sweep]:
        """Takes the result of a task, and returns what to record now."""
        start, stop = task.span or (0, len(task.words) or 1)
        self.computed = min(self.computed + stop - start, self.size)
        if not task.words:
            self._add_sweep(sweep := Sweep(task.span, self.top, found))
            is_due = time.monotonic() > self._recorded[1] + SPAN_SECONDS
            return [sweep] if not task.span else self.unrecorded() if is_due else []
        costs = dict(found)
        findings = [
            Finding(w, costs.get(w), None if w in costs else task.cutoff) for w in task.words
        ]
        for finding in findings:
            self._add(finding)
        self._settled += len(findings)
        return findings

    def unrecorded(self) -> list[Sweep]:
        """The strings swept so far, if that is news."""
        before, self._recorded = self._recorded[0], (self._swept, time.monotonic())
        return [Sweep((0, self._swept), self.top, self.best())] if self._swept > before else []

    def _add(self, finding: Finding) -> None:
        known = self._findings.get(finding.word)
        if known is None or known.cost is None:
            self._findings[finding.word] = finding
            if finding.cost is not None:
                insort(
                    self._ranked, (finding.word, finding.cost), key=lambda r: (order(r[1]), r[0])
                )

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
        return (
            self._ranked[self.top - 1][1] if len(self._ranked) >= self.top else self._first_cutoff
        )

    def _is_settled(self, word: str) -> bool:
        finding, cutoff = self._findings.get(word), self._cutoff()
        if finding is None or finding.worse_than is None:
            return finding is not None
        return cutoff is not None and order(cutoff) <= order(finding.worse_than)
