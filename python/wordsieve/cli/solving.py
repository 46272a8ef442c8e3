"""`solve`, `verify`, `openers` and `explore`."""

import sys
from contextlib import redirect_stdout
from typing import Any

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.display import say
from wordsieve.cli.progress import progress_bar
from wordsieve.files import label, require_writable, standard_stream
from wordsieve.solving.planning import EFFORTS, MEMORY_MB, OBJECTIVES
from wordsieve.text import upper

PROBLEMS_SHOWN = 20


def search_options(command: options.Command) -> options.Command:
    """Adds the options that `solve` and `openers` hand on to their functions."""
    for option in [
        click.option(
            "--memory",
            "memory_mb",
            type=int,
            default=MEMORY_MB,
            metavar="MB",
            help=f"The most memory for the search's tables.  [default: {MEMORY_MB}]",
        ),
        click.option(
            "--objective",
            type=click.Choice(OBJECTIVES),
            default="total",
            help="The fewest guesses in all, or the fewest of the longest games.  [default: total]",
        ),
        click.option("--exact", is_flag=True, help="Try every listed guess, which gives a proof."),
        click.option("--effort", type=click.Choice(EFFORTS), default="normal", show_default=True),
    ]:
        option(command)
    return command


@click.command()
@options.game_options("english6")
@options.opener
@search_options
@click.option("-o", "--output", metavar="FILE", help="Save the tree as a strategy file.")
@options.as_json
def solve(game: ws.Game, output: str | None, as_json: bool, **search: Any) -> None:
    """Plan a whole strategy, or prove the best one.

    Ctrl-C keeps the best complete tree so far.
    """
    if output is not None:
        require_writable(output)
        if as_json and standard_stream(output) is sys.stdout:
            raise ws.WordsieveError("-o and --json cannot share standard output; name a file")
    try:
        with progress_bar("solving") as progress:
            tree = ws.solve(game, progress=progress, **search)
    except ws.NoTreeError as error:
        say(f"{game.name}: {error}")
        if as_json:
            display.emit(game, error.report(game))
        sys.exit(1)
    except ws.Interrupted as stop:
        if stop.tree is None:
            say("there was no complete tree yet, so nothing was saved")
        else:
            _deliver(game, stop.tree, output, as_json, search["opener"])
        raise
    _deliver(game, tree, output, as_json, search["opener"])


def _deliver(
    game: ws.Game, tree: ws.Tree, output: str | None, as_json: bool, opener: str | None
) -> None:
    if output is not None:
        tree.save(output)
        if not standard_stream(output):
            say(f"saved {label(output)}")
    if as_json:
        display.emit(game, tree.to_json())
        return
    proven = "proven optimal for this opener" if opener else "proven optimal"
    # A tree on standard output has it to itself.
    with redirect_stdout(
        sys.stderr if output and standard_stream(output) is sys.stdout else sys.stdout
    ):
        display.heading(game)
        display.score(tree)
        display.show(f"opener {upper(tree.opener)}, {proven if tree.proven else 'not proven'}")


@click.command()
@options.game_options("english6")
@options.as_json
@click.argument("file")
def verify(game: ws.Game, as_json: bool, file: str) -> None:
    """Replay a strategy file and score it."""
    verdict = ws.verify(game, file)
    if as_json:
        display.emit(game, verdict.to_json())
    elif verdict.problems:
        display.heading(game)
        # The last problem may be the list of missing secrets, which is always worth a line.
        *first, last = verdict.problems
        for problem in first[:PROBLEMS_SHOWN]:
            display.show(f"{label(file)}: {problem}")
        if len(first) > PROBLEMS_SHOWN:
            display.show(f"... {len(first) - PROBLEMS_SHOWN:,} more; --json lists them all")
        display.show(f"{label(file)}: {last}")
        hint = "" if verdict.histogram else " No line is right: was it made for another --game?"
        display.show(f"The strategy is not valid.{hint}")
    else:
        display.heading(game)
        display.score(verdict)
        display.show("The strategy is valid.")
    sys.exit(int(bool(verdict.problems)))


@click.command()
@options.game_options("english6")
@click.option("--top", type=int, metavar="N", help="How many.  [default: 20; all with --exact]")
@search_options
@click.option("--results", metavar="FILE", help="Record each opener here, and resume from it.")
@click.option("--cluster", metavar="ADDRESS", help="Work on the Dask cluster with this scheduler.")
@options.as_json
def openers(game: ws.Game, as_json: bool, **search: Any) -> None:
    """Rank the first guesses."""
    with progress_bar("ranking") as progress:
        ranked = ws.openers(game, progress=progress, **search)
    if as_json:
        display.emit(game, ranked.to_json())
    elif ranked:
        rows = [
            [
                str(place),
                upper(one.word),
                f"{one.total:,}",
                f"{one.mean:.4f}",
                str(one.histogram or ""),
            ]
            for place, one in enumerate(ranked, 1)
        ]
        display.heading(game)
        last = "histogram" if ranked[0].histogram else ""
        display.table(["", "opener", "total", "mean", last], rows, "><>><")
        display.show("Proven." if ranked.proven else "Planned, not proven.")
    if not ranked:
        say(f"{game.name}: no opener was found to win within the limit; raise --max-guesses")
        sys.exit(1)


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
