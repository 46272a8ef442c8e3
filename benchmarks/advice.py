"""How long advice on `daily` takes, whole process, on seeded positions. Needs WORDSIEVE_DATA."""

import random

import click
from timing import WORDSIEVE, median, run

import wordsieve as ws


@click.command(help=__doc__)
@click.option("--positions", default=100, show_default=True)
def main(positions: int) -> None:
    game, chance, seconds = ws.Game.named("daily"), random.Random(0), []
    answers = sorted(game.answers)
    print(f"the opening {median([run(WORDSIEVE, 'assist', '--json') for _ in range(9)])}")
    for number in range(positions):
        # A player who guesses answers that still fit, for one to three turns; a third play hard.
        secret, position = chance.choice(answers), game.start()
        for _ in range(chance.choice([1, 1, 2, 3])):
            others = sorted(game.answers.intersection(position.candidates) - {secret})
            for guess in chance.sample(others, min(len(others), 1)):
                position = position.after(guess, game.grade(guess, secret))
        turns = ["--hard"] * (number % 3 == 0) + position.moves().split()
        seconds.append((run(WORDSIEVE, "assist", "--json", *turns).seconds, " ".join(turns)))
    seconds.sort()
    for name, at in {
        "median": positions // 2,
        "95th": positions * 95 // 100 - 1,
        "worst": -1,
    }.items():
        print(f"{name:7}{seconds[at][0]:.2f} s  {seconds[at][1]}")


if __name__ == "__main__":
    main()
