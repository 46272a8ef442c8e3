"""How long advice on `daily` takes, whole process, on seeded positions. Needs WORDSIEVE_DATA."""

import json

import click

from positions import seeded_positions
from timing import WORDSIEVE, median, run


def spread(seconds: list[tuple[float, str]]) -> None:
    seconds = sorted(seconds)
    count = len(seconds)
    for name, at in {"median": count // 2, "95th": count * 95 // 100 - 1, "worst": -1}.items():
        print(f"{name:7}{seconds[at][0]:.2f} s  {seconds[at][1]}")


@click.command(help=__doc__)
@click.option("--positions", default=300, show_default=True)
def main(positions: int) -> None:
    print(f"the opening {median([run(WORDSIEVE, 'assist', '--json') for _ in range(9)])}")
    seconds = []
    proven = 0
    for position in seeded_positions(positions):
        turns = position.moves().split()
        if position.game.hard:
            turns.insert(0, "--hard")
        advice = run(WORDSIEVE, "assist", "--json", *turns)
        seconds.append((advice.seconds, " ".join(turns)))
        proven += json.loads(advice.output)["proven"]
    spread(seconds)
    print(f"proven {proven} of {positions}")


if __name__ == "__main__":
    main()
