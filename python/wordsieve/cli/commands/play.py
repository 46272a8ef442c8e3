"""`play`."""

import sys

import click

import wordsieve as ws
from wordsieve.cli import display, options, strategy_options
from wordsieve.cli.help_text import Grouped
from wordsieve.cli.progress import progress_bar
from wordsieve.support.text import counted, upper


@click.command(cls=Grouped)
@options.game_options("english6", boards=True)
@strategy_options.one
@options.opener
@options.output_form
@click.argument("secrets", nargs=-1, metavar="[SECRET]...")
def play(
    game: ws.Game, strategy: str, opener: str | None, form: str | None, secrets: tuple[str, ...]
) -> None:
    """Watch one game, against SECRET or a random secret. Give a secret for each board."""
    if len(secrets) > 1 and game.boards == 1:
        raise ws.WordsieveError(f"give one secret, or play them all with --boards {len(secrets)}")
    secret = secrets[0] if len(secrets) == 1 else secrets
    with progress_bar("thinking"):
        end = ws.play(game, secret if secrets else None, strategy, opener=opener)
    taken = counted(len(end.history), "guess", "guesses")
    if form:
        turns = ({"guess": guess, "feedback": feedback} for guess, feedback in end.history)
        display.emit(game, end.to_json(), form, turns)
    elif game.boards > 1:
        display.heading(game)
        display.boards(end, [[] for _ in end.boards])
        names = ", ".join(map(upper, end.secrets))
        display.show(f"{'Found' if end.won else 'Did not find all of'} {names} in {taken}.")
    else:
        display.heading(game)
        position = game.start()
        for turn in end.history:
            position = position.after(*turn)
            left = "" if position.won else f"  {counted(len(position.candidates), 'word')} left"
            display.show(display.turn(game, *turn) + left)
        display.show(f"{'Found' if end.won else 'Did not find'} {upper(end.secret)} in {taken}.")
    sys.exit(int(not end.won))
