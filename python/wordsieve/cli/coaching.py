"""`assist` and `review`."""

import sys
import textwrap
from contextlib import suppress

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.display import say
from wordsieve.cli.progress import progress_bar
from wordsieve.coach.advice import Advice
from wordsieve.coach.session import LONGEST_LINE, Session, position_after
from wordsieve.files import input_lines
from wordsieve.text import counted, listing, upper

WORDS_SHOWN = 24

HELP = """\
Type your guess and its colours, such as: {example}
  G green, Y yellow, B grey (or . - _ x); digits and pasted squares work too.
  Colours alone go with the first suggestion.
  New colours for a word already played correct that turn.
  Also: undo, list (all words left), new, help, quit."""


@click.command()
@options.game_options("nyt")
@click.option("--top", type=int, default=5, metavar="N", help="Guesses to suggest.  [default: 5]")
@options.as_json
@options.turns
def assist(game: ws.Game, top: int, as_json: bool, turns: tuple[str, ...]) -> None:
    """Help with a game in progress.

    Give the turns so far, as in salet=bybbg, or none to be asked turn by turn. Feedback is G, Y
    and B (or . - _ x), pasted squares, or digits: 0 1 2, or 1 2 3 under positional feedback.
    """
    if not turns and not as_json:
        _converse(game, top)
        return
    advice = _advise(position_after(game, "\n".join(turns)), top)
    if as_json:
        display.emit(game, advice.to_json())
    else:
        display.heading(game)
        _show_advice(advice)
    if not advice.position.candidates and not advice.position.won:
        advice.position.require_candidates()


def _advise(position: ws.Position, top: int) -> Advice:
    with progress_bar("thinking"):
        return ws.advise(position, top)


def _converse(game: ws.Game, top: int) -> None:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Gives input() line editing and history.
    session = Session(game)
    advice = _advise(session.position, top)
    example = f"{advice.suggestions[0].word} {('bybbg' * 3)[: game.length]}"
    display.show(HELP.format(example=example) + "\n")
    display.heading(game)
    _show_advice(advice)
    while (line := _ask(session)).lower() not in ("quit", "q", "exit"):
        before = session.position
        try:
            match line.lower():
                case "help" | "?":
                    display.show(HELP.format(example=example))
                case "list":
                    display.show(textwrap.fill(" ".join(advice.position.candidates), 78))
                case "undo" | "u":
                    session.undo()
                case "new":
                    session = Session(game)
                case _ if line:
                    session.enter(line, advice.suggestions[0].word if advice.suggestions else None)
        except ws.WordsieveError as error:
            say(f"{error}. Nothing was changed.")
        if session.position is not before:
            advice = _advise(session.position, top)
            display.show()
            _show_advice(advice)
            if advice.corrections or not advice.suggestions:
                display.show("Type a played word with other colours, or undo, new or quit.")


def _ask(session: Session) -> str:
    prompt = f"guess {len(session.position.history) + 1}"
    if session.waiting_guesses:
        prompt = f"colours for {upper(session.waiting_guesses[0])}"
    elif session.waiting_feedback:
        prompt = f"word for {session.waiting_feedback[0].upper()}"
    try:
        line = input(f"{prompt}> ") if sys.stdin.isatty() else next(input_lines(LONGEST_LINE))
        return line.strip()[:LONGEST_LINE]
    except (EOFError, StopIteration):
        display.show()
        return "quit"


def _show_advice(advice: Advice) -> None:
    position, words = advice.position, advice.position.candidates
    for turn in position.history:
        display.show(display.tiles(*turn))
    if position.won:
        display.show(f"Solved in {counted(len(position.history), 'guess', 'guesses')}.")
        return
    if advice.widened:
        display.show("No word on the answer list fits, so it was widened to all allowed guesses.")
    elif not words:
        display.show("No word fits.")
    for guess, feedback, left in advice.corrections:
        names = listing(map(upper, left[:3]), len(left))
        display.show(f"A mistyped tile? {upper(guess)}={feedback.upper()} would leave {names}.")
    if words:
        names = f": {listing(words[:WORDS_SHOWN], len(words))}" if position.history else ""
        display.show(textwrap.fill(f"{counted(len(words), 'word')} left{names}", 78))
        rows = [
            [
                upper(one.word),
                f"{one.expected:.2f}",
                f"{one.largest:,}",
                "yes" if one.can_win else "no",
            ]
            for one in advice.suggestions
        ]
        display.table(["try", "guesses to finish", "largest group", "can win"], rows, "<>><")
        if advice.safe is False:
            display.show("No plan was found that is sure to win in the guesses left.")


@click.command()
@options.game_options("nyt")
@click.option("--secret", metavar="WORD", help="The secret, if the last guess did not win.")
@options.as_json
@click.argument("guesses_played", nargs=-1, required=True, metavar="GUESS...")
def review(
    game: ws.Game, secret: str | None, as_json: bool, guesses_played: tuple[str, ...]
) -> None:
    """Judge a finished game for skill and luck."""
    with progress_bar("thinking"):
        result = ws.review(game, " ".join(guesses_played).replace(",", " ").split(), secret=secret)
    if as_json:
        display.emit(game, result.to_json())
        return
    rows = [
        [
            display.tiles(turn.guess, turn.feedback),
            f"{turn.before:,}",
            f"{turn.after:,}",
            upper(turn.best),
            f"{turn.cost:.2f}",
            f"{turn.luck:.0%}",
        ]
        for turn in result.turns
    ]
    display.heading(game)
    display.table(["guess", "before", "after", "our choice", "cost", "luck"], rows, "<>><>>")
    taken, cost = counted(len(rows), "guess", "guesses"), sum(turn.cost for turn in result.turns)
    display.show(f"{'Found' if result.won else 'Did not find'} {upper(result.secret)} in {taken}.")
    display.show(f"Skill: your choices cost {cost:.2f} expected guesses more than ours.")
    display.show("Luck: how often the feedback could have been worse; 50% is even.")
