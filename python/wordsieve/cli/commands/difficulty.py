"""`difficulty`."""

from dataclasses import asdict

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.advice_text import percent
from wordsieve.cli.help_text import Grouped
from wordsieve.cli.progress import progress_bar
from wordsieve.coach.difficulty import Difficulty
from wordsieve.support.text import upper

_BAR_WIDTH = 20


@click.command(cls=Grouped)
@options.game_options("daily")
@click.option("--seed", type=int, default=0, metavar="N", help="Simulate another crowd of players.")
@options.output_form
@click.argument("asked", nargs=-1, metavar="[WORD]...")
def difficulty(game: ws.Game, form: str | None, seed: int, asked: tuple[str, ...]) -> None:
    """Say how hard a word is for typical players.

    The players are simulated. With no word, all likely answers are listed, the hardest first.
    """
    if game.answers and click.get_current_context().params["weights"]:
        cause = f"typical players of {game.name} do not know your weights"
        raise ws.WordsieveError(f"{cause}; leave out --weights")
    with progress_bar("simulating"):
        found = ws.difficulty(game, game.split(*asked), seed=seed)
    if form:
        rows = list(map(asdict, found))
        display.emit(game, {"words": rows}, form, rows)
        return
    display.heading(game)
    if len(found) == 1:
        _show_one(found[0])
    else:
        display.table(["word", "guesses", "lost", "harder than"], list(map(_row, found)), "<>>>")
    loss = f" A lost game counts as {game.max_guesses + 1} guesses." if game.max_guesses else ""
    display.prose(f"These players are simulated.{loss}")


def _row(one: Difficulty) -> list[str]:
    return [upper(one.word), f"{one.mean:.2f}", percent(one.lost), percent(one.percentile / 100)]


def _show_one(one: Difficulty) -> None:
    display.prose(
        f"A typical player takes {one.mean:.2f} guesses to find {upper(one.word)}. "
        f"It is harder than {percent(one.percentile / 100)} of the likely answers."
    )
    shares = {str(length): share for length, share in enumerate(one.histogram, 1)}
    shares["lost"] = one.lost
    most = max(shares.values())
    rows = [
        [name, percent(share), display.bar(share, most, _BAR_WIDTH)]
        for name, share in shares.items()
    ]
    display.table(["guesses", "players", ""], rows, ">><")
