"""`review`."""

import sys
from dataclasses import asdict
from typing import Any

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.display import say
from wordsieve.cli.help_text import Grouped
from wordsieve.cli.history_text import game_rows, show_history
from wordsieve.cli.players_text import show_players
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.review_text import show_review
from wordsieve.support.files import AnyPath, label, require_writable, standard_stream


@click.command(cls=Grouped)
@options.game_options("daily")
@click.option("--secret", metavar="WORD", help="The secret, if the last guess did not win.")
@click.option("--familiar", is_flag=True, help="Compare with the best play of well-known words.")
@click.option("--exact", is_flag=True, help="Prove every figure, however long that takes.")
@click.option("--games", metavar="FILE", help="Review every game in this file.")
@click.option("--by", metavar="COLUMN", help="Rank the players that this column of --games names.")
@click.option(
    "-o", "--output", metavar="PAGE.html", help="Write the review of --games as a page with charts."
)
@options.output_form
@click.argument("guesses_played", nargs=-1, metavar="GUESS...")
def review(
    game: ws.Game, form: str | None, output: str | None, guesses_played: tuple[str, ...], **how: Any
) -> None:
    """Judge a finished game for skill and luck, or a file of games."""
    guesses = list(filter(str.strip, game.split(*guesses_played)))
    if how["games"] is not None:
        _review_file(game, form, output, how | {"guesses": guesses})
        return
    if not guesses_played:
        raise click.UsageError("Missing argument 'GUESS...'.")
    for flag, value in ("-o", output), ("--by", how["by"]):
        if value is not None:
            raise ws.WordsieveError(f"{flag} goes with --games; leave it out")
    with progress_bar("thinking"):
        result = ws.review(
            game, guesses, secret=how["secret"], familiar=how["familiar"], exact=how["exact"]
        )
    if form:
        answers_only = options.no_game_was_named()
        rows = [turn.to_json(answers_only) for turn in result.turns]
        display.emit(game, result.to_json(answers_only), form, rows)
    else:
        display.heading(game)
        show_review(game, result)


def _review_file(
    game: ws.Game, form: str | None, page: AnyPath | None, how: dict[str, Any]
) -> None:
    if page is not None:
        require_writable(page)
        if str(page).endswith((".csv", ".json")):
            raise ws.WordsieveError("-o writes a web page; for a table, use --csv or --json")
        if form and standard_stream(page) is sys.stdout:
            raise ws.WordsieveError(f"-o and --{form} cannot share standard output; name a file")
    with progress_bar("reviewing") as progress:
        history = ws.review(game, progress=progress, **how)
    if page is not None:
        history.save(page)
        if standard_stream(page):
            return
        say(f"wrote {label(page)}; open it in a browser")
    if form:
        rows = game_rows(history) if history.players is None else map(asdict, history.players)
        display.emit(game, history.to_json(options.no_game_was_named()), form, rows)
        return
    display.heading(game)
    if history.players is None:
        show_history(history)
    else:
        show_players(history.players)
