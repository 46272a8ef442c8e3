"""Secrets drawn at random, for a sample of games."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from wordsieve.game import Game
from wordsieve.tree.score import Report

GAMES = 1000
MAX_GAMES = 1_000_000


def draw(game: Game, games: int, seed: int | None) -> Iterator[list[str]]:
    """The secrets of some games. Each board's is drawn, by weight, from those not yet taken."""
    chance = random.Random(seed)
    units = game.beliefs.units_of(game.secrets)
    sums = list(accumulate(units.values()))
    for _ in range(games):
        taken: list[str] = []
        while len(taken) < game.boards:
            (word,) = chance.choices(game.secrets, cum_weights=sums)
            if word in taken:
                untaken = [0 if other in taken else unit for other, unit in units.items()]
                (word,) = chance.choices(game.secrets, untaken)
            taken.append(word)
        yield taken


def complete(report: Report, is_by_weight: bool) -> None:
    """Adds to the `report` on a sample the figures that only a sample has."""
    lengths = Counter(dict(enumerate(report.histogram, 1)))
    won = lengths.total()
    if won > 1:
        report.standard_error = statistics.stdev(lengths.elements()) / math.sqrt(won)
    # Games that were drawn by weight need no weighing.
    report.weighted_mean = report.mean if is_by_weight else None
