"""`explore`."""

import click

import wordsieve as ws
from wordsieve.cli import options
from wordsieve.cli.display import say
from wordsieve.support.files import label, standard_stream


@click.command()
@options.game_options(None)
@click.option("-o", "--output", metavar="PAGE.html", required=True, help="The page to write.")
@click.argument("file")
def explore(game: ws.Game | None, output: str, file: str) -> None:
    """Turn a strategy file into one offline web page.

    The game need not be named: the file holds its words, and shows its feedback rule.
    """
    ws.explore(game, file, output)
    if not standard_stream(output):
        say(f"wrote {label(output)}; open it in a browser")
