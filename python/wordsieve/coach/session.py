"""A game in progress, as a player enters it line by line."""

from typing import NamedTuple

from wordsieve import _native
from wordsieve.errors import WordsieveError, notify
from wordsieve.game import Game, Position
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.text import counted, quote

LONGEST_LINE = 2000


class Typed(NamedTuple):
    """Guesses and feedback, each in the order given. Either may run ahead of the other."""

    guesses: list[str]
    feedback: list[str]
    has_header: bool


def read_typed(text: str, game: Game, wants_feedback: bool = False) -> Typed:
    text = text.encode(errors="replace").decode()
    guesses, feedback, has_header = _native.read_typed(
        game.start().engine, text, game.find, wants_feedback, game.boards > 1
    )
    return Typed(list(map(game.word, guesses)), feedback, has_header)


class Session:
    """A line that raises an error leaves the position as it was."""

    def __init__(self, game: Game) -> None:
        self.position = game.start()
        self.waiting_guesses: list[str] = []
        self.waiting_feedback: list[str] = []
        self._earlier: list[Position] = []
        self._pasting = False

    def enter(self, text: str, suggested: str | None = None) -> None:
        """Takes guesses, feedback or both. Feedback alone is for the `suggested` guess.

        New feedback for a word already played corrects that turn.
        """
        try:
            typed = read_typed(text, self.position.game, bool(self.waiting_guesses))
        except WordsieveError:
            # It may be the header of a shared result, whose rows are not for our suggestions.
            self._pasting = True
            raise
        # A whole turn takes the place of any half of one.
        whole = bool(typed.guesses and typed.feedback)
        guesses = ([] if whole or not typed.feedback else self.waiting_guesses) + typed.guesses
        feedback = ([] if whole else self.waiting_feedback) + typed.feedback
        pasting = typed.has_header or (self._pasting and not typed.guesses) or len(feedback) > 1
        if suggested and feedback and not guesses and not pasting:
            guesses = [suggested]
        if (
            len(feedback) == 2
            and self.waiting_feedback
            and not whole
            and not self._fills(feedback[0])
        ):
            feedback, pasting = ["/".join(feedback)], False  # The boards' rows came one by one.
        if len(self.position.history) + max(len(guesses), len(feedback)) > LONGEST_GAME:
            raise WordsieveError(f"a game has at most {LONGEST_GAME} turns; start a new one")
        positions = [self.position]
        for guess, colours in zip(guesses, feedback, strict=False):
            if not whole and len(feedback) == 1 and not self._fills(colours):
                break
            positions.append(_play(positions[-1], guess, colours))
        played = len(positions) - 1
        self.position = positions.pop()
        self._earlier += positions
        self.waiting_guesses, self.waiting_feedback = guesses[played:], feedback[played:]
        self._pasting = pasting and bool(self.waiting_feedback or not played)

    def open_boards(self) -> list[int]:
        return [number for number, board in enumerate(self.position.boards) if not board.won]

    def _fills(self, feedback: str) -> bool:
        return feedback.count("/") + 1 >= len(self.open_boards())

    def undo(self) -> None:
        """Takes back half a turn if there is one, or else the last turn or correction."""
        if self.waiting_guesses or self.waiting_feedback or (self._pasting and not self._earlier):
            self.waiting_guesses, self.waiting_feedback, self._pasting = [], [], False
        elif self._earlier:
            self.position, self._pasting = self._earlier.pop(), False
        else:
            raise WordsieveError("there is nothing to undo")


def position_after(game: Game, text: str) -> Position:
    """The position after the turns in `text`, which must all be whole."""
    typed, position = read_typed(text, game), game.start()
    if len(typed.guesses) > LONGEST_GAME:
        raise WordsieveError(f"a game has at most {LONGEST_GAME} turns; give fewer")
    if len(typed.guesses) != len(typed.feedback):
        raise WordsieveError(
            f"got {counted(len(typed.guesses), 'guess', 'guesses')} and "
            f"{counted(len(typed.feedback), 'row')} of feedback; "
            f"give each turn as GUESS=FEEDBACK, such as salet=bybbg{'/gbbbb' * (game.boards > 1)}"
        )
    for guess, feedback in zip(typed.guesses, typed.feedback, strict=True):
        position = _extend(position, guess, feedback)
    return position


def admit(position: Position, guess: str) -> None:
    """Refuses a guess that breaks hard mode. An unlisted one only gets a notice."""
    if position.engine.breach(guess):
        position.legal(guess)
    if objection := position.objection(guess):
        notify(f"{objection}, but it is taken as played")


def _play(position: Position, guess: str, feedback: str) -> Position:
    if guess not in dict(position.history):
        return _extend(position, guess, feedback)
    turns = ((word, feedback if word == guess else colours) for word, colours in position.history)
    return position.game.replay(turns)


def _extend(position: Position, guess: str, feedback: str) -> Position:
    if position.won:
        raise WordsieveError(f"the game was won before {quote(guess)}; leave it out, or undo")
    admit(position, guess)
    return position.after(guess, feedback)
