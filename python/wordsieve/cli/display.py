"""Tiles, tables and histograms. Colour only ever repeats what the text says."""

import json
import math
import os
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import zip_longest

import click

from wordsieve.game import Game, Position
from wordsieve.support.text import printable, upper

_COLOURS = {"g": (28, 231), "y": (220, 16), "b": (240, 231)}  # Of the tile, and of its letter.
_BAR_WIDTH = 40
_GAP = 3


def emit(
    game: Game,
    record: Mapping[str, object],
    form: str,
    rows: Iterable[Mapping[str, object]],
    columns: Iterable[str] = (),
) -> None:
    """Prints `record` as JSON, or its table of `rows` as CSV."""
    if form == "csv":
        from wordsieve.cli.spreadsheet import write_csv

        write_csv(rows, columns)
        return
    about: dict[str, object] = {"game": game.name}
    if game.past:
        about |= {"date": game.past.day, "past_known_to": game.past.known_to}
    click.echo(json.dumps({**about, **record}, default=date.isoformat))


def heading(game: Game) -> None:
    show(click.style(game.name, bold=True) + f": {game.describe()}")


def show(text: str = "") -> None:
    """Prints a line, without its colours in a pipe or under `NO_COLOR`."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    click.echo(text, file=sys.stdout, color=False if plain else None)


def prose(text: str, indent: str = "") -> None:
    """Wraps at spaces, to the terminal's width. A NUL is a space that does not break."""
    lines = textwrap.wrap(
        text, _columns(), initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    show("\n".join(lines).replace("\0", " "))


def _columns() -> int:
    import shutil  # It is slow to load, and JSON needs none.

    return shutil.get_terminal_size().columns


def say(message: str) -> None:
    """Tells the user something on standard error, above any progress bar."""
    with suppress(OSError):  # After a hang-up there is nobody to tell.
        print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr, flush=True)


def turn(game: Game, guess: str, feedback: str) -> str:
    """A guess beside its feedback. Only tiles are coloured, since pegs belong to no letter."""
    if game.has_tiles:
        return tiles(guess, feedback)
    if game.own_rule:
        return f"{click.style(guess, bold=True)}  {feedback}"
    counts = f"{feedback.count('g')}+{feedback.count('y')}"
    return f"{click.style(upper(guess), bold=True)}  {feedback.upper()}  {counts}"


def tiles(guess: str, feedback: str, pad: str = " ") -> str:
    styled = ""
    for letter, colour in zip(upper(guess), feedback, strict=True):
        background, ink = _COLOURS[colour]
        styled += click.style(pad + letter + pad, bg=background, fg=ink, bold=True)
    return f"{styled}  {feedback.upper()}"


def table(titles: Sequence[str], rows: Sequence[Sequence[str]], align: str) -> None:
    """Prints columns, each aligned as `align` says with < or >. A title may have two lines."""
    upwards = zip_longest(*(reversed(title.split("\n")) for title in titles), fillvalue="")
    head = [[click.style(cell, bold=True) for cell in line] for line in upwards][::-1]
    widths = [max(map(_width, column)) for column in zip(*head, *rows, strict=True)]
    for row in [*head, *rows]:
        cells = zip(row, widths, align, strict=True)
        show("  ".join(_padded(cell, width, side) for cell, width, side in cells).rstrip())


def _padded(cell: str, width: int, side: str = "<") -> str:
    spaces = " " * (width - _width(cell))
    return cell + spaces if side == "<" else spaces + cell


def boards(position: Position, notes: Sequence[Sequence[str]]) -> None:
    """Prints the boards, each over its `notes`, as many side by side as there is room for."""
    blocks = []
    for number, board in enumerate(position.boards, 1):
        title = click.style(f"board {number}", bold=True)
        if board.won:
            title += ": won"
        rows = [tiles(*one, pad="") for one in board.history]
        blocks.append([title, *rows, *notes[number - 1]])
    width = max(_width(line) for block in blocks for line in block) + _GAP
    room = max((_columns() + _GAP) // width, 1)
    tiers = math.ceil(len(blocks) / room)
    across = math.ceil(len(blocks) / tiers)
    for start in range(0, len(blocks), across):
        for lines in zip_longest(*blocks[start : start + across], fillvalue=""):
            show("".join(_padded(line, width) for line in lines).rstrip())
        show()


def _width(cell: str) -> int:
    text = click.unstyle(cell)
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # Some letters are two columns wide.

    return cell_len(text)


def bar(count: float, most: float, width: int = _BAR_WIDTH) -> str:
    """A bar of a histogram whose largest count is `most`."""
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    return click.style(block * math.ceil(width * count / most), fg="green") if count else ""
