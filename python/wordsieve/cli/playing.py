"""`bench` and `play`."""

import sys
from itertools import product

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.progress import progress_bar
from wordsieve.playing.strategies import DEFAULT, STRATEGIES, resolve
from wordsieve.text import counted, printable, upper

STRATEGY_HELP = f"{', '.join(STRATEGIES)}, a strategy file or a port.py.  [default: {DEFAULT}]"

strategy_option = click.option("--strategy", default=DEFAULT, metavar="NAME", help=STRATEGY_HELP)


@click.command()
@options.game_options("english6")
@click.option("--strategy", "names", multiple=True, metavar="NAME", help=STRATEGY_HELP)
@click.option("--opener", "openers", multiple=True, metavar="WORD", help="Fix the first guess.")
@options.as_json
def bench(game: ws.Game, names: tuple[str, ...], openers: tuple[str, ...], as_json: bool) -> None:
    """Play every secret and show the score.

    Repeat --strategy or --opener to compare several side by side.
    """
    strategies = {name: resolve(name, game) for name in names or [DEFAULT]}
    firsts = dict.fromkeys(map(game.start().legal, openers)) or [None]
    reports = {}
    for name, opener in product(strategies, firsts):
        parts = [printable(name)] * (len(strategies) > 1 or len(firsts) == 1)
        title = " ".join(parts + [upper(opener or "")] * (len(firsts) > 1))
        with progress_bar(title) as progress:
            reports[title] = ws.bench(game, strategies[name], opener=opener, progress=progress)
        if as_json:
            display.emit(game, {"strategy": name, "opener": opener} | reports[title].to_json())
    if not as_json:
        display.heading(game)
    if not as_json and len(reports) > 1:
        display.side_by_side(reports)
    elif not as_json:
        display.score(*reports.values())
    sys.exit(int(any(report.failures for report in reports.values())))


@click.command()
@options.game_options("english6")
@strategy_option
@options.opener
@options.as_json
@click.argument("secret", required=False)
def play(
    game: ws.Game, strategy: str, opener: str | None, as_json: bool, secret: str | None
) -> None:
    """Watch one game, against SECRET or a random secret."""
    end = ws.play(game, secret, strategy, opener=opener)
    if as_json:
        display.emit(game, end.to_json())
    else:
        display.heading(game)
        position = game.start()
        for turn in end.history:
            position = position.after(*turn)
            left = "" if position.won else f"  {counted(len(position.candidates), 'word')} left"
            display.show(display.tiles(*turn) + left)
        taken = counted(len(end.history), "guess", "guesses")
        display.show(f"{'Found' if end.won else 'Did not find'} {upper(end.secret)} in {taken}.")
    sys.exit(int(not end.won))
