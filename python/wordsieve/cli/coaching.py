"""`assist` and `review`."""

import sys
from contextlib import suppress
from typing import Any

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.display import say
from wordsieve.cli.history import game_rows, show_history
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.verdicts import prose, show_advice, show_review
from wordsieve.coach.advice import Advice
from wordsieve.coach.session import LONGEST_LINE, Session, position_after
from wordsieve.files import AnyPath, input_lines, label, require_writable, standard_stream

HELP = """\
Type your guess and its colours:
  {example}
G green, Y yellow, B grey (or . - _ x);
digits and pasted squares work too.
Colours alone go with our first word.
New colours for a played word fix it.
Also: try WORD, undo, list,{review} new,
help, quit."""


@click.command()
@options.game_options("daily", boards=True)
@click.option("--top", type=int, default=5, metavar="N", help="Guesses to suggest.  [default: 5]")
@click.option("--try", "tried", multiple=True, metavar="WORD", help="Rate this word as well.")
@click.option("--familiar", is_flag=True, help="Suggest only words that most people know.")
@click.option("--exact", is_flag=True, help="Prove every figure, however long that takes.")
@options.output_form
@options.turns
def assist(
    game: ws.Game, form: str | None, turns: tuple[str, ...], tried: tuple[str, ...], **how: Any
) -> None:
    """Help with a game in progress.

    Give the turns so far, as in salet=bybbg, or none to be asked turn by turn. Feedback is G, Y
    and B (or . - _ x), pasted squares, or digits: 0 1 2, or 1 2 3 under positional feedback.
    With --boards, give a row for each board that is not yet won: salet=bybbg/gbbbb.
    """
    if not (turns or tried or form):
        _converse(game, how)
        return
    position = position_after(game, "\n".join(turns))
    advice = _advise(position, how | {"tried": tried})
    if form:
        rated = {one.word: one for one in [*advice.suggestions, *advice.tried]}
        rows = (one.to_json() for one in rated.values())
        display.emit(position.game, advice.to_json(_no_game_was_named()), form, rows, ["word"])
    else:
        display.heading(position.game)
        show_advice(advice)
    if not advice.position.won:
        advice.position.require_candidates()


def _no_game_was_named() -> bool:
    given = click.get_current_context().params
    return given["name"] is None and given["words"] is None


def _advise(position: ws.Position, how: dict[str, Any]) -> Advice:
    with progress_bar("thinking") as progress:
        return ws.advise(position, progress=progress if how["exact"] else None, **how)


def _converse(game: ws.Game, how: dict[str, Any]) -> None:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Gives input() line editing and history.
    session = Session(game)
    advice = _advise(session.position, how)
    rows = ((row * 3)[: game.length] for row in ["bybbg", "gbbyb"][: game.boards])
    example = f"{advice.suggestions[0].word} {'/'.join(rows)}{'/...' * (game.boards > 2)}"
    if game.boards > 1:
        example += "\nA row for each board not yet won."
    help_text = HELP.format(example=example, review=" review," * (game.boards == 1))
    display.show(help_text + "\n")
    display.heading(game)
    show_advice(advice)
    while (line := _ask(session.prompt)).lower() not in ("quit", "q", "exit"):
        before = session.position
        try:
            match line.lower().split():
                case ["help" | "?"]:
                    display.show(help_text)
                case ["list"]:
                    for number, board in enumerate(advice.position.boards, 1):
                        prose(f"Board {number}: " * (game.boards > 1) + " ".join(board.chances))
                case ["undo" | "u"]:
                    session.undo()
                case ["new"]:
                    session = Session(game)
                case ["review"]:
                    _review_so_far(session.position, how["familiar"])
                case ["try", *words] if words and (game.length != 3 or game.find(words[0])):
                    show_advice(_advise(session.position, how | {"tried": line.split()[1:]}))
                case _:
                    session.enter(line, advice.suggestions[0].word if advice.suggestions else None)
        except ws.WordsieveError as error:
            say(f"{error}. Nothing was changed.")
        if session.position is not before:
            advice = _advise(session.position, how)
            display.show()
            show_advice(advice)
            if advice.position.won:
                display.show(f"Type {'review, ' * (game.boards == 1)}new or quit.")
            elif advice.corrections or not advice.suggestions:
                prose("Type a played word with other colours, or undo, new or quit.")
    session.finish()


def _review_so_far(position: ws.Position, familiar: bool) -> None:
    if position.game.boards > 1:
        raise ws.WordsieveError("a review is of one board, so it cannot go with --boards")
    if not position.history or not (position.won or len(position) == 1):
        raise ws.WordsieveError("a review needs the answer, so play on until it is known")
    guesses = [guess for guess, _ in position.history]
    secret = guesses[-1] if position.won else position.candidates[0]
    with progress_bar("thinking"):
        result = ws.review(position.game, guesses, secret=secret, familiar=familiar)
    show_review(result)


def _ask(prompt: str) -> str:
    try:
        line = input(f"{prompt}> ") if sys.stdin.isatty() else next(input_lines(LONGEST_LINE))
        return line.strip()[:LONGEST_LINE]
    except (EOFError, StopIteration):
        display.show()
        return "quit"


@click.command()
@options.game_options("daily")
@click.option("--secret", metavar="WORD", help="The secret, if the last guess did not win.")
@click.option("--familiar", is_flag=True, help="Compare with the best play of well-known words.")
@click.option("--games", metavar="FILE", help="Review all these: lines, a table, or shares.")
@click.option("-o", "--output", metavar="PAGE.html", help="With --games: write a page with charts.")
@options.output_form
@click.argument("guesses_played", nargs=-1, metavar="GUESS...")
def review(
    game: ws.Game, form: str | None, output: str | None, guesses_played: tuple[str, ...], **how: Any
) -> None:
    """Judge a finished game for skill and luck, or a file of games."""
    guesses = " ".join(guesses_played).replace(",", " ").split()
    if how["games"] is not None:
        _review_file(game, form, output, how | {"guesses": guesses})
        return
    if not guesses_played:
        raise click.UsageError("Missing argument 'GUESS...'.")
    if output is not None:
        raise ws.WordsieveError("-o goes with --games; leave it out")
    with progress_bar("thinking"):
        result = ws.review(game, guesses, secret=how["secret"], familiar=how["familiar"])
    if form:
        record: Any = result.to_json(answers_only=_no_game_was_named())
        display.emit(game, record, form, record["turns"])
    else:
        display.heading(game)
        show_review(result)


def _review_file(
    game: ws.Game, form: str | None, page: AnyPath | None, how: dict[str, Any]
) -> None:
    if page is not None:
        require_writable(page)
        if str(page).endswith((".csv", ".json")):
            raise ws.WordsieveError("-o writes a web page; for a table, use --csv or --json")
        if form and standard_stream(page) is sys.stdout:
            raise ws.WordsieveError(f"-o and --{form} cannot share standard output; name a file")
    with progress_bar("reviewing") as progress:
        history = ws.review(game, progress=progress, **how)
    if page is not None:
        history.save(page)
        if standard_stream(page):
            return
        say(f"wrote {label(page)}; open it in a browser")
    if form:
        display.emit(game, history.to_json(_no_game_was_named()), form, game_rows(history))
    else:
        display.heading(game)
        show_history(history)
