"""Ranking openers, each cut off by the last of the best so far."""

from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple

from wordsieve._native import MAX_WORDS
from wordsieve.errors import Progress, require_choice, require_count
from wordsieve.files import AnyPath
from wordsieve.game import Game, require_game
from wordsieve.solving.planning import EFFORTS, MEMORY_MB, planner
from wordsieve.solving.results import open_results
from wordsieve.solving.standings import Finding, Standings, total
from wordsieve.solving.workers import Collect, Workers, local
from wordsieve.text import upper

PLANNED_TOP = 20
# A planned ranking considers the best openers on one look: this many for each that is asked
# for, and some more. Free openers cost far more each, and differ less.
ENTRANTS_EACH, SPARE_LISTED, SPARE_FREE = 2, 200, 10
MAX_BATCH = 200


class Opener(NamedTuple):
    word: str
    total: int
    mean: float
    proven: bool
    histogram: tuple[int, ...] | None
    """Only under the objective "worst"."""


class Ranking(list[Opener]):
    """Openers, best first."""

    proven = False
    """Whether an exhaustive search showed that no other opener belongs among them."""

    def to_json(self) -> dict[str, object]:
        """What the command prints under `--json`."""
        return {"openers": [one._asdict() for one in self], "proven": self.proven}


def openers(
    game: Game,
    *,
    top: int | None = None,
    exact: bool = False,
    effort: str = "normal",
    objective: str = "total",
    results: AnyPath | None = None,
    cluster: str | None = None,
    memory_mb: int = MEMORY_MB,
    progress: Progress | None = None,
) -> Ranking:
    """The best `top` openers, best first and then alphabetically: by default 20, all if `exact`.

    Openers with no tree within the limit on guesses are left out. `results` is a file to record
    in and resume from; `cluster` is the address of a Dask scheduler.
    """
    require_game(game)
    require_count("top", top)
    require_choice("effort", effort, EFFORTS)
    search, top = "exact" if exact else effort, top or (MAX_WORDS if exact else PLANNED_TOP)
    engine = planner(game.start(), objective, game.max_guesses, memory_mb)
    engine.compare([], 1, search, None, None)  # Refuses a search that cannot be done.
    spare = SPARE_FREE if game.guesses is None else SPARE_LISTED
    words = engine.openers(MAX_WORDS if exact else ENTRANTS_EACH * top + spare)
    standings, entered = Standings(top), set(words)

    def report(left: int, slots: int) -> None:
        note = "" if slots else "waiting for a worker"
        if slots and (leader := standings.leader()):
            note = f"best so far {upper(leader[1])} {total(leader[0]):,}"
        if progress:
            progress(len(words) - left, len(words), note)

    with ExitStack() as stack:
        file = None
        if results is not None:
            file = stack.enter_context(open_results(results, game, objective, search))
            for finding in file.resume():
                if finding.word in entered:
                    standings.add(finding)
        if pending := deque(word for word in words if not standings.is_settled(word)):
            if cluster is None:
                source = local(engine, search, game.threads)
            else:
                from wordsieve.solving.cluster import connect

                source = connect(cluster, game, objective, search, memory_mb)
            record = file.record if file else lambda _: None
            _work_through(pending, standings, stack.enter_context(source), record, report)
    ranking = Ranking()
    ranking.proven = exact
    for price, word in standings.best():
        histogram = None if isinstance(price, int) else tuple(price)
        mean = total(price) / len(game.secrets)
        ranking.append(Opener(word, total(price), mean, exact, histogram))
    return ranking


def _work_through(
    pending: deque[str],
    standings: Standings,
    workers: Workers,
    record: Callable[[list[Finding]], object],
    report: Callable[[int, int], object],
) -> None:
    """Keeps the workers busy, most promising openers first, until every opener is settled."""
    finished: SimpleQueue[Collect] = SimpleQueue()
    batches = under_way = 0
    size = 1
    while pending or batches:
        slots = workers.slots()
        report(len(pending) + under_way, slots)
        while pending and batches < slots:
            # Towards the end, smaller batches keep every worker busy.
            taken = [pending.popleft() for _ in range(min(size, -(-len(pending) // slots)))]
            if words := [word for word in taken if not standings.is_settled(word)]:
                workers.submit(words, standings.cutoff(), finished.put)
                batches, under_way = batches + 1, under_way + len(words)
        with suppress(Empty):
            findings, seconds, undone = finished.get(timeout=0.2)()
            pending.extendleft(reversed(undone))
            record(findings)
            for finding in findings:
                standings.add(finding)
            batches, under_way = batches - 1, under_way - len(findings) - len(undone)
            fitting = int(workers.batch_seconds * len(findings) / max(seconds, 1e-6))
            size = max(1, min(fitting, 2 * size, MAX_BATCH))
