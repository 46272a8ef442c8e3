"""Working through standings on threads or a cluster, with a file to record in and resume from."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from queue import Empty, SimpleQueue
from typing import NamedTuple

from wordsieve._native import MANY_CANDIDATES
from wordsieve.game.positions import History
from wordsieve.solving.audit import false_lines
from wordsieve.solving.line_format import Record, spell
from wordsieve.solving.results_file import open_results
from wordsieve.solving.search import Search, Task
from wordsieve.solving.standings import Standings, total
from wordsieve.solving.workers import Collect, Workers, local
from wordsieve.support.errors import Progress, notify, option, ticker
from wordsieve.support.files import AnyPath
from wordsieve.support.text import upper

MAX_WORDS_A_TASK = 200
SPAN_SECONDS = 1.0


class Shares(NamedTuple):
    """How many guesses a results file has settled, and how many were worked out, if it has one."""

    read: int | None = None
    computed: int | None = None


def opener_standings(search: Search, top: int, progress: Progress | None) -> Standings:
    """The work of finding a search's best `top` openers, or openings of several guesses."""
    if search.stem:
        lasts = (word for word in search.engine.partners() if word not in search.stem)
        return Standings(top, [",".join([*search.stem, word]) for word in lasts])
    tick = ticker(progress, "scoring the openers" if search.fixed == 1 else "scoring the openings")
    listed, numbered, per_stem = search.engine.field(search.fixed, top, search.effort, tick)
    if numbered and search.fixed == 1 and len(search.root) > MANY_CANDIDATES:
        notify(
            f"going through all {numbered:,} openers is a job for a cluster; "
            f"see {option('cluster')} and {option('results')}"
        )
    return Standings(top, listed, numbered, per_stem=per_stem)


class _Portions:
    """The work in a task, which grows, at most twofold at a time, until it takes long enough."""

    def __init__(self, words_seconds: float) -> None:
        self._words_seconds = words_seconds
        self.words = 1
        self.strings = 1

    def learn(self, task: Task, seconds: float) -> None:
        """Takes note of how long a task took."""
        pace = 1 / max(seconds, 1e-6)
        if task.span:
            start, stop = task.span
            fitting = int(SPAN_SECONDS * pace * (stop - start))
            self.strings = max(1, min(fitting, 2 * self.strings))
        else:
            fitting = int(self._words_seconds * pace * len(task.words))
            self.words = max(1, min(fitting, 2 * self.words, MAX_WORDS_A_TASK))


class Runner:
    def __init__(
        self,
        search: Search,
        stack: ExitStack,
        results: AnyPath | None,
        cluster: str | None,
        progress: Progress | None,
    ) -> None:
        self._search = search
        self._stack = stack
        self._cluster = cluster
        self._progress = progress
        self._workers: Workers | None = None
        self._file = None if results is None else stack.enter_context(open_results(results, search))
        self._known = self._file.resume() if self._file else {}
        self._settled: list[Standings] = []
        self._finished: SimpleQueue[tuple[Standings, Task, Collect]] = SimpleQueue()

    def settle(self, races: list[Standings]) -> None:
        """Keeps the workers busy, on the first of `races` first, until all are decided."""
        for race in races:
            race.resume(self._believed(race.after))
        try:
            if any(race.done < race.size for race in races):
                self._work(races, self._workers or self._start())
        finally:
            for race in races:
                self._record(race.after, race.unrecorded())
        self._settled += races

    def shares(self) -> Shares:
        if self._file is None:
            return Shares()
        computed = sum(race.computed for race in self._settled)
        read = sum(race.size for race in self._settled) - computed
        return Shares(read, computed)

    def _believed(self, after: History) -> list[Record]:
        """The file's records about one position, but for those that are found to be false."""
        if self._file is None or not (lines := self._known.get(spell(after))):
            return []
        false = false_lines(self._search, after, lines, self._progress)
        self._file.pass_over(sorted(false), "false line")
        return [line.record for line in lines if line.number not in false]

    def _record(self, after: History, records: Sequence[Record]) -> None:
        if self._file:
            self._file.record(after, records)

    def _start(self) -> Workers:
        if self._cluster is None:
            workers = local(self._search)
        else:
            from wordsieve.solving.cluster import connect

            workers = connect(self._cluster, self._search)
        self._workers = self._stack.enter_context(workers)
        return self._workers

    def _work(self, races: list[Standings], workers: Workers) -> None:
        portions = _Portions(workers.task_seconds)
        under_way = 0
        while under_way or any(race.done < race.size for race in races):
            slots = workers.slots()
            self._report(races, slots)
            for race in races:
                while under_way < slots:
                    task = race.take(portions.words, portions.strings, slots)
                    if task is None:
                        break
                    workers.submit(task, partial(self._queue, race, task))
                    under_way += 1
            try:
                race, task, collect = self._finished.get(timeout=0.2)
            except Empty:
                continue
            under_way -= 1
            outcome = collect()
            if outcome is None:
                race.put_back(task)
            else:
                self._record(race.after, race.finish(task, outcome.found))
                portions.learn(task, outcome.seconds)

    def _queue(self, race: Standings, task: Task, collect: Collect) -> None:
        """Called on some other thread, when a task has ended."""
        self._finished.put((race, task, collect))

    def _report(self, races: list[Standings], slots: int) -> None:
        note = "guesses after the opener" if races[0].after else "openers settled"
        if not slots:
            note = "waiting for a worker"
        elif not races[0].after and (best := races[0].best()):
            word, price = best[0]
            note += f", best so far {upper(word)}"
            if not self._search.game.units:  # A weighted sum would mean nothing to the user.
                note += f" {total(price):,}"
        if self._progress:
            done = sum(race.done for race in races)
            size = sum(race.size for race in races)
            self._progress(done, size, note)


@contextmanager
def runner(
    search: Search, results: AnyPath | None, cluster: str | None, progress: Progress | None
) -> Iterator[Runner]:
    with ExitStack() as stack:
        yield Runner(search, stack, results, cluster, progress)
