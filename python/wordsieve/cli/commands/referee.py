"""`referee`."""

import sys
from typing import Any

import click

import wordsieve as ws
from wordsieve.cli import display, options, score_text
from wordsieve.cli.help_text import Grouped
from wordsieve.cli.progress import progress_bar
from wordsieve.contests.protocol import FIRST_TURN_MS, LATER_TURN_MS
from wordsieve.contests.scorecard import VALIDATORS, Scorecard
from wordsieve.support.text import upper

LOSSES_SHOWN = 20
ERROR_LINES_SHOWN = 5


@click.command(cls=Grouped, context_settings={"allow_interspersed_args": False})
@options.game_options("english6")
@click.option("--games", type=int, metavar="N", help="Play N random secrets.  [default: all]")
@click.option("--secret", metavar="WORD", help="Play just this secret, and show its turns.")
@click.option(
    "--seed",
    type=int,
    default=0,
    metavar="N",
    help="The seed of the random secrets, and of the list's order.",
)
@click.option(
    "--time-scale", type=float, default=1, metavar="X", help="Multiply the time limits by X."
)
@options.output_form
@click.argument("command", nargs=-1, required=True)
def referee(game: ws.Game, form: str | None, command: tuple[str, ...], **how: Any) -> None:
    """Run any bot under the CodinGame puzzle's rules and clocks.

    Each game gets a fresh process of COMMAND. For example:

    wordsieve referee --game codingame --games 50 -- python3 bot.py
    """
    with progress_bar("refereeing") as progress:
        card = ws.referee(game, command, progress=progress, **how)
    if form:
        row = card.to_json() | {"lost": [one.secret for one in card.lost], "turns": None}
        turns = [turn._asdict() for turn in card.turns]
        display.emit(game, card.to_json(), form, turns or [row])
    else:
        display.heading(game)
        _show_card(card, how["time_scale"])
        if game.name != "codingame":
            display.show(f"This is {game.name}; for the puzzle's own score, give --game codingame.")
    sys.exit(int(card.failures > 0))


def _show_card(card: Scorecard, time_scale: float) -> None:
    for guess, feedback, ms in card.turns:
        display.show(f"{display.tiles(guess, feedback)}  {ms:.1f} ms")
    for loss in card.lost[:LOSSES_SHOWN]:
        display.show(f"lost {upper(loss.secret)}: {loss.cause}")
        for line in loss.stderr.splitlines()[-ERROR_LINES_SHOWN:]:
            harmless = "".join(mark if mark.isprintable() else " " for mark in line[-200:])
            display.show(f"    {harmless}")
    if card.failures > LOSSES_SHOWN:
        display.show(f"... {card.failures - LOSSES_SHOWN:,} more; --json lists them all")
    score_text.score(card)
    if not card.turns:
        expected = f"{card.expected_score:.1f}, standard deviation {card.spread:.1f}"
        display.show(f"expected score over {VALIDATORS} games {expected}")
    if card.failures and not card.turns:
        display.show(
            "a lost game counts there as every guess allowed; the chance of losing at least one "
            f"of {VALIDATORS} is {card.chance_of_a_loss:.1%}"
        )
    for turn, slowest, limit in [
        ("first", card.slowest_first_ms, FIRST_TURN_MS),
        ("later", card.slowest_later_ms, LATER_TURN_MS),
    ]:
        if slowest is not None:
            display.show(f"slowest {turn} turn {slowest:.1f} ms of {limit * time_scale:,.0f}")
