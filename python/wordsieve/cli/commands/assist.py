"""`assist`."""

import sys
from contextlib import suppress
from typing import Any

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.advice_text import show_advice
from wordsieve.cli.display import prose, say
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.review_text import show_review
from wordsieve.coach.advice import Advice
from wordsieve.coach.session import LONGEST_LINE, Session, position_after
from wordsieve.support.files import input_lines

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
        display.emit(
            position.game, advice.to_json(options.no_game_was_named()), form, rows, ["word"]
        )
    else:
        display.heading(position.game)
        show_advice(advice)
    if not advice.position.won:
        advice.position.require_candidates()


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
