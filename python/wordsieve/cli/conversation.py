"""`assist` with no turns given: asking for them one at a time."""

import sys
from contextlib import suppress
from typing import Any

import wordsieve as ws
from wordsieve.cli import display
from wordsieve.cli.advice_text import show_advice
from wordsieve.cli.display import prose, say
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.review_text import show_review
from wordsieve.coach.advice import Advice
from wordsieve.coach.session import LONGEST_LINE, session_of
from wordsieve.support.files import input_lines

_PROVEN = "proven best"
HELP = """\
Type your guess and its colours, like this:
  {example}
G is green, Y is yellow and B is grey. You can paste the squares instead.
To play our first suggestion, type only its colours. To fix a turn, type it again.
You can also type: try WORD, undo, list,{review} new, help, quit."""
PEGS_HELP = """\
Type your guess, then how many pegs are in place and how many are misplaced:
  {opener} 1+1
To play our first suggestion, type only its pegs.
You can also type: try WORD, undo, list, review, new, help, quit."""
NAMES_HELP = """\
Type your guess and its feedback, or "won", like this:
  {opener}={feedback}
To play our first suggestion, type only its feedback.
You can also type: try NAME, undo, list, review, new, help, quit."""


def think(position: ws.Position, how: dict[str, Any]) -> Advice:
    """Advice, with a progress bar. `how` has the arguments of `advise`."""
    with progress_bar("thinking") as progress:
        return ws.advise(position, progress=progress if how["exact"] else None, **how)


class Conversation:
    """A game at the prompt, and the advice on where it stands."""

    def __init__(self, game: ws.Game, how: dict[str, Any]) -> None:
        self._game = game
        self._how = how
        self._session = session_of(game)
        self._advice = think(self._session.position, how)
        self._help = _help(game, self._advice.suggestions[0].word)
        self._notes: list[str] = []

    def run(self) -> None:
        _allow_line_editing()
        self._show_help()
        display.show()
        display.heading(self._game)
        self._show(self._advice)
        while True:
            line = _ask(self._session.prompt)
            if line.lower() in ("quit", "q", "exit"):
                break
            before = self._session.position
            try:
                self._obey(line)
            except ws.WordsieveError as error:
                say(f"{error}. Nothing was changed.")
            if self._session.position is not before:
                self._advise_again()
        self._session.finish()

    def _obey(self, line: str) -> None:
        position = self._session.position
        match line.lower().split():
            case ["help" | "?"]:
                self._show_help()
            case ["list"]:
                self._list_candidates()
            case ["undo" | "u"]:
                self._session.undo()
            case ["new"]:
                self._session = session_of(self._game)
            case ["review"]:
                _review_so_far(position, self._how["familiar"], self._how["exact"])
            # In a game of three letters, TRY may be a guess with its colours.
            case ["try", word, *_] if self._game.length != 3 or self._game.find(word):
                self._show(think(position, self._how | {"tried": self._game.split(line[3:])}))
            case _:
                suggestions = self._advice.suggestions
                self._session.enter(line, suggestions[0].word if suggestions else None)

    def _show(self, advice: Advice) -> None:
        """A note is said once, for as long as it holds. If a proof no longer does, we say so."""
        had_proof = any(_PROVEN in note for note in self._notes)
        self._notes = show_advice(advice, self._notes)
        if had_proof and advice.suggestions and not advice.proven:
            prose("This time, the first guess listed is only the best that we found.")

    def _show_help(self) -> None:
        for line in self._help.splitlines():
            prose(line)

    def _list_candidates(self) -> None:
        for number, board in enumerate(self._advice.position.boards, 1):
            words = (", " if self._game.own_rule else " ").join(board.chances)
            prose(f"Board {number}: {words}" if self._game.boards > 1 else words)

    def _advise_again(self) -> None:
        self._advice = think(self._session.position, self._how)
        display.show()
        self._show(self._advice)
        if self._advice.position.won:
            choices = "review, new or quit" if self._game.boards == 1 else "new or quit"
            display.show(f"Type {choices}.")
        elif self._advice.corrections or not self._advice.suggestions:
            prose("Type a played word with other colours, or undo, new or quit.")


def _help(game: ws.Game, opener: str) -> str:
    if game.own_rule:
        return NAMES_HELP.format(opener=opener, feedback=game.grade(opener, game.secrets[0]))
    if not game.has_tiles:
        return PEGS_HELP.format(opener=opener)
    rows = [(row * 3)[: game.length] for row in ("bybbg", "gbbyb")]
    if game.boards == 1:
        return HELP.format(example=f"{opener} {rows[0]}", review=" review,")
    if game.boards > 2:
        rows.append("...")
    example = f"{opener} {'/'.join(rows)}\nGive a row for each board that is not yet won."
    return HELP.format(example=example, review="")


def _allow_line_editing() -> None:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Gives input() line editing and history.


def _review_so_far(position: ws.Position, familiar: bool, exact: bool) -> None:
    if position.game.boards > 1:
        raise ws.WordsieveError("a review is of one board, so it cannot go with --boards")
    if not position.history or not (position.won or len(position) == 1):
        raise ws.WordsieveError("a review needs the answer, so play on until it is known")
    guesses = [guess for guess, _ in position.history]
    secret = guesses[-1] if position.won else position.candidates[0]
    with progress_bar("thinking"):
        result = ws.review(position.game, guesses, secret=secret, familiar=familiar, exact=exact)
    show_review(position.game, result)


def _ask(prompt: str) -> str:
    try:
        line = input(f"{prompt}> ") if sys.stdin.isatty() else next(input_lines(LONGEST_LINE))
        return line.strip()[:LONGEST_LINE]
    except (EOFError, StopIteration):
        display.show()
        return "quit"
