"""`bench` and `play`."""

import sys
from itertools import product
from typing import Any

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.progress import progress_bar
from wordsieve.playing.strategies import DEFAULT, STRATEGIES, resolve
from wordsieve.text import counted, printable, upper

STRATEGY_HELP = f"{', '.join(STRATEGIES)}, a strategy file or a port.py.  [default: {DEFAULT}]"

strategy_option = click.option("--strategy", default=DEFAULT, metavar="NAME", help=STRATEGY_HELP)


@click.command()
@options.game_options("english6", boards=True)
@click.option("--strategy", "names", multiple=True, metavar="NAME", help=STRATEGY_HELP)
@click.option("--opener", "openers", multiple=True, metavar="WORD", help="Fix the first guess.")
@click.option(
    "--games", type=int, metavar="N", help="With --boards: games to play.  [default: 1000]"
)
@click.option(
    "--seed", type=int, metavar="N", help="With --boards: draws the secrets.  [default: 0]"
)
@options.as_json
def bench(
    game: ws.Game, names: tuple[str, ...], openers: tuple[str, ...], as_json: bool, **sample: Any
) -> None:
    """Play every secret and show the score. On several boards, play a sample.

    Repeat --strategy or --opener to compare several side by side.
    """
    strategies = {
        name: resolve(name, game) if game.boards == 1 else name for name in names or [DEFAULT]
    }
    firsts = dict.fromkeys(map(game.start().legal, openers)) or [None]
    reports = {}
    for name, opener in product(strategies, firsts):
        parts = [printable(name)] * (len(strategies) > 1 or len(firsts) == 1)
        title = " ".join(parts + [upper(opener or "")] * (len(firsts) > 1))
        with progress_bar(title) as progress:
            reports[title] = ws.bench(
                game, strategies[name], opener=opener, progress=progress, **sample
            )
        if as_json:
            display.emit(game, {"strategy": name, "opener": opener} | reports[title].to_json())
    if not as_json:
        display.heading(game)
    if not as_json and len(reports) > 1:
        display.side_by_side(reports, game.boards)
    elif not as_json:
        display.score(reports[title], game.boards)
    if any(report.book_moves for report in reports.values()):
        display.say(
            "note: the book's moves hide any change to the search; "
            "to measure one, start from export --no-book"
        )
    sys.exit(int(any(report.failures for report in reports.values())))


@click.command()
@options.game_options("english6", boards=True)
@strategy_option
@options.opener
@options.as_json
@click.argument("secrets", nargs=-1, metavar="[SECRET]...")
def play(
    game: ws.Game, strategy: str, opener: str | None, as_json: bool, secrets: tuple[str, ...]
) -> None:
    """Watch one game, against SECRET or a random secret. Give a secret for each board."""
    if len(secrets) > 1 and game.boards == 1:
        raise ws.WordsieveError(f"give one secret, or play them all with --boards {len(secrets)}")
    with progress_bar("thinking"):
        end = ws.play(
            game, secrets[0] if len(secrets) == 1 else secrets or None, strategy, opener=opener
        )
    taken = counted(len(end.history), "guess", "guesses")
    if as_json:
        display.emit(game, end.to_json())
    elif game.boards > 1:
        display.heading(game)
        display.boards(end, [[]] * game.boards)
        names = ", ".join(map(upper, end.secrets))
        display.show(f"{'Found' if end.won else 'Did not find all of'} {names} in {taken}.")
    else:
        display.heading(game)
        position = game.start()
        for turn in end.history:
            position = position.after(*turn)
            left = "" if position.won else f"  {counted(len(position.candidates), 'word')} left"
            display.show(display.tiles(*turn) + left)
        display.show(f"{'Found' if end.won else 'Did not find'} {upper(end.secret)} in {taken}.")
    sys.exit(int(not end.won))
