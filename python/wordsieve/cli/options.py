"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

import click

import wordsieve as ws
from wordsieve.cli.lists import Lists
from wordsieve.game.named import BY_BOARDS, GAMES
from wordsieve.game.rules import FEEDBACKS
from wordsieve.support.errors import option
from wordsieve.support.files import STANDARD, label
from wordsieve.support.letters import Letters
from wordsieve.support.text import split_words

Command: TypeAlias = Callable[..., None]

# The options that describe a list of one's own.
_OWN = "guesses", "feedback", "length", "symbols", "fold_accents", "keep_letters"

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
        command(form="json" if as_json else "csv" if as_csv else None, **given)

    return with_form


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
            "--feedback", type=click.Choice(FEEDBACKS), help="With --words.  [default: counted]"
        ),
        click.option(
            "--length", type=int, metavar="N", help="With --words: keep words of N letters."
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
            "--past", metavar="FILE|latest", help="With daily: earlier answers, now less likely."
        ),
        click.option(
            "--date", metavar="YYYY-MM-DD", help="With --past: the game's day.  [default: today]"
        ),
        click.option("--likely", is_flag=True, help="With daily: only the likely secrets."),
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
            files = {key: given.pop(key) for key in ("weights", "exclude", "past", "date")}
            lists = Lists(given.pop("encoding"), given.pop("columns"))
            likely = given.pop("likely")
            if name is None and words is None:
                rated = split_words(given.get("rated", ()))
                rates_five = any(len(word) == 5 for word in rated)
                is_daily = likely or rates_five or files["past"] is not None
                name = "daily" if is_daily else _default(default, rules.get("boards", 1))
            game = _game(name, words, own, rules, files, lists)
            if isinstance(given.get("games"), str):  # A file; to `bench`, a number.
                given |= lists.for_games()
            lists.require_used()
            command(game=game.likely() if game and likely else game, **given)

        for add in reversed(options):
            add(with_game)
        return with_game

    return decorate


def no_game_was_named() -> bool:
    given = click.get_current_context().params
    return given["name"] is None and given["words"] is None


def _default(name: str | None, boards: int) -> str | None:
    """The game when none is named. Those of several boards accept only the original guesses."""
    return BY_BOARDS.get(boards, "wordle") if name == "daily" and boards > 1 else name


def _game(
    name: str | None,
    words: str | None,
    own: dict[str, Any],
    rules: dict[str, Any],
    files: dict[str, Any],
    lists: Lists,
) -> ws.Game | None:
    if words is not None and name is not None:
        raise ws.WordsieveError("give either --game or --words, not both")
    if words is None and (given := [key for key, value in own.items() if value is not None]):
        raise ws.WordsieveError(f"{option(given[0])} goes with --words; a named game has its own")
    if [words, own["guesses"], *files.values()].count(STANDARD) > 1:
        raise ws.WordsieveError("only one list can come from standard input; put one in a file")
    if files["past"] is not None or files["date"] is not None:
        from wordsieve.game import daily

        daily.require_daily(name, files["past"], files["weights"] is not None)
    if name is not None:
        game = ws.Game.named(name, **rules)
        if rules.get("boards", game.boards) != game.boards:
            raise ws.WordsieveError(f"{name} has {game.boards} boards; leave out --boards")
    elif words is not None:
        game = _own_game(words, own, rules, lists, has_weights=files["weights"] is not None)
    elif given := [key for key, value in (rules | files).items() if value and key != "threads"]:
        raise ws.WordsieveError(f"{option(given[0])} needs --game or --words here")
    else:
        return None
    changes: dict[str, Any] = {}
    if (path := files["exclude"]) is not None:
        changes["exclude"] = lists.words(path, game.length, game.letters)
    if (path := files["weights"]) is not None:
        changes["weights"] = lists.weights(path, game.length, game.letters)
    if (path := files["past"]) is not None:
        changes |= daily.beliefs(lists.past(path, files["date"]))
    return game.replace(**changes) if changes else game


def _own_game(
    words: str, own: dict[str, Any], rules: dict[str, Any], lists: Lists, has_weights: bool
) -> ws.Game:
    letters = Letters(bool(own["symbols"]), bool(own["fold_accents"]), own["keep_letters"] or "")
    secrets = lists.secrets(words, own["length"], letters, has_weights)
    others: Any = own["guesses"] or ()
    if others and others != "any":
        others = lists.words(others, len(secrets[0]), letters)
    rules = rules | letters._asdict() | {"feedback": own["feedback"] or "counted"}
    return ws.Game(secrets, guesses=others, name=label(words), **rules)
