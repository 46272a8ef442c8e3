"""How good some openers are: the total of each, and its rank among all."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from wordsieve.solving import census
from wordsieve.solving.failures import NoTreeError
from wordsieve.solving.ranking import Opener, Ranking
from wordsieve.solving.search import USUAL_EFFORT, Price, Search
from wordsieve.solving.solve import solve
from wordsieve.solving.standings import order, total
from wordsieve.support.errors import Progress, notify, option
from wordsieve.support.files import AnyPath
from wordsieve.support.text import counted, upper
from wordsieve.tree import Tree


class Rated(NamedTuple):
    opener: Opener
    cost: Price | None


def for_rating(search: Search) -> Search:
    """In hard mode a plan misses most trees within a limit, so only a proof can rate an opener."""
    game = search.game
    if game.hard and game.max_guesses and not search.has_free_guesses:
        return search.replace(effort="exact")
    return search


def score(search: Search, opening: str, progress: Progress | None) -> Rated:
    """The score of the tree that `solve` gives."""
    game = search.game
    try:
        tree = solve(
            game,
            opener=opening.split(","),
            effort=USUAL_EFFORT if search.exact else search.effort,
            exact=search.exact,
            objective=search.objective,
            memory_mb=search.memory_mb,
            familiar=search.familiar,
            progress=progress,
        )
    except NoTreeError as error:
        return Rated(Opener(opening, None, None, error.proven, None), None)
    histogram = tree.histogram if search.objective == "worst" else None
    opener = Opener(opening, tree.total, tree.mean, tree.proven, histogram, tree.weighted_mean)
    return Rated(opener, _cost(search, tree))


def _cost(search: Search, tree: Tree) -> Price:
    if search.objective == "worst":
        return list(tree.histogram)
    if not search.game.units:
        return tree.total
    weights = zip(search.game.secrets, search.game.units, strict=True)
    return sum(weight * len(tree.paths[secret]) for secret, weight in weights)


def rate(
    asked: Search,
    words: Sequence[str],
    results: AnyPath | None,
    cluster: str | None,
    progress: Progress | None,
) -> Ranking:
    """Rates `words` against a stored census, or else against one that is taken now."""
    search = for_rating(asked)
    started = time.monotonic()
    rated = [score(search, word, progress) for word in words]
    seconds = (time.monotonic() - started) / len(words)

    ranking = Ranking()
    everyone = census.population(search)
    known = census.stored(search, everyone) if results is None and cluster is None else None
    is_whole = False
    if known is None:
        density = len(everyone) if asked.exact else census.DENSITY
        taken = list(census.sample(everyone, density))
        is_whole = len(taken) == len(everyone) and not search.has_free_guesses
        _announce(search, rated, len(taken), seconds * len(taken))
        costs = [cost for _, cost in rated if cost is not None]
        cutoff = max(costs, key=order) if len(costs) == len(rated) else None
        known, shares = census.take(search, taken, cutoff, results, cluster, progress)
        ranking.read, ranking.computed = shares

    every_cost = known.costs() | {one.word: cost for one, cost in rated if cost is not None}
    ranking.best = min(sorted(every_cost), key=lambda word: order(every_cost[word]), default=None)
    are_proven = is_whole and search.exact
    for opener, cost in rated:
        rank = known.rank(opener.word, cost)
        behind = None if cost is None else _behind(search, cost, every_cost[ranking.best or ""])
        ranking.append(opener._replace(rank=rank, rank_proven=are_proven, behind=behind))
    ranking.sort(key=lambda one: (one.rank, one.behind is None, one.behind))
    ranking.among = len(everyone)
    ranking.proven = all(one.rank_proven for one in ranking)
    return ranking


def _behind(search: Search, cost: Price, best: Price) -> float:
    """The extra guesses in a game. An opener with a worse worst case may take none."""
    weight = sum(search.game.units) or len(search.game.secrets)
    return max(total(cost) - total(best), 0) / weight


def _announce(search: Search, rated: list[Rated], count: int, seconds: float) -> None:
    """Gives the totals at once, and says how long the ranks of `count` openers may take."""
    totals = ", ".join(_outcome(one.opener) for one in rated)
    work = "proving" if search.exact else "planning"
    message = f"{totals}. A rank means {work} {counted(count, 'opener')}"
    if search.has_free_guesses:
        message += " (listed words stand for the free guesses)"
    message += f", which may take up to {_duration(seconds)}"
    if seconds > 600:
        message += f"; {option('results')} lets you stop and go on"
    notify(message)


def _outcome(opener: Opener) -> str:
    word = upper(opener.word)
    return f"{word} takes {opener.total:,} guesses" if opener.total else f"{word} loses"


def _duration(seconds: float) -> str:
    if seconds > 7200:
        return counted(round(seconds / 3600), "hour")
    return counted(max(round(seconds / 60), 1), "minute")
