"""`--strategy`, for the commands that play."""

import click

from wordsieve.playing.strategies import DEFAULT, STRATEGIES

_HELP = (
    f"How to play: {', '.join(STRATEGIES)}; or a strategy file; or a bot from export.  "
    f"[default: {DEFAULT}]"
)

one = click.option("--strategy", default=DEFAULT, metavar="NAME", help=_HELP)
several = click.option("--strategy", "names", multiple=True, metavar="NAME", help=_HELP)
