"""What all the openers of a game cost, from a sample of them.

They are put in order of promise on one look ahead. The first so many are all taken, then every
second of twice as many, every fourth of four times as many, and so on. Each stands for those
that are skipped after it, so a rank is good to a few places near the top, and a few in 100 below.
"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from wordsieve._native import MAX_WORDS
from wordsieve.solving.runner import Shares, runner
from wordsieve.solving.search import Price, Search
from wordsieve.solving.standings import Standings, order
from wordsieve.support.errors import Progress
from wordsieve.support.files import AnyPath

FILE = Path(__file__).parent.parent / "data" / "ranks.json"
# How many openers are taken at each spacing.
DENSITY = 512
# With free guesses, the listed words stand for all openers, with so many promising strings.
STRINGS = 10


class Entry(NamedTuple):
    word: str
    cost: Price | None
    """None if it has no tree, or is worse than all that was asked about."""
    stands_for: int


class Census(NamedTuple):
    entries: list[Entry]
    leaders: Mapping[str, Price] = {}
    """The very best openers, where the sample is too thin to have them all."""

    def rank(self, word: str, cost: Price | None) -> int:
        """One more than the number of openers that cost less."""
        leaders = 0
        for leader, its_cost in self.leaders.items():
            if leader != word and _is_less(its_cost, cost):
                leaders += 1
        if leaders < len(self.leaders):
            return 1 + leaders
        others = [one for one in self.entries if one.word != word]
        sampled = sum(one.stands_for for one in others if _is_less(one.cost, cost))
        everyone = sum(one.stands_for for one in self.entries)
        return min(1 + max(leaders, sampled), everyone)

    def costs(self) -> dict[str, Price]:
        sampled = {one.word: one.cost for one in self.entries if one.cost is not None}
        return sampled | dict(self.leaders)


def _is_less(cost: Price | None, other: Price | None) -> bool:
    """None stands for no tree, which is worse than any cost."""
    if cost is None:
        return False
    return other is None or order(cost) < order(other)


def population(search: Search) -> list[str]:
    """The openers that a rank is among, the most promising first."""
    if not search.has_free_guesses:
        return search.engine.openers(MAX_WORDS)
    listed = sorted(sorted(search.game.listed), key=search.root.engine.estimate)
    return list(dict.fromkeys([*search.engine.openers(STRINGS), *listed]))


def places(count: int, density: int) -> Iterator[tuple[int, int]]:
    """Some of `count` places, each with how many it stands for. A greater `density` adds more."""
    place = 0
    while place < count:
        spacing = 2 ** ((place // density + 1).bit_length() - 1)
        step = min(spacing - place % spacing, count - place)
        yield place, step
        place += step


def sample(words: list[str], density: int) -> Iterator[tuple[str, int]]:
    return ((words[place], step) for place, step in places(len(words), density))


def stored(search: Search, words: list[str]) -> Census | None:
    """The census that `scripts/make_ranks.py` made of this very game, if it made one."""
    if search.objective != "total" or search.familiar:
        return None
    for table in json.loads(FILE.read_text()).values():
        if table["fingerprint"] == search.game.fingerprint:
            taken = zip(sample(words, table["density"]), table["costs"], strict=True)
            entries = [Entry(word, cost, count) for (word, count), cost in taken]
            return Census(entries, table.get("leaders", {}))
    return None


def take(
    search: Search,
    taken: list[tuple[str, int]],
    cutoff: Price | None,
    results: AnyPath | None,
    cluster: str | None,
    progress: Progress | None,
) -> tuple[Census, Shares]:
    """Works out the costs of a sample, up to `cutoff`. Also gives the runner's shares."""
    standings = Standings(len(taken), [word for word, _ in taken], cutoff=cutoff)
    with runner(search, results, cluster, progress) as run:
        run.settle([standings])
    costs = dict(standings.best())
    return Census([Entry(word, costs.get(word), count) for word, count in taken]), run.shares()
