"""A copy of the CodinGame port as a strategy, so that it plays every secret in one process."""

import math
import runpy
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout

from wordsieve.game import Game, Position
from wordsieve.game.positions import History
from wordsieve.game.rules import STATES
from wordsieve.port.codingame import fingerprint
from wordsieve.support.errors import WordsieveError
from wordsieve.support.files import AnyPath, label, read_bytes
from wordsieve.support.text import printable, quote, upper


class Port:
    """Runs the file, and asks its `narrow` and `choose` as its own `main` would, with no clock."""

    def __init__(self, path: AnyPath, game: Game) -> None:
        self._name = label(path)
        if not game.free or game.hard:
            raise WordsieveError(
                f"{self._name} is a CodinGame bot, but {game.name} has other rules; "
                "play it on codingame or english6, or on a list with free guesses"
            )
        read_bytes(path)  # For the usual limit and messages.
        with self._running():
            names = runpy.run_path(str(path))
        if missing := [name for name in ("narrow", "choose") if not callable(names.get(name))]:
            raise WordsieveError(
                f"{self._name} has no function {missing[0]}, so it is no copy of the port; "
                "the referee can run any other bot"
            )
        self._narrow: Callable[[list[str], str, list[int]], list[str]] = names["narrow"]
        self._choose: Callable[[list[str], bool, float], object] = names["choose"]
        self._book: dict[str, str] = names.get("BOOK", {})
        self._fingerprint: Callable[[list[str]], str] = names.get("fingerprint", fingerprint)
        self._opener: str | None = names.get("OPENER")
        self.moves_from_book = 0
        """The guesses so far that came from its book, each counted for every game that has it."""
        self._words = {game.start().history: sorted(map(upper, game.secrets))}

    def __call__(self, position: Position) -> str:
        words = self._narrowed(position.history)
        if set(words) != set(map(upper, position.candidates)):
            raise WordsieveError(
                f"after {position.moves()}, narrow in {self._name} keeps {len(words):,} words "
                f"that are not the {len(position):,} candidates; mend its filtering"
            )
        with self._running():
            guess = self._choose(list(words), not position.history, math.inf)
            stored = self._book.get(self._fingerprint(words)) if self._book else None
        if not isinstance(guess, str):
            raise WordsieveError(f"choose in {self._name} gave {quote(repr(guess))}, not a word")
        if guess == stored or (guess == self._opener and not position.history):
            self.moves_from_book += len(words)
        return guess

    def _narrowed(self, history: History) -> list[str]:
        if history not in self._words:
            before = self._narrowed(history[:-1])
            guess, feedback = history[-1]
            with self._running():
                states = [STATES[colour] for colour in feedback]
                self._words[history] = list(self._narrow(list(before), upper(guess), states))
        return self._words[history]

    @contextmanager
    def _running(self) -> Iterator[None]:
        """Around the file's own code: its errors name it, and its prints stay out of our output."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if printable(frame.filename) == self._name]
            where = f"{self._name}, line {lines[-1]}" if lines else self._name
            cause = f"{type(error).__name__}: {error}"
            raise WordsieveError(f"{where} failed with {cause}; mend it and run again") from error
