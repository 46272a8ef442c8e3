"""Prove the best first guess of the named games again, and write it into the coach's data.

Give LABELS, such as "wordle hard", to renew only those lines. Needs the real lists.
"""

import click

from make_openings import DATA, game_of, store

LABELS = [
    "wordle normal",
    "wordle hard",
    "nyt normal",
    "daily normal",
    "english5 normal",
    "golf normal",
    "primel normal",
    "bulls-and-cows normal",
]


@click.command(help=__doc__)
@click.argument("labels", nargs=-1, type=click.Choice(LABELS), metavar="[LABELS]...")
def main(labels: tuple[str, ...]) -> None:
    for label in labels or LABELS:
        store(DATA / "optima.txt", label, game_of(label).coach.optimum())


if __name__ == "__main__":
    main()
