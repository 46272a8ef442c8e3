"""Working out openers' costs on a Dask cluster."""

import importlib.metadata
import logging
import pickle
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from threading import Lock
from typing import Any, NamedTuple

import psutil

from wordsieve import _native
from wordsieve.errors import WordsieveError, option
from wordsieve.game import Game
from wordsieve.solving.planning import planner
from wordsieve.solving.standings import Price
from wordsieve.solving.workers import Batch, Collect, Workers, evaluate
from wordsieve.text import quote

try:
    import distributed
except ImportError:
    raise WordsieveError(
        f"{option('cluster')} needs Dask's `distributed`; install wordsieve with its extra, "
        "as in: pip install '.[cluster]'"
    ) from None

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 30
RECOUNT_SECONDS = 2
# Dask pauses a worker at 80% of its memory limit, and waits in vain for our tables to shrink.
USABLE_SHARE = 0.55
# Dask gives a task up once a few workers have died with it. It is sent again, unless that has
# happened this often with no task finished in between.
RESUBMISSIONS = 10

_planner_lock = Lock()
_planners: dict["Job", _native.Planner] = {}


class Job(NamedTuple):
    """All that a worker needs. It goes with every task, so workers may come and go."""

    game: bytes
    objective: str
    memory_mb: int


def _planner(job: Job, worker: Any) -> _native.Planner:
    """A worker's planner, whose tables are kept from task to task."""
    if job not in _planners:
        _planners.clear()
        game: Game = pickle.loads(job.game).replace(threads=worker.state.nthreads)
        memory_mb = job.memory_mb
        if limit := worker.memory_manager.memory_limit:
            room = int(limit * USABLE_SHARE) - _idle_bytes()
            memory_mb = max(1, min(memory_mb, room // 2**20))
        _planners[job] = planner(game.start(), job.objective, game.max_guesses, memory_mb)
    return _planners[job]


@cache
def _idle_bytes() -> int:
    """The memory of this worker before it had any tables."""
    return psutil.Process().memory_info().rss


def _task(version: str, job: Job, words: list[str], search: str, cutoff: Price | None) -> Batch:
    worker = distributed.get_worker()
    _require_version(f"the worker at {worker.address}", _native.VERSION, version)
    with _planner_lock:
        kept = _planner(job, worker)
    task = worker.state.tasks[worker.get_current_task()]
    return evaluate(kept, words, search, cutoff, lambda: task.state == "cancelled")


def _require_version(machine: str, found: object, version: str) -> None:
    if found != version:
        has = f"wordsieve {found}" if isinstance(found, str) else "no wordsieve"
        raise WordsieveError(
            f"{machine} has {has}, but this is version {version}; "
            "install the same version on every machine"
        )


class _Cluster:
    # Long enough to dwarf the scheduler's milliseconds, short enough to lose little to a crash.
    batch_seconds = 0.5

    def __init__(self, client: Any, job: Job, search: str) -> None:
        self._client, self._job, self._search = client, job, search
        self._running: set[Any] = set()  # Dask drops a task whose future is let go.
        self._threads, self._counted = 0, -float("inf")
        self._given_up = 0

    def slots(self) -> int:
        if time.monotonic() > self._counted + RECOUNT_SECONDS:
            with _talking():
                self._threads = sum(self._client.nthreads().values())
            self._counted = time.monotonic()
        return 2 * self._threads  # A worker has its next batch at hand when it ends one.

    def submit(
        self, words: list[str], cutoff: Price | None, done: Callable[[Collect], object]
    ) -> None:
        task = _native.VERSION, self._job, words, self._search, cutoff
        with _talking():
            future = self._client.submit(partial(_task, *task), pure=False)
        self._running.add(future)
        future.add_done_callback(
            lambda _: done(lambda: self._collect(future) or Batch([], 0, words))
        )

    def _collect(self, future: Any) -> Batch | None:
        self._running.remove(future)
        with _talking():
            try:
                batch: Batch = future.result()
            except distributed.KilledWorker:
                self._given_up += 1
                if self._given_up > RESUBMISSIONS + self.slots():
                    raise
                return None
        self._given_up = 0
        return batch


@contextmanager
def _talking() -> Iterator[None]:
    """Turns whatever goes wrong out on the cluster into an error that says what to do."""
    resume = f"with {option('results')}, the same command goes on from here"
    try:
        yield
    except WordsieveError:
        raise
    except distributed.KilledWorker:
        cause = (
            f"workers keep dying on one task; give them more memory, or lower {option('memory_mb')}"
        )
        raise WordsieveError(f"{cause}; {resume}") from None
    except Exception as error:
        raise WordsieveError(
            f"the cluster failed ({quote(str(error) or type(error).__name__, 200)}); check that "
            f"the scheduler is up and that every worker has this version of wordsieve; {resume}"
        ) from None


@contextmanager
def connect(
    address: str, game: Game, objective: str, search: str, memory_mb: int
) -> Iterator[Workers]:
    """The workers of the scheduler at `address`, once they are known to match this client."""
    with _quiet("distributed"), _quiet("distributed.client"), _client(address) as client:
        _check(client, address)
        yield _Cluster(client, Job(pickle.dumps(game), objective, memory_mb), search)


@contextmanager
def _quiet(name: str) -> Iterator[None]:
    """Keeps Dask from logging tracebacks for what it recovers from, or what is reported here."""
    logger = logging.getLogger(name)
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)


def _client(address: str) -> Any:
    if address.strip():  # Given none, Dask would make one up.
        with suppress(OSError, ValueError):
            return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    raise WordsieveError(
        f"cannot reach a Dask scheduler at {quote(address, 200)}; start one with "
        "`dask scheduler`, and give the address that it prints, such as tcp://127.0.0.1:8786"
    )


def _check(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
    except TimeoutError:
        message = f"the scheduler has no workers; start some with `dask worker {address}`"
        raise WordsieveError(message) from None
    # This asks nothing of their own copies of wordsieve, which may be missing.
    version_of = partial(importlib.metadata.version, "wordsieve")
    with _talking():
        try:
            found = {"the scheduler": client.run_on_scheduler(version_of)}
        except importlib.metadata.PackageNotFoundError:
            found = {"the scheduler": None}
        for worker, answer in client.run(version_of, on_error="return").items():
            if not isinstance(
                answer, OSError | TimeoutError
            ):  # It has died, and Dask will see to that.
                found[f"the worker at {worker}"] = answer
    for machine, version in found.items():
        _require_version(machine, version, _native.VERSION)
