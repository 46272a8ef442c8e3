"""Reviewing a file of games, rating moves exactly, and proving the best pair. Needs WORDSIEVE_DATA.

The games are those of a seeded player who has a few openers, and then guesses any word that fits.
"""

import json
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import wordsieve as ws
from timing import WORDSIEVE, run

OPENERS = ["crane"] * 6 + ["adieu"] * 2 + ["slate", "audio"]
GAMES = 200
MOVES = 3000


def played(game: ws.Game, chance: random.Random) -> tuple[ws.Position, str]:
    secret = chance.choice(game.secrets)
    position = game.start().play(chance.choice(OPENERS), secret)
    while not (position.won or position.lost):
        position = position.play(chance.choice(position.candidates), secret)
    return position, secret


def time_reviews(name: str) -> None:
    game = ws.Game.named("wordle")
    chance = random.Random(0)
    games = [played(game, chance) for _ in range(GAMES)]
    lines = [" ".join([*dict(end.history), f"({secret})"]) for end, secret in games]
    with TemporaryDirectory() as folder:
        (path := Path(folder, "games.txt")).write_text("\n".join(lines))
        review = run(WORDSIEVE, "review", "--game", name, "--games", path, "--json", "--threads", 1)
    print(f"{name}: {len(json.loads(review.output)['games'])} games reviewed {review}")


def time_moves(name: str) -> None:
    game = ws.Game.named(name, threads=1)
    chance = random.Random(0)
    moves: list[tuple[ws.Position, str]] = []
    while len(moves) < MOVES:
        history = played(game, chance)[0].history
        moves += [(game.replay(history[:at]), history[at][0]) for at in range(1, len(history))]
    started = time.process_time()
    cost = sum(position.given_away(guess) for position, guess in moves[:MOVES])
    seconds = time.process_time() - started
    print(f"{name}: {MOVES:,} moves rated {seconds:.1f} s CPU, {cost / MOVES:.3f} given away each")


@click.command(help=__doc__)
@click.option(
    "--selby", type=click.Path(exists=True, path_type=Path), help="A clone of alex1770/wordle."
)
def main(selby: Path | None) -> None:
    for name in "wordle", "daily":
        time_reviews(name)
    for name in "wordle", "nyt":
        time_moves(name)
    if selby:
        secrets, guesses = (selby / f"wordlist_nyt20220316_{kind}" for kind in ("hidden", "all"))
        game = "--words", secrets, "--guesses", guesses, "--max-guesses", 6, "--threads", 1
        proof = run(WORDSIEVE, "openers", *game, "--fixed", 2, "--exact", "--top", 1, "--json")
        print(f"the best pair {proof} {json.loads(proof.output)['openers']}")


if __name__ == "__main__":
    main()
