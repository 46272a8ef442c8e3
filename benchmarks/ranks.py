"""Seeded openers of `nyt` against Alex Selby's tables: our exact totals, and our estimated ranks.

SELBY is a clone of github.com/alex1770/wordle. Needs WORDSIEVE_DATA.
"""

import random
from pathlib import Path

import click

import wordsieve as ws
from seeded_openers import table
from timing import Deadline
from wordsieve.solving import census, chosen
from wordsieve.solving.search import MEMORY_MB, USUAL_EFFORT, Search, Task


def compare_totals(search: Search, totals: dict[str, int | None], seconds: float) -> None:
    """Proves each of those openers that takes at most so many `seconds`."""
    finished = 0
    for word, total in totals.items():
        try:
            found = dict(search.compare(Task((word,)), Deadline(seconds))).get(word)
        except TimeoutError:
            continue
        if found != total:
            raise SystemExit(f"{word} totals {found}, but {total} in the table")
        finished += 1
    print(f"  {finished} of {len(totals)} were proven within {seconds:g} s, and all agree")


def compare_ranks(search: Search, words: list[str], totals: dict[str, int | None]) -> None:
    """Ranks his totals in our stored sample, so that the error is that of the sample alone."""
    rating = chosen.for_rating(search.replace(effort=USUAL_EFFORT))
    stored = census.stored(rating, census.population(rating))
    if stored is None:
        raise SystemExit("no sample is stored for this game")
    errors = []
    for word in words:
        own = totals[word]
        better = [one for one in totals.values() if one and (own is None or one < own)]
        rank = 1 + len(better)
        errors.append((abs(stored.rank(word, own) - rank), rank))
    close = sum(error <= max(30, rank / 20) for error, rank in errors)
    worst = max(error / rank for error, rank in errors)
    print(f"  {close} ranks are within 5% or 30 places; the worst is {worst:.0%} off", flush=True)


@click.command(help=__doc__)
@click.argument("selby", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--sample", default=200, show_default=True, help="Openers of each mode.")
@click.option("--seconds", default=5.0, show_default=True, help="The most for one proof.")
def main(selby: Path, sample: int, seconds: float) -> None:
    for mode in "hard", "easy":
        print(mode)
        totals = table(selby, mode)
        words = random.Random(0).sample(list(totals), sample)
        game = ws.Game.named("nyt", hard=mode == "hard", threads=1)
        search = Search(game.start(), "total", "exact", MEMORY_MB)
        if game.hard:  # In normal mode the sample holds plans, which are no match for proofs.
            compare_ranks(search, words, totals)
        compare_totals(search, {word: totals[word] for word in words}, seconds)


if __name__ == "__main__":
    main()
