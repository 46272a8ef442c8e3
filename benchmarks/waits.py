"""The longest waits of a player, against an earlier release: CPU time, one thread, AVX2.

Needs WORDSIEVE_DATA, with `samples/past_answers.csv` beside it.
"""

import csv
import json
import os
import random
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import click

import wordsieve as ws
from timing import BASELINE_OPTION, in_turn, release, run

WEAK_OPENERS = ["adieu", "audio", "awake", "fuzzy", "jumpy", "mamma", "ouija", "queue"]
USUAL_OPENERS = ["crane"] * 6 + ["adieu"] * 2 + ["slate", "audio"]
# Reads second turns, and prints the seconds for each advice and whether it is proven and safe.
ADVISING = """
import json, sys, time, wordsieve as ws
games = {hard: ws.Game.named("daily", hard=hard, threads=1) for hard in (False, True)}
for hard, familiar, opener, secret in json.loads(sys.argv[1]):
    position = games[hard].start().play(opener, secret)
    began = time.process_time()
    advice = ws.advise(position, familiar=familiar)
    print(json.dumps([time.process_time() - began, advice.proven, advice.safe is True]))
"""


def second_turns(answers: list[str], count: int) -> list[tuple[bool, bool, str, str]]:
    """Half are in hard mode, half follow a weak opener, and half ask for familiar words."""
    chance = random.Random(0)
    turns = []
    for number in range(count):
        opener = chance.choice(WEAK_OPENERS if number // 2 % 2 else answers)
        secret = chance.choice([word for word in answers if word != opener])
        turns.append((number % 2 == 0, number // 4 % 2 == 1, opener, secret))
    return turns


def time_advice(commands: list[Path], answers: list[str], count: int) -> None:
    turns = json.dumps(second_turns(answers, count))
    tails = []
    for command in commands:
        lines = run(command.with_name("python"), "-c", ADVISING, turns).output.splitlines()
        seconds, proven, safe = zip(*sorted(map(json.loads, lines)), strict=True)
        tails.append(mean(seconds[-max(count // 20, 1) :]))
        print(
            f"{command.parts[-3]}: slowest twentieth {tails[-1]:.2f} s, "
            f"slowest {seconds[-1]:.2f} s, {sum(proven)} proven, {sum(safe)} safe"
        )
    print(f"advice: {tails[1] / tails[0]:.1f} times as fast", flush=True)


def log_of(game: ws.Game, days: list[dict[str, str]], openers: list[str]) -> str:
    """The games of a player who draws an opener, and then guesses any answer that fits."""
    chance = random.Random(0)
    lines = []
    for day in days:
        secret = day["word"].lower()
        position = game.start().play(chance.choice(openers), secret)
        while not (position.won or position.lost):
            fitting = game.answers.intersection(position.candidates) | {secret}
            position = position.play(chance.choice(sorted(fitting)), secret)
        lines.append(" ".join([day["date"], *dict(position.history), f"({secret})"]))
    return "\n".join(lines)


def time_review(commands: list[Path], title: str, log: str, *flags: object) -> None:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "games.txt")).write_text(log)
        job = "review", "--games", path, "--json", "--threads", 1, *flags
        new, old = in_turn(1, *([command, *job] for command in commands))
    print(f"{title}: {new.cpu:.0f} s, {old.cpu / new.cpu:.1f} times as fast", flush=True)


@click.command(help=__doc__)
@BASELINE_OPTION
@click.option("--turns", default=1000, show_default=True, help="Second turns to advise on.")
@click.option("--days", default=365, show_default=True, help="Games in each log.")
def main(baseline: str, turns: int, days: int) -> None:
    commands = [release(None), release(baseline)]
    game = ws.Game.named("daily")
    answers = sorted(game.answers)
    past = Path(os.environ["WORDSIEVE_DATA"], "../samples/past_answers.csv")
    latest = list(csv.DictReader(past.read_text().splitlines()))[-days:]
    time_review(commands, "with --past", log_of(game, latest, USUAL_OPENERS), "--past", past)
    time_review(commands, "a new opener each day", log_of(game, latest, answers))
    time_advice(commands, answers, turns)


if __name__ == "__main__":
    main()
