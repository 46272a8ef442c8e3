"""Fit the weights that past answers give, and judge them on days that the fit did not see.

Each of ANSWERS is a CSV file with the columns date and word. Needs the lists of `daily`.
"""

import csv
from collections import Counter
from datetime import date
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import TextIO

import click

import wordsieve as ws
from wordsieve.game.named import load

SINCE = date(2026, 2, 2)  # The first answer that was used twice.
LONG_AGO = 4 * 365


def kinds(answers: dict[date, str], day: date) -> dict[str, str]:
    """The kind of each likely word on that day."""
    found = dict.fromkeys(load("nyt-answers.txt"), "unused, of the wider list")
    found |= dict.fromkeys(found.keys() & set(load("wordle-answers.txt")), "unused original")
    for then, word in sorted(answers.items()):
        if then < day:
            found[word] = "used long ago" if (day - then).days >= LONG_AGO else "used since"
    return found


def rates(answers: dict[date, str], days: list[date]) -> dict[str, float]:
    """How often a word of each kind was drawn, against an unused original."""
    drawn = Counter[str]()
    chances = Counter[str]()
    for day in days:
        kind = kinds(answers, day)
        drawn[kind[answers[day]]] += 1
        chances.update(kind.values())
    for counts in drawn, chances:
        counts["used, at any time"] = counts["used long ago"] + counts["used since"]
    # Half a day more for each kind keeps one that was never drawn possible.
    found = {kind: (drawn[kind] + 0.5) / chances[kind] for kind in chances}
    return {kind: rate / found["unused original"] for kind, rate in found.items()}


def length(past: Path, day: date, secret: str, hard: bool) -> int:
    """The guesses that the first suggestion takes, knowing only the answers before `day`."""
    game = ws.Game.named("daily", past=past, date=day, hard=hard)
    return len(ws.play(game, secret, lambda at: ws.advise(at, 1).suggestions[0].word).guesses)


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.File(), metavar="ANSWERS...")
@click.option("--play", is_flag=True, help="Also play the first suggestion on each day.")
@click.option("--hard", is_flag=True, help="Play in hard mode.")
def main(files: tuple[TextIO, ...], play: bool, hard: bool) -> None:
    rows = [row for file in files for row in csv.DictReader(file)]
    answers = {date.fromisoformat(row["date"]): row["word"] for row in rows}
    days = sorted(day for day in answers if day >= SINCE)
    for kind, rate in rates(answers, days[::2]).items():
        print(f"{kind}: {rate:.2g}")
    if play:
        with TemporaryDirectory() as folder:
            past = Path(folder, "past.csv")
            past.write_text("".join(f"{day},{word}\n" for day, word in answers.items()))
            found = [length(past, day, answers[day], hard) for day in days]
        means = f"fitted days {fmean(found[::2]):.3f}, others {fmean(found[1::2]):.3f}"
        print(f"{len(days)} days: mean {fmean(found):.3f}; {means}; longest {max(found)}")


if __name__ == "__main__":
    main()
