"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

import click

import wordsieve as ws
from wordsieve.cli.progress import progress_bar
from wordsieve.errors import option
from wordsieve.files import STANDARD, label
from wordsieve.game import RULES
from wordsieve.lists.named import GAMES

Command: TypeAlias = Callable[..., None]

# The options that describe a list of one's own.
_OWN = "guesses", "feedback", "length", "encoding", "symbols", "fold_accents", "keep_letters"

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
opener = click.option("--opener", metavar="WORD", help="Fix the first guess.")
turns = click.argument("turns", nargs=-1, metavar="[GUESS=FEEDBACK]...")


def game_options(default: str | None) -> Callable[[Command], Command]:
    """Adds the options that choose a game, and hands the command the `game`.

    With no `default` and none of the options that name a game, it is None.
    """
    which = f"A named game.  [default: {default}]" if default else "A named game."
    options = [
        click.option("--game", "name", metavar="NAME", help=f"{which} One of {', '.join(GAMES)}."),
        click.option("--words", metavar="FILE", help="Your own secrets; - for standard input."),
        click.option(
            "--guesses", metavar="FILE|any", help="With --words: what else may be guessed."
        ),
        click.option(
            "--feedback", type=click.Choice(RULES), help="With --words.  [default: counted]"
        ),
        click.option(
            "--length", type=int, metavar="N", help="With --words: keep words of N letters."
        ),
        click.option("--encoding", metavar="NAME", help="With --words: the files' text encoding."),
        click.option(
            "--symbols",
            is_flag=True,
            default=None,
            help="With --words: digits and signs are tiles too.",
        ),
        click.option(
            "--fold-accents", is_flag=True, default=None, help="With --words: é counts as e."
        ),
        click.option(
            "--keep-letters",
            metavar="LETTERS",
            help="With --fold-accents: except for these, such as ñ.",
        ),
        click.option("--hard", is_flag=True, help="Hard mode: every hint must be used."),
        click.option("--strict", is_flag=True, help="Hard mode, and each guess fits all feedback."),
        click.option(
            "--max-guesses", type=int, metavar="N", help="Replace the game's limit on guesses."
        ),
        click.option("--threads", type=int, metavar="N", help="[default: one for each core]"),
    ]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_game(name: str | None, words: str | None, **given: Any) -> None:
            own = {key: given.pop(key) for key in _OWN}
            rules = {key: given.pop(key) for key in ("hard", "strict", "max_guesses", "threads")}
            if words is not None and name is not None:
                raise ws.WordsieveError("give either --game or --words, not both")
            if words is not None:
                return command(game=_own_game(words, rules, **own), **given)
            if misplaced := [key for key, value in own.items() if value is not None]:
                raise ws.WordsieveError(
                    f"{option(misplaced[0])} goes with --words; a named game has its own"
                )
            if (
                name is None
                and default is None
                and (rules["hard"] or rules["strict"] or rules["max_guesses"])
            ):
                raise ws.WordsieveError(
                    "--hard, --strict and --max-guesses need --game or --words here"
                )
            name = default if name is None else name
            return command(game=None if name is None else ws.Game.named(name, **rules), **given)

        for add in reversed(options):
            add(with_game)
        return with_game

    return decorate


def _own_game(
    words: str,
    rules: dict[str, Any],
    guesses: str | None,
    feedback: str | None,
    length: int | None,
    encoding: str | None,
    keep_letters: str | None,
    **letters: bool | None,
) -> ws.Game:
    if words == guesses == STANDARD:
        raise ws.WordsieveError("only one list can come from standard input; put one in a file")
    kind: dict[str, Any] = {name: bool(value) for name, value in letters.items()}
    others: Any = guesses or ()
    with progress_bar("reading") as progress:
        how: dict[str, Any] = kind | {"encoding": encoding, "progress": progress}
        secrets = ws.read_words(words, length=length, **how)
        if guesses not in (None, "any"):
            others = ws.read_words(others, length=len(secrets[0]), **how)
    kind |= {"keep_letters": keep_letters or "", "feedback": feedback or "counted"}
    return ws.Game(secrets, guesses=others, name=label(words), **kind, **rules)
