"""Games of `wordle` that one core grades in a second, beside an earlier release.

The players open with a common or a random word, and then guess at random among the words that fit.
An earlier release has no `grade`, so it rates each move, the opener too, with `given_away`.
Needs WORDSIEVE_DATA.
"""

import json
import os
import random
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import wordsieve as ws
from timing import release

COMMON = ["crane", "slate", "adieu", "arise", "stare", "audio", "raise", "trace"]
# It prints the CPU seconds of each batch of games.
GRADER = """
import json, sys, time, wordsieve as ws
game = ws.Game.named("wordle", threads=1)
def by_hand(game, secret, guesses):
    position = game.start()
    for guess in guesses:
        position.given_away(guess)
        position = position.play(guess, secret)
grade = getattr(ws, "grade", by_hand)
for batch in json.load(sys.stdin):
    began = time.process_time()
    for secret, guesses in batch:
        grade(game, secret, guesses)
    print(time.process_time() - began)
"""

Batch = list[tuple[str, list[str]]]


def games(count: int, openers: list[str], seed: int) -> Batch:
    game = ws.Game.named("wordle")
    chance = random.Random(seed)
    batch = []
    for secret in chance.choices(game.secrets, k=count):
        position = game.start().play(chance.choice(openers), secret)
        while not (position.won or position.lost):
            position = position.play(chance.choice(position.candidates), secret)
        batch.append((secret, [guess for guess, _ in position.history]))
    return batch


def report(name: str, python: Path, batches: dict[str, Batch], cache: str) -> None:
    """Grades the `batches` in one new process."""
    given = json.dumps(list(batches.values()))
    env = os.environ | {"XDG_CACHE_HOME": cache}
    output = subprocess.check_output([python, "-c", GRADER], input=given, text=True, env=env)
    print(name)
    for (title, batch), seconds in zip(batches.items(), map(float, output.split()), strict=True):
        print(f"  {title}: {seconds:.2f} s, {len(batch) / seconds:,.1f} games a second", flush=True)


@click.command(help=__doc__)
@click.option("--baseline", default="8890319", show_default=True)
@click.option("--random-games", default=40, show_default=True)
def main(baseline: str, random_games: int) -> None:
    batches = {
        "the first game": games(1, COMMON, 0),
        "common openers, warming": games(500, COMMON, 1),
        "common openers, new games": games(1000, COMMON, 2),
        "random openers": games(random_games, list(ws.Game.named("wordle").secrets), 3),
    }
    with TemporaryDirectory() as cache:
        report("ours", Path(sys.executable), batches, cache)
        report("ours, in another process with that cache", Path(sys.executable), batches, cache)
        few = {title: batch for title, batch in batches.items() if "common" not in title}
        report(baseline, release(baseline).with_name("python"), few, cache)


if __name__ == "__main__":
    main()
