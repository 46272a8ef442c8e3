"""What ruling out every opener would cost, from a seeded sample of them. Needs WORDSIEVE_DATA."""

import random
import statistics
import time

import click

import timing  # noqa: F401  It refuses a debug build.
import wordsieve as ws
from wordsieve.solving.search import MEMORY_MB, Search, Task


@click.command(help=__doc__)
@click.option(
    "--game", "name", type=click.Choice(["codingame", "all-secrets"]), default="codingame"
)
@click.option("--sample", default=40, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--patience", default=60, show_default=True, help="Seconds to give one opener.")
def main(name: str, sample: int, seed: int, patience: int) -> None:
    chance = random.Random(seed)
    if name == "codingame":
        game, best = ws.Game.named(name, threads=1), 33_238
        letters, count = sorted(game.alphabet), game.engine.strings()
        words = ["".join(chance.choices(letters, k=game.length)) for _ in range(sample)]
    else:
        game, best = ws.Game.named("wordle", threads=1), 52_896
        game = game.replace(secrets=game.listed)
        words, count = chance.sample(game.secrets, sample), len(game.secrets)
    search, seconds = Search(game.start(), "total", "exact", MEMORY_MB), list[float]()

    def tick(_done: int, _total: int) -> None:
        if time.process_time() > began + patience:
            raise TimeoutError

    for word in words:
        began = time.process_time()
        try:
            found = search.engine.compare(Task((word,), cutoff=best), "exact", tick)
            verdict = f"as good: {found}" if found else "ruled out"
        except TimeoutError:
            verdict = "given up, so the estimate is a lower bound"
        seconds.append(time.process_time() - began)
        print(f"{word} {seconds[-1]:6.2f} s  {verdict}", flush=True)
    hours = count / 3600
    mean, error = statistics.fmean(seconds), statistics.stdev(seconds) / sample**0.5
    print(f"{mean:.2f} s each: {mean * hours:,.0f} core-hours, standard error {error * hours:,.0f}")


if __name__ == "__main__":
    main()
