"""The turns of a game under a user's own rule, whose names and feedback may hold any character."""

import re

from wordsieve.game import Game, Position
from wordsieve.support.errors import WordsieveError
from wordsieve.support.text import quote


class NamedSession:
    """A game in progress. It does what a `Session` does, but each line is one whole turn."""

    waiting_guesses: tuple[str, ...] = ()
    waiting_feedback: tuple[str, ...] = ()

    def __init__(self, game: Game, text: str = "") -> None:
        self.game = game
        self.position = game.start()
        for line in filter(str.strip, text.splitlines()):
            self.enter(line)

    @property
    def prompt(self) -> str:
        return f"guess {len(self.position.history) + 1}"

    def enter(self, text: str, suggested: str | None = None) -> None:
        """Takes `NAME=FEEDBACK`, or feedback alone for the `suggested` guess."""
        if not text.strip():
            return
        if self.position.won:
            raise WordsieveError(f"the game was won before {quote(text)}; leave it out")
        guess, feedback = _turn(self.position, text.strip(), suggested)
        self.position = self.position.after(self.position.legal(guess), feedback)

    def undo(self) -> None:
        if not self.position.history:
            raise WordsieveError("there is nothing to undo")
        self.position = self.game.replay(self.position.history[:-1])

    def finish(self) -> None:
        """No turn is ever left half done."""


def _turn(position: Position, text: str, suggested: str | None) -> tuple[str, str]:
    """The longest name that `text` begins with, and what follows it."""
    game = position.game
    for sign in reversed(list(re.finditer(r"=| += +| ", text))):
        if name := game.find(text[: sign.start()]):
            return name, text[sign.end() :]
    if suggested and game.own_rule and text in (game.win, *game.own_rule.labels):
        return suggested, text
    name = game.word(text.partition("=")[0])
    raise WordsieveError(f"{quote(name)} has no feedback; give each turn as NAME=FEEDBACK")
