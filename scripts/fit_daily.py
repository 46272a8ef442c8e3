"""Fit the weights of `daily` to past answers, and judge the fit on days that it did not see.

ANSWERS is a CSV file with the columns date and word. Needs the lists of `wordle` and `nyt`.
"""

import csv
import math
from collections import Counter
from statistics import fmean
from typing import TextIO

import click

import wordsieve as ws

SINCE = "2023-07-02"  # The day after the `nyt` list was made.


def lengths(game: ws.Game, secrets: list[str], familiar: bool) -> list[int]:
    """The guesses that the first suggestion takes for each secret."""
    advice: dict[ws.Position, str] = {}
    found = []
    for secret in secrets:
        position = game.start()
        while not position.won:
            if position not in advice:
                advice[position] = ws.advise(position, 1, familiar=familiar).suggestions[0].word
            position = position.after(advice[position], game.grade(advice[position], secret))
        found.append(len(position.history))
    return found


@click.command(help=__doc__)
@click.argument("answers", type=click.File())
@click.option("--play", is_flag=True, help="Also play the first suggestion on each day.")
def main(answers: TextIO, play: bool) -> None:
    days = [row["word"] for row in csv.DictReader(answers) if row["date"] >= SINCE]
    fitted = days[::2]
    unseen = days[1::2]
    game = ws.Game.named("daily")
    kinds = game.weights or {}  # Each kind of word has a weight of its own.
    words = Counter(kinds.values())
    drawn = Counter(map(kinds.__getitem__, fitted))
    # Half a day more for each kind keeps one that was never drawn possible.
    rates = {kind: (drawn[kind] + 0.5) / words[kind] for kind in sorted(words, reverse=True)}
    for kind, rate in rates.items():
        print(
            f"weight {kind}: {words[kind]:,} words, {drawn[kind]} days, fit {rate / rates[1]:.2g}"
        )
    chances = game.start().chances
    alike = math.log2(len(game.secrets))
    for name, some in {"fitted": fitted, "unseen": unseen}.items():
        bits = -fmean(math.log2(chances[word]) for word in some)
        print(f"{len(some)} {name} days: {bits:.2f} bits each; {alike:.2f} with no model")
    if not play:
        return
    for familiar in False, True:
        found = lengths(game, days, familiar)
        means = f"{fmean(found):.3f}, on the unseen days {fmean(found[1::2]):.3f}"
        print(f"familiar={familiar}: mean {means}; longest {max(found)}")


if __name__ == "__main__":
    main()
