"""Ranking openers, each cut off by the last of the best so far."""

from dataclasses import dataclass

from wordsieve._native import MAX_WORDS
from wordsieve.errors import Progress, notify, option, require_count
from wordsieve.files import AnyPath
from wordsieve.game import Game, require_game
from wordsieve.released import Unpacks
from wordsieve.solving.planning import solve
from wordsieve.solving.runner import opener_standings, runner
from wordsieve.solving.search import MEMORY_MB, USUAL_EFFORT, Search
from wordsieve.solving.standings import total

USUAL_TOP = 20


@dataclass(frozen=True)
class Opener(Unpacks, first=5):
    """A first guess, and the score of the best tree found for it."""

    word: str
    total: int
    mean: float
    proven: bool
    histogram: tuple[int, ...] | None
    """Only under the objective "worst"."""
    weighted_mean: float | None = None
    """Only in a game with weights, whose openers are in its order."""

    def to_json(self) -> dict[str, object]:
        values = self._asdict()
        if self.weighted_mean is None:
            del values["weighted_mean"]
        return values


class Ranking(list[Opener]):
    """Openers, best first."""

    proven = False
    """Whether an exhaustive search showed that no other opener belongs among them."""
    failure = ""
    """If there are none, why not."""
    read: int | None = None
    """With a results file, how many openers were settled by its lines."""
    computed: int | None = None
    """And how many were worked out in this run."""

    def to_json(self) -> dict[str, object]:
        """What the command prints under `--json`."""
        found = {"openers": [one.to_json() for one in self], "proven": self.proven}
        return found | ({} if self.read is None else {"read": self.read, "computed": self.computed})


def openers(
    game: Game,
    *,
    top: int | None = None,
    exact: bool = False,
    effort: str = USUAL_EFFORT,
    objective: str = "total",
    results: AnyPath | None = None,
    cluster: str | None = None,
    memory_mb: int = MEMORY_MB,
    progress: Progress | None = None,
) -> Ranking:
    """The best `top` openers, best first and then alphabetically: by default 20.

    With `exact`, listed guesses and no weights, the default is all. Openers with no tree within
    the limit on guesses are left out. `results` is a file to record in and resume from; `cluster`
    is the address of a Dask scheduler.
    """
    require_game(game)
    require_count("top", top)
    search = Search.of(game.start(), objective, effort, exact, memory_mb)
    if exact and effort != USUAL_EFFORT:
        notify(
            f"{option('effort', effort)} changes nothing here, as {option('exact', True)} "
            "ranks openers without planning first; leave it out"
        )
        effort = USUAL_EFFORT
    with runner(search, results, cluster, progress) as run:
        top = top or (MAX_WORDS if exact and not (game.free or game.units) else USUAL_TOP)
        run.settle([standings := opener_standings(search, top, progress)])
    ranking = Ranking()
    ranking.proven = exact
    ranking.read, ranking.computed = run.shares()
    for word, price in standings.best():
        histogram = None if isinstance(price, int) else tuple(price)
        mean = total(price) / len(game.secrets)
        opener = Opener(word, total(price), mean, exact, histogram)
        if game.units:  # The engine has given only the weighted sum.
            tree = solve(
                game,
                opener=[word],
                effort=effort,
                exact=exact,
                memory_mb=memory_mb,
                progress=progress,
            )
            opener = Opener(word, tree.total, tree.total / tree.games, exact, None)
            mean = tree.weighted_mean or 0
        ranking.append(opener._replace(weighted_mean=mean if game.weights else None))
    if game.units and not exact:
        ranking.sort(key=lambda one: round(one.weighted_mean or 0, 12))
    if not ranking:
        ranking.failure, ranking.proven = search.failure("opener")
    return ranking
