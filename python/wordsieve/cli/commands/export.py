"""`export`."""

import click

import wordsieve as ws
from wordsieve.cli.display import say
from wordsieve.cli.progress import progress_bar
from wordsieve.contests.export import CONTESTS
from wordsieve.support.files import label, standard_stream


@click.command()
@click.option("--game", type=click.Choice(CONTESTS), default="codingame", show_default=True)
@click.option("--tree", metavar="FILE", help="Play this strategy file instead of the best known.")
@click.option(
    "--no-book",
    is_flag=True,
    help="Store no moves, so that the CodinGame bot searches at every turn.",
)
@click.option("-o", "--output", metavar="FILE", required=True, help="The Python file to write.")
def export(game: str, tree: str | None, no_book: bool, output: str) -> None:
    """Write a bot to submit to CodinGame or Code Golf."""
    with progress_bar("solving") as progress:
        ws.export(output, game, tree=tree, book=not no_book, progress=progress)
    if not standard_stream(output):
        say(f"wrote {label(output)}")
