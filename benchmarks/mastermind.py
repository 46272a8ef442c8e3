"""Proofs of Mastermind, in CPU time on one thread, and the price of those that take too long."""

import json
import random
import time
from statistics import mean

import click

import wordsieve as ws
from timing import WORDSIEVE, Deadline, run
from wordsieve.solving.search import Search, Task

SIZES = ["3x9", "4x5", "4x6", "5x4", "6x3", "4x7"]


def time_proof(size: str, mmstrat: str | None) -> None:
    game = "--game", f"mastermind-{size}"
    ours = run(WORDSIEVE, "solve", "--exact", *game, "--threads", 1, "--json")
    total = json.loads(ours.output)["total"]
    print(f"{size}: {total:,}\n  ours    {ours}", flush=True)
    if mmstrat:
        pegs, colours = size.split("x")
        theirs = run(mmstrat, "-r", f"p{pegs}c{colours}r", "-s", "optimal", "-q", "-S")
        if str(total) not in theirs.output:
            raise SystemExit(f"mmstrat did not find {total}")
        print(f"  mmstrat {theirs}  {theirs.cpu / ours.cpu:.1f} times ours", flush=True)


def price(size: str, sample: int, seconds: float) -> None:
    """Estimates the work of the planned opener's groups, from a sample of second guesses in each.

    Each is held to the plan's cost for its group. One that is cut off by the time counts for just
    that time, and other openers are left out, so the estimate is on the low side.
    """
    game = ws.Game.named(f"mastermind-{size}", threads=1)
    tree = ws.solve(game, effort="low")
    search = Search(game.start(), "total", "exact", 8192)
    chance = random.Random(0)
    total = 0.0
    cut_off = 0
    for group in game.start().frontier([tree.opener]):
        guesses = group.engine.one_of_each_kind(game.secrets)
        cutoff = sum(len(tree.paths[secret]) for secret in group.candidates)
        times = []
        for guess in chance.sample(guesses, min(sample, len(guesses))):
            began = time.process_time()
            try:
                task = Task((guess,), after=group.history, cutoff=cutoff)
                search.compare(task, Deadline(seconds))
            except TimeoutError:
                cut_off += 1
            times.append(time.process_time() - began)
        total += mean(times) * len(guesses)
    print(f"{size}: about {total / 3600:.2f} core-hours; {cut_off} samples were cut off")


@click.command(help=__doc__)
@click.option("--mmstrat", help="The binary of github.com/widmaN/mastermind-strategy.")
@click.option("--sample", type=int, help="Only estimate, from so many guesses in each group.")
@click.option("--seconds", default=60.0, show_default=True, help="The most for one of those.")
@click.argument("sizes", nargs=-1)
def main(sizes: tuple[str, ...], mmstrat: str | None, sample: int | None, seconds: float) -> None:
    for size in sizes or SIZES:
        if sample:
            price(size, sample, seconds)
        else:
            time_proof(size, mmstrat)


if __name__ == "__main__":
    main()
