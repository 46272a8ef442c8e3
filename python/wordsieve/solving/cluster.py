"""Working out guesses' costs on a Dask cluster."""

import importlib.metadata
import logging
import pickle
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from threading import Lock
from typing import Any

import psutil

from wordsieve import _native
from wordsieve.solving.search import Search, Task
from wordsieve.solving.workers import Collect, Outcome, Workers, evaluate
from wordsieve.support.errors import WordsieveError, option
from wordsieve.support.text import quote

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

_lock = Lock()
_searches: dict[bytes, Search] = {}


def _search(job: bytes, worker: Any) -> Search:
    """A worker's search, whose tables are kept from task to task.

    The job is all that a worker needs. It goes with every task, so workers may come and go.
    """
    if job not in _searches:
        _searches.clear()
        search: Search = pickle.loads(job)
        root = search.game.replace(threads=worker.state.nthreads).replay(search.root.history)
        memory_mb = search.memory_mb
        if limit := worker.memory_manager.memory_limit:
            room = int(limit * USABLE_SHARE) - _idle_bytes()
            memory_mb = max(1, min(memory_mb, room // 2**20))
        _searches[job] = search.replace(root=root, memory_mb=memory_mb)
    return _searches[job]


@cache
def _idle_bytes() -> int:
    """The memory of this worker before it had any tables."""
    return psutil.Process().memory_info().rss


def _run(version: str, job: bytes, task: Task) -> Outcome:
    worker = distributed.get_worker()
    _require_version(f"the worker at {worker.address}", _native.VERSION, version)
    with _lock:
        search = _search(job, worker)
    state = worker.state.tasks[worker.get_current_task()]
    return evaluate(search, task, lambda: state.state == "cancelled")


def _require_version(machine: str, found: object, version: str) -> None:
    if found != version:
        has = f"wordsieve {found}" if isinstance(found, str) else "no wordsieve"
        raise WordsieveError(
            f"{machine} has {has}, but this is version {version}; "
            "install the same version on every machine"
        )


class _Cluster:
    # Long enough to dwarf the scheduler's milliseconds, short enough to lose little to a crash.
    task_seconds = 0.5

    def __init__(self, client: Any, search: Search) -> None:
        self._client = client
        self._job = pickle.dumps(search.replace())
        self._running: set[Any] = set()  # Dask drops a task whose future is let go.
        self._threads = 0
        self._counted = -float("inf")
        """When the threads were last counted."""
        self._given_up = 0

    def slots(self) -> int:
        if time.monotonic() > self._counted + RECOUNT_SECONDS:
            with _talking():
                self._threads = sum(self._client.nthreads().values())
            self._counted = time.monotonic()
        return 2 * self._threads  # A worker has its next task at hand when it ends one.

    def submit(self, task: Task, done: Callable[[Collect], object]) -> None:
        with _talking():
            future = self._client.submit(
                partial(_run, _native.VERSION, self._job, task), pure=False
            )
        self._running.add(future)
        future.add_done_callback(lambda _: done(partial(self._collect, future)))

    def _collect(self, future: Any) -> Outcome | None:
        self._running.remove(future)
        with _talking():
            try:
                outcome: Outcome = future.result()
            except distributed.KilledWorker:
                self._given_up += 1
                if self._given_up > RESUBMISSIONS + self.slots():
                    raise
                return None
        self._given_up = 0
        return outcome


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
def connect(address: str, search: Search) -> Iterator[Workers]:
    """The workers of the scheduler at `address`, once they are known to match this client."""
    with _quiet("distributed"), _quiet("distributed.client"), _client(address) as client:
        _check(client, address)
        yield _Cluster(client, search)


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
            has_died = isinstance(answer, OSError | TimeoutError)  # Dask will see to that.
            if not has_died:
                found[f"the worker at {worker}"] = answer
    for machine, version in found.items():
        _require_version(machine, version, _native.VERSION)
