"""The options that `solve` and `openers` share, and what both say of a results file."""

import click

from wordsieve.cli import display, options
from wordsieve.solving.search import EFFORTS, MEMORY_MB, OBJECTIVES


def search_options(command: options.Command) -> options.Command:
    """Adds the options that `solve` and `openers` hand on to their functions."""
    for option in [
        click.option(
            "--cluster",
            metavar="ADDRESS",
            help="Share the work on the Dask cluster at this address.",
        ),
        click.option(
            "--results",
            metavar="FILE",
            help="Record the work in this file, so that the same command can resume it.",
        ),
        click.option(
            "--memory",
            "memory_mb",
            type=int,
            default=MEMORY_MB,
            metavar="MB",
            help="The most memory for the search's shared tables. The whole program takes "
            f"somewhat more.  [default: {MEMORY_MB}]",
        ),
        click.option(
            "--objective",
            type=click.Choice(OBJECTIVES),
            default="total",
            help="Aim for the fewest guesses in all (total), or first for the shortest "
            "worst case (worst).  [default: total]",
        ),
        click.option("--familiar", is_flag=True, help="Guess only words that most people know."),
        click.option(
            "--exact",
            is_flag=True,
            help="Try every guess, and so prove that the result is the best.",
        ),
        click.option(
            "--effort",
            type=click.Choice(EFFORTS),
            default="normal",
            help="How many guesses a plan tries.  [default: normal]",
        ),
    ]:
        option(command)
    return command


def show_shares(read: int | None, computed: int | None) -> None:
    if read is not None and computed is not None:
        display.show(
            f"Of {read + computed:,} choices compared, {read:,} were read from the results file "
            f"and {computed:,} were worked out."
        )
