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
from wordsieve.tree.score import Report

_BACKGROUNDS = {"g": (28, 231), "y": (220, 16), "b": (240, 231)}  # With the letter's colour.
_BAR_WIDTH = 40
_GAP = 3
_PROSE_WIDTH = 40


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


def prose(text: str, indent: str = "", width: int = _PROSE_WIDTH) -> None:
    """Wraps at spaces; a NUL is a space that does not break."""
    lines = textwrap.wrap(
        text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    show("\n".join(lines).replace("\0", " "))


def say(message: str) -> None:
    """Tells the user something on standard error, above any progress bar."""
    with suppress(OSError):  # After a hang-up there is nobody to tell.
        print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr, flush=True)


def tiles(guess: str, feedback: str, pad: str = " ") -> str:
    styled = (
        click.style(
            pad + letter + pad, bg=_BACKGROUNDS[colour][0], fg=_BACKGROUNDS[colour][1], bold=True
        )
        for letter, colour in zip(upper(guess), feedback, strict=True)
    )
    return f"{''.join(styled)}  {feedback.upper()}"


def table(titles: Sequence[str], rows: Sequence[Sequence[str]], align: str) -> None:
    """Prints columns, each aligned as `align` says with < or >."""
    widths = [max(map(_width, column)) for column in zip(titles, *rows, strict=True)]
    for row in [[click.style(cell, bold=True) for cell in titles], *rows]:
        padded = (
            cell + " " * (width - _width(cell))
            if side == "<"
            else " " * (width - _width(cell)) + cell
            for cell, width, side in zip(row, widths, align, strict=True)
        )
        show("  ".join(padded).rstrip())


def boards(position: Position, notes: Sequence[Sequence[str]]) -> None:
    """Prints the boards, each over its `notes`, as many side by side as there is room for."""
    import shutil

    blocks = [
        [
            click.style(f"board {number}", bold=True) + ": won" * board.won,
            *(tiles(*turn, pad="") for turn in board.history),
            *notes[number - 1],
        ]
        for number, board in enumerate(position.boards, 1)
    ]
    width = max(_width(line) for block in blocks for line in block) + _GAP
    room = max((shutil.get_terminal_size().columns + _GAP) // width, 1)
    across = math.ceil(len(blocks) / math.ceil(len(blocks) / room))
    for start in range(0, len(blocks), across):
        for lines in zip_longest(*blocks[start : start + across], fillvalue=""):
            show("".join(line + " " * (width - _width(line)) for line in lines).rstrip())
        show()


def _width(cell: str) -> int:
    text = click.unstyle(cell)
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # Some letters are two columns wide.

    return cell_len(text)


def bar(count: int, most: int, width: int = _BAR_WIDTH) -> str:
    """A bar of a histogram whose largest count is `most`."""
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    return click.style(block * math.ceil(width * count / most), fg="green") if count else ""


def score(report: Report, boards: int = 1) -> None:
    """Prints a histogram and the totals."""
    rows = []
    for length, count in enumerate(report.histogram, 1):
        rows.append([str(length), f"{count:,}", bar(count, max(report.histogram))])
    if rows:
        table(["guesses", "games", ""], rows[boards - 1 :], ">><")
    show(", ".join(f"{name} {value}" for name, value in _totals(report).items()))


def side_by_side(reports: Mapping[str, Report], boards: int) -> None:
    histograms = zip_longest(*(report.histogram for report in reports.values()), fillvalue=0)
    rows = [[str(n), *(f"{count:,}" for count in counts)] for n, counts in enumerate(histograms, 1)]
    totals = [_totals(report) for report in reports.values()]
    names = dict.fromkeys(name for one in totals for name in one)
    rows += [[name, *(one.get(name, "-") for one in totals)] for name in names]
    table(
        ["guesses", *reports],
        rows[boards - 1 :] if len(rows) > boards + 3 else rows,
        ">" * (len(reports) + 1),
    )


def _totals(report: Report) -> dict[str, str]:
    extra = {"weighted mean": report.weighted_mean, "standard error": report.standard_error}
    extra["given away"] = getattr(report, "given_away", None)
    totals = {
        "games": f"{report.games:,}",
        "total": f"{report.total:,}",
        "mean": "-" if report.mean is None else f"{report.mean:.4f}",
        "lost": f"{report.failures:,}",
    }
    if illegal := getattr(report, "illegal", 0):
        totals["by an illegal guess"] = f"{illegal:,}"
    if report.book_moves is not None:
        totals["book moves"] = f"{report.book_moves:,}"
    return totals | {name: f"{value:.4f}" for name, value in extra.items() if value is not None}
