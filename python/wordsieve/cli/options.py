"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

import click

import wordsieve as ws
from wordsieve.cli.game_choice import GameChoice
from wordsieve.game.named import NAMES
from wordsieve.game.rules import FEEDBACKS

Command: TypeAlias = Callable[..., None]

opener = click.option("--opener", metavar="WORD", help="Fix the first guess.")
turns = click.argument("turns", nargs=-1, metavar="[GUESS=FEEDBACK]...")


def output_form(command: Command) -> Command:
    """Adds --json and --csv, and hands the command their `form`: "json", "csv" or None."""

    @click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
    @click.option("--csv", "as_csv", is_flag=True, help="Print the table as CSV, and nothing else.")
    @wraps(command)
    def with_form(as_json: bool, as_csv: bool, **given: Any) -> None:
        if as_json and as_csv:
            raise ws.WordsieveError("give either --json or --csv, not both")
        form = None
        if as_json:
            form = "json"
        elif as_csv:
            form = "csv"
        command(form=form, **given)

    return with_form


def game_options(default: str | None, boards: bool = False) -> Callable[[Command], Command]:
    """Adds the options that choose a game, and hands the command the `game`.

    With no `default` and none of the options that name a game, it is None. Only a command
    that can play several `boards` offers them.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_game(**given: Any) -> None:
            if given["boards"] is not None and not boards:
                raise ws.WordsieveError("--boards goes only with assist, play and bench")
            choice = GameChoice(given)
            game = choice.game(default, rated=given.get("rated", ()))
            if isinstance(given.get("games"), str):  # A file; to `bench`, a number.
                given |= choice.lists.for_games()
            choice.lists.require_used()
            if game and choice.likely:
                game = game.likely()
            command(game=game, **given)

        for add in reversed(_game_flags(default, boards)):
            add(with_game)
        return with_game

    return decorate


def _game_flags(default: str | None, boards: bool) -> list[Callable[[Command], Command]]:
    which = f"  [default: {default}]" if default else ""
    return [
        click.option("--game", "name", metavar="NAME", help=f"One of {', '.join(NAMES)}.{which}"),
        click.option(
            "--words",
            metavar="FILE",
            help="Play your own list of secrets. Give - to read it from standard input.",
        ),
        click.option(
            "--guesses",
            metavar="FILE|any",
            help="More words that may be guessed besides your secrets, or 'any' for any letters.",
        ),
        click.option(
            "--feedback",
            type=click.Choice(FEEDBACKS),
            help="How guesses at your list are marked: as in Wordle (counted, the default), "
            "CodinGame (positional) or Mastermind (pegs).",
        ),
        click.option(
            "--rule",
            metavar="FILE.py",
            help="Mark guesses at your list with this file's grade(guess, secret).",
        ),
        click.option(
            "--given", metavar="PATTERN", help="Letters that every guess must keep, as in m......"
        ),
        click.option(
            "--length",
            type=int,
            metavar="N",
            help="Keep only the words of your list that have N letters.",
        ),
        click.option(
            "--column",
            "columns",
            multiple=True,
            metavar="NAME|N",
            help="Which column, array or key of a file is meant. Repeat it for several.",
        ),
        click.option("--encoding", metavar="NAME", help="The text encoding of your files."),
        click.option(
            "--symbols",
            is_flag=True,
            default=None,
            help="Let the words of your list have digits and signs.",
        ),
        click.option(
            "--fold-accents",
            is_flag=True,
            default=None,
            help="Ignore the accents in your list, so that é is e.",
        ),
        click.option(
            "--keep-letters",
            metavar="LETTERS",
            help="Letters that --fold-accents must leave alone, such as ñ.",
        ),
        click.option(
            "--hard",
            is_flag=True,
            help="Hard mode: keep the green letters in place, and use the yellow ones.",
        ),
        click.option(
            "--strict", is_flag=True, help="Allow only guesses that fit all the feedback so far."
        ),
        click.option(
            "--max-guesses",
            type=int,
            metavar="N",
            help="Lose the game after N guesses, in place of its own limit.",
        ),
        click.option(
            "--weights",
            metavar="FILE",
            help="How likely each secret is. Each row has a word and a number.",
        ),
        click.option(
            "--exclude",
            metavar="FILE",
            help="Words that cannot be the secret, but may still be guessed.",
        ),
        click.option(
            "--past",
            metavar="FILE|latest",
            help="Take the daily game's earlier answers as less likely. 'latest' fetches them.",
        ),
        click.option(
            "--date",
            metavar="YYYY-MM-DD",
            help="The day of the game, for --past.  [default: today]",
        ),
        click.option("--likely", is_flag=True, help="Leave the daily game's unlikely secrets out."),
        click.option(
            "--boards",
            type=int,
            metavar="N",
            hidden=not boards,
            help="Play N secrets at once, as in Dordle (2) or Quordle (4).",
        ),
        click.option(
            "--threads",
            type=int,
            metavar="N",
            help="How many threads to use.  [default: one for each core]",
        ),
    ]


def no_game_was_named() -> bool:
    given = click.get_current_context().params
    return given["name"] is None and given["words"] is None
