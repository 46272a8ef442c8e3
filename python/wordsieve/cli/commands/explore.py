"""`explore`."""

import click

import wordsieve as ws
from wordsieve.cli import options
from wordsieve.cli.display import say
from wordsieve.cli.help_text import Grouped
from wordsieve.support.files import label, standard_stream


@click.command(cls=Grouped)
@options.game_options(None)
@click.option("-o", "--output", metavar="PAGE.html", required=True, help="The page to write.")
@click.argument("file")
def explore(game: ws.Game | None, output: str, file: str) -> None:
    """Turn a strategy file into one offline web page.

    You seldom need to name the game, because the file holds its words.
    """
    ws.explore(game, file, output)
    if not standard_stream(output):
        say(f"wrote {label(output)}; open it in a browser")
