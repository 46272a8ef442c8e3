"""Working out guesses' costs on this machine's threads."""

import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing
from threading import Event
from typing import NamedTuple, Protocol, TypeAlias

from wordsieve.solving.search import Price, Search, Task


class Outcome(NamedTuple):
    found: list[tuple[str, Price]]
    seconds: float


Collect: TypeAlias = Callable[[], Outcome | None]
"""Returns what a task found, or None if it must be sent again; or raises what went wrong."""


class Workers(Protocol):
    task_seconds: float
    """How long a task of words should take."""

    def slots(self) -> int:
        """How many tasks to keep under way."""

    def submit(self, task: Task, done: Callable[[Collect], object]) -> None:
        """Starts a task. Some thread calls `done` when it ends."""


class AbandonedError(Exception):
    """Nobody waits for this work any more."""


def evaluate(search: Search, task: Task, abandoned: Callable[[], bool]) -> Outcome:
    def tick(_done: int, _total: int) -> None:
        if abandoned():
            raise AbandonedError

    started = time.perf_counter()
    found = search.compare(task, tick)
    return Outcome(found, time.perf_counter() - started)


class _Threads:
    task_seconds = 0.02

    def __init__(self, search: Search) -> None:
        self._search = search
        self._threads = search.game.threads or os.cpu_count() or 1
        self._executor = ThreadPoolExecutor(self._threads)
        self._closing = Event()

    def slots(self) -> int:
        return self._threads + 1

    def submit(self, task: Task, done: Callable[[Collect], object]) -> None:
        future = self._executor.submit(evaluate, self._search, task, self._closing.is_set)
        future.add_done_callback(lambda _: done(future.result))

    def close(self) -> None:
        self._closing.set()
        self._executor.shutdown(cancel_futures=True)


def local(search: Search) -> AbstractContextManager[Workers]:
    return closing(_Threads(search))
