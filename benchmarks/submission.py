"""The share of each time limit that the exported bot uses, start-up included."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import wordsieve as ws
from wordsieve.contests.protocol import FIRST_TURN_MS, LATER_TURN_MS


@click.command(help=__doc__)
@click.option("--games", default=300, show_default=True)
def main(games: int) -> None:
    game = ws.Game.named("codingame")
    with TemporaryDirectory() as folder:
        path = Path(folder, "bot.py")
        for book in True, False:
            ws.export(path, book=book)
            card = ws.referee(game, [sys.executable, str(path)], games=games)
            first = card.slowest_first_ms or 0
            later = card.slowest_later_ms or 0
            print(
                f"{'with' if book else 'without'} the book: {card.failures} of {card.games} lost; "
                f"slowest first turn {first:.0f} ms ({first / FIRST_TURN_MS:.0%}), "
                f"slowest later turn {later:.1f} ms ({later / LATER_TURN_MS:.0%})"
            )


if __name__ == "__main__":
    main()
