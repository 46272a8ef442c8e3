"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

import click

import wordsieve as ws
from wordsieve.cli.progress import progress_bar
from wordsieve.errors import notify, option
from wordsieve.files import STANDARD, label
from wordsieve.game import RULES
from wordsieve.letters import Letters
from wordsieve.lists.named import GAMES
from wordsieve.lists.source import Source

Command: TypeAlias = Callable[..., None]

# The options that describe a list of one's own.
_OWN = "guesses", "feedback", "length", "encoding", "symbols", "fold_accents", "keep_letters"

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
opener = click.option("--opener", metavar="WORD", help="Fix the first guess.")
turns = click.argument("turns", nargs=-1, metavar="[GUESS=FEEDBACK]...")


def game_options(default: str | None, boards: bool = False) -> Callable[[Command], Command]:
    """Adds the options that choose a game, and hands the command the `game`.

    With no `default` and none of the options that name a game, it is None. Only a command
    that can play several `boards` offers them.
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
        click.option(
            "--weights",
            metavar="FILE",
            help="How likely each secret is: a word and a number a row.",
        ),
        click.option(
            "--exclude", metavar="FILE", help="Words that are no longer secrets, but still guesses."
        ),
        click.option(
            "--boards",
            type=int,
            metavar="N",
            hidden=not boards,
            help="Play N secrets at once, as in Dordle (2) or Quordle (4).",
        ),
        click.option("--threads", type=int, metavar="N", help="[default: one for each core]"),
    ]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_game(name: str | None, words: str | None, **given: Any) -> None:
            own = {key: given.pop(key) for key in _OWN}
            rules = {key: given.pop(key) for key in ("hard", "strict", "max_guesses", "threads")}
            if (count := given.pop("boards")) is not None:
                if not boards:
                    raise ws.WordsieveError("--boards goes only with assist, play and bench")
                rules["boards"] = count
            files = {key: given.pop(key) for key in ("weights", "exclude")}
            game = _game(
                default if name is None and words is None else name, words, own, rules, files
            )
            command(game=game, **given)

        for add in reversed(options):
            add(with_game)
        return with_game

    return decorate


def _game(
    name: str | None,
    words: str | None,
    own: dict[str, Any],
    rules: dict[str, Any],
    files: dict[str, Any],
) -> ws.Game | None:
    if words is not None and name is not None:
        raise ws.WordsieveError("give either --game or --words, not both")
    if words is None and (given := [key for key, value in own.items() if value is not None]):
        raise ws.WordsieveError(f"{option(given[0])} goes with --words; a named game has its own")
    if [words, own["guesses"], *files.values()].count(STANDARD) > 1:
        raise ws.WordsieveError("only one list can come from standard input; put one in a file")
    if name is not None:
        game = ws.Game.named(name, **rules)
    elif words is not None:
        game = _own_game(words, own, rules, has_weights=files["weights"] is not None)
    elif given := [key for key, value in (rules | files).items() if value and key != "threads"]:
        raise ws.WordsieveError(f"{option(given[0])} needs --game or --words here")
    else:
        return None
    changes: dict[str, Any] = {}
    if (path := files["exclude"]) is not None:
        changes["exclude"] = _read(path, own["encoding"], game.length, game.letters)[0]
    if (path := files["weights"]) is not None:
        from wordsieve.lists.weights import read_weights

        source = Source(label(path), game.length, game.letters)
        changes["weights"] = read_weights(path, own["encoding"], source)
    return game.replace(**changes) if changes else game


def _own_game(words: str, own: dict[str, Any], rules: dict[str, Any], has_weights: bool) -> ws.Game:
    letters = Letters(bool(own["symbols"]), bool(own["fold_accents"]), own["keep_letters"] or "")
    secrets, source = _read(words, own["encoding"], own["length"], letters)
    if source.has_numbers and not has_weights:
        notify(f"{source.name} has numbers; to use them, give it as --weights too")
    others: Any = own["guesses"] or ()
    if others and others != "any":
        others = _read(others, own["encoding"], len(secrets[0]), letters)[0]
    rules = rules | letters._asdict() | {"feedback": own["feedback"] or "counted"}
    return ws.Game(secrets, guesses=others, name=source.name, **rules)


def _read(
    path: str, encoding: str | None, length: int | None, letters: Letters
) -> tuple[list[str], Source]:
    from wordsieve.lists.reading import words_of

    source = Source(label(path), length, letters)
    with progress_bar("reading") as progress:
        return words_of(path, encoding, source, progress), source
