"""The options that `solve` and `openers` share, and what both say of a results file."""

import click

from wordsieve.cli import display, options
from wordsieve.solving.search import EFFORTS, MEMORY_MB, OBJECTIVES


def search_options(command: options.Command) -> options.Command:
    """Adds the options that `solve` and `openers` hand on to their functions."""
    for option in [
        click.option("--cluster", metavar="ADDRESS", help="Work on this Dask scheduler's cluster."),
        click.option("--results", metavar="FILE", help="Record the work here, and resume from it."),
        click.option(
            "--memory",
            "memory_mb",
            type=int,
            default=MEMORY_MB,
            metavar="MB",
            help="The most memory for the tables that all threads share. Each thread's own, and a "
            f"certificate, take more.  [default: {MEMORY_MB}]",
        ),
        click.option(
            "--objective",
            type=click.Choice(OBJECTIVES),
            default="total",
            help="The fewest guesses in all, or the fewest of the longest games.  [default: total]",
        ),
        click.option("--familiar", is_flag=True, help="Guess only words that most people know."),
        click.option("--exact", is_flag=True, help="Try every guess, which gives a proof."),
        click.option("--effort", type=click.Choice(EFFORTS), default="normal", show_default=True),
    ]:
        option(command)
    return command


def show_shares(read: int | None, computed: int | None) -> None:
    if read is not None and computed is not None:
        display.show(
            f"Of {read + computed:,} choices compared, {read:,} were read from the results file "
            f"and {computed:,} were worked out."
        )
