"""Fit the tastes of typical players to real results, for rust/coach/src/typical/tastes.rs.

RESULTS is a CSV file with the column "Word", followed at its end by the seven shares of players who
took 1 to 6 guesses or lost. A third of its days are kept back, to judge the fit.
Needs the real lists.
"""

import csv
from itertools import product
from pathlib import Path
from statistics import correlation, fmean
from typing import TypeAlias

import click

import wordsieve as ws

Means: TypeAlias = dict[str, float]

FIRST_TRY = {
    "for_common_words": 1.0,
    "for_common_letters": 0.5,
    "for_repeats": 0.3,
    "for_inflections": 0.2,
    "slips": 0.04,
}
# Each taste in turn is multiplied or divided by these, for as long as that helps.
STEPS = 2.0, 1.4


def real_means(path: Path, game: ws.Game) -> Means:
    """A lost game counts as seven guesses."""
    means = {}
    for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
        shares = [float(cell) for cell in list(row.values())[-7:]]
        if word := game.find(row["Word"].strip()):
            means[word] = fmean(range(1, 8), shares)
    return means


def simulated(game: ws.Game, real: Means, tastes: dict[str, float] | None) -> list[float]:
    found = game.coach.difficulty(list(real), 0, list(tastes.values()) if tastes else None)
    return [one["mean"] for one in found]


def error(game: ws.Game, real: Means, tastes: dict[str, float]) -> float:
    """It is least where the words come in the right order, and their mean is right."""
    ours = simulated(game, real, tastes)
    theirs = list(real.values())
    return 1 - correlation(ours, theirs) + (fmean(ours) - fmean(theirs)) ** 2


def fit(game: ws.Game, real: Means) -> dict[str, float]:
    best = FIRST_TRY
    least = error(game, real, best)
    for step in STEPS:
        before = None
        while best != before:
            before = best
            for name, factor in product(FIRST_TRY, [step, 1 / step]):
                trial = best | {name: best[name] * factor}
                if (found := error(game, real, trial)) < least:
                    best, least = trial, found
    return best


def report(name: str, game: ws.Game, real: Means, tastes: dict[str, float] | None) -> None:
    ours = simulated(game, real, tastes)
    theirs = list(real.values())
    print(
        f"{len(real)} {name}: correlation {correlation(ours, theirs):.3f}, "
        f"mean {fmean(ours):.2f} against {fmean(theirs):.2f}"
    )


@click.command(help=__doc__)
@click.argument("results", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--check", is_flag=True, help="Only judge the tastes that are built in.")
def main(results: Path, check: bool) -> None:
    game = ws.Game.named("daily")
    real = real_means(results, game)
    kept_back = dict(list(real.items())[::3])
    fitted = {word: mean for word, mean in real.items() if word not in kept_back}
    tastes = None if check else fit(game, fitted)
    if tastes:
        print(", ".join(f"{name}: {value:.3g}" for name, value in tastes.items()))
    report("days fitted", game, fitted, tastes)
    report("days kept back", game, kept_back, tastes)


if __name__ == "__main__":
    main()
