"""`assist`."""

from typing import Any

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.advice_text import show_advice
from wordsieve.cli.conversation import Conversation, think
from wordsieve.cli.help_text import Grouped
from wordsieve.coach.session import position_after


@click.command(cls=Grouped)
@options.game_options("daily", boards=True)
@click.option("--top", type=int, default=5, metavar="N", help="Guesses to suggest.  [default: 5]")
@click.option("--try", "tried", multiple=True, metavar="WORD", help="Rate this word as well.")
@click.option("--familiar", is_flag=True, help="Suggest only words that most people know.")
@click.option("--exact", is_flag=True, help="Prove every figure, however long that takes.")
@options.output_form
@options.turns
def assist(
    game: ws.Game, form: str | None, turns: tuple[str, ...], tried: tuple[str, ...], **how: Any
) -> None:
    """Help with a game in progress.

    Give the turns so far, as in salet=bybbg. With none, it asks for them one at a time. G is
    green, Y is yellow and B is grey, and you can paste the squares instead.

    On several boards, give a row for each that is not yet won, as in salet=bybbg/gbbbb.
    """
    if not (turns or tried or form):
        Conversation(game, how).run()
        return
    position = position_after(game, "\n".join(turns))
    advice = think(position, how | {"tried": tried})
    if form:
        rated = {one.word: one for one in [*advice.suggestions, *advice.tried]}
        rows = (one.to_json() for one in rated.values())
        display.emit(
            position.game, advice.to_json(options.no_game_was_named()), form, rows, ["word"]
        )
    else:
        display.heading(position.game)
        show_advice(advice)
    if not advice.position.won:
        advice.position.require_candidates()
