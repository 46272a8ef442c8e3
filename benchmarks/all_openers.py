"""What ruling out every opener would cost, from a seeded sample of them. Needs WORDSIEVE_DATA."""

import random
import statistics
import time

import click

import timing  # noqa: F401  It refuses a debug build.
import wordsieve as ws
from wordsieve.solving.search import MEMORY_MB, Search, Task


def estimate(game: ws.Game, tasks: dict[str, Task], count: int, patience: int) -> float:
    """Times some `tasks`, and gives the core-hours that `count` like them would take."""
    search = Search(game.start(), "total", "exact", MEMORY_MB)
    seconds = list[float]()

    def tick(_done: int, _total: int) -> None:
        if time.process_time() > began + patience:
            raise TimeoutError

    for name, task in tasks.items():
        began = time.process_time()
        try:
            found = search.compare(task, tick)
            verdict = f"as good: {found}" if found else "ruled out"
        except TimeoutError:
            verdict = "given up, so the estimate is a lower bound"
        seconds.append(time.process_time() - began)
        print(f"{name} {seconds[-1]:6.2f} s  {verdict}", flush=True)
    hours = count / 3600
    mean = statistics.fmean(seconds)
    error = statistics.stdev(seconds) / len(seconds) ** 0.5
    print(f"{mean:.2f} s each: {mean * hours:,.0f} core-hours, standard error {error * hours:,.0f}")
    return mean * hours


def codingame(chance: random.Random, sample: int, patience: int) -> None:
    """All the openers of some stems, as a proof takes them; then one of each by itself."""
    game = ws.Game.named("codingame", threads=1)
    task = Task(cutoff=33_238)
    letters = sorted(game.alphabet)
    search = Search(game.start(), "total", "exact", MEMORY_MB)
    _, count, width = search.engine.field(1, 1, "exact", None)
    together = {}
    alone = {}
    for number in chance.sample(range(count), sample):
        places = reversed(range(game.length))
        word = "".join(letters[number // len(letters) ** place % len(letters)] for place in places)
        start = number - number % width
        together[f"{word} and its stem"] = task._replace(span=(start, start + width))
        alone[word] = task._replace(words=(word,))
    shared = estimate(game, together, count // width, patience)
    print(f"sharing is {estimate(game, alone, count, patience) / shared:.1f} times as fast")


def all_secrets(chance: random.Random, sample: int, patience: int) -> None:
    game = ws.Game.named("wordle", threads=1)
    game = game.replace(secrets=game.listed)
    tasks = {word: Task((word,), cutoff=52_896) for word in chance.sample(game.secrets, sample)}
    estimate(game, tasks, len(game.secrets), patience)


GAMES = {"codingame": codingame, "all-secrets": all_secrets}


@click.command(help=__doc__)
@click.option("--game", "name", type=click.Choice(list(GAMES)), default="codingame")
@click.option("--sample", default=40, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--patience", default=900, show_default=True, help="Seconds to give one sample.")
def main(name: str, sample: int, seed: int, patience: int) -> None:
    GAMES[name](random.Random(seed), sample, patience)


if __name__ == "__main__":
    main()
