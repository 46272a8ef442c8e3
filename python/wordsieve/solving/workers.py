"""Working out openers' costs on this machine's threads."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from typing import NamedTuple, Protocol, TypeAlias

from wordsieve import _native
from wordsieve.solving.standings import Finding, Price


class Batch(NamedTuple):
    findings: list[Finding]
    seconds: float
    undone: Sequence[str] = ()
    """Openers that must be sent again."""


Collect: TypeAlias = Callable[[], Batch]
"""Returns a finished batch, or raises what went wrong with it."""


class Workers(Protocol):
    batch_seconds: float
    """How long a batch should take; zero for one opener at a time."""

    def slots(self) -> int:
        """How many batches to keep under way."""

    def submit(
        self, words: list[str], cutoff: Price | None, done: Callable[[Collect], object]
    ) -> None:
        """Starts a batch. Some thread calls `done` when it ends."""


class AbandonedError(Exception):
    """Nobody waits for this work any more."""


def evaluate(
    planner: _native.Planner,
    words: list[str],
    search: str,
    cutoff: Price | None,
    abandoned: Callable[[], bool],
) -> Batch:
    """The cost of each opener that is no worse than `cutoff`."""

    def tick(_done: int, _total: int) -> None:
        if abandoned():
            raise AbandonedError

    started = time.perf_counter()
    costs = dict(planner.compare(words, len(words), search, cutoff, tick))
    findings = [
        Finding(word, costs[word], None) if word in costs else Finding(word, None, cutoff)
        for word in words
    ]
    return Batch(findings, time.perf_counter() - started)


class _Threads:
    batch_seconds = 0.0

    def __init__(self, planner: _native.Planner, search: str, threads: int) -> None:
        self._planner, self._search, self._threads = planner, search, threads
        self._executor, self._closing = ThreadPoolExecutor(threads), Event()

    def slots(self) -> int:
        return self._threads + 1

    def submit(
        self, words: list[str], cutoff: Price | None, done: Callable[[Collect], object]
    ) -> None:
        task = self._planner, words, self._search, cutoff, self._closing.is_set
        self._executor.submit(evaluate, *task).add_done_callback(lambda future: done(future.result))

    def close(self) -> None:
        self._closing.set()
        self._executor.shutdown(cancel_futures=True)


@contextmanager
def local(planner: _native.Planner, search: str, threads: int | None) -> Iterator[Workers]:
    workers = _Threads(planner, search, threads or os.cpu_count() or 1)
    try:
        yield workers
    finally:
        workers.close()
