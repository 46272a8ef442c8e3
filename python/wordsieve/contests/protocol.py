"""The puzzle's messages, and a bot that answers them with the engine."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from wordsieve.game import Game
from wordsieve.game.rules import STATES
from wordsieve.playing.strategies import DEFAULT, Strategy, resolve
from wordsieve.support.errors import WordsieveError
from wordsieve.support.text import counted, quote, upper

MAX_GUESSES = 26
LONGEST_LINE = 4_000_000  # Room for the longest list.
FIRST_TURN_MS = 1000
LATER_TURN_MS = 50

_COLOURS = {str(state): colour for colour, state in STATES.items()}


def opening(capitals: Sequence[str]) -> str:
    """All that a bot is sent before its first guess."""
    no_feedback = "0 " * len(capitals[0])
    return f"{len(capitals)}\n{' '.join(capitals)}\n{no_feedback}\n"


def states(feedback: str) -> str:
    """The line that tells a bot its feedback."""
    return "".join(f"{STATES[colour]} " for colour in feedback) + "\n"


def bot(lines: Iterable[str], strategy: str | Path | Strategy = DEFAULT) -> Iterator[str]:
    """Yields a guess, in capitals, for each turn of the puzzle's input."""
    lines = iter(lines)
    game = _read_game(next(lines, ""), next(lines, ""))
    player = resolve(strategy, game)
    position = game.start()
    guess = None
    for line in filter(str.strip, lines):
        if guess:
            position = position.after(guess, _read_feedback(line, game.length))
            if not position.candidates:
                raise WordsieveError(
                    f"impossible feedback {quote(line.strip())}: no word fits "
                    f"{position.moves()}; check the states, and that the secret is on the list"
                )
            if position.won:
                return
        guess = player(position)
        yield upper(guess)


def _read_game(count: str, listed: str) -> Game:
    words = listed.split()
    if not count.strip().isdecimal():
        raise WordsieveError(f"expected the number of words first, not {quote(count.strip())}")
    if count.strip() != str(len(words)):
        raise WordsieveError(
            f"the first line says {quote(count.strip())}, but the second has "
            f"{counted(len(words), 'word')}; send them all on one line"
        )
    return Game(words, guesses="any", feedback="positional")


def _read_feedback(line: str, length: int) -> str:
    found = line.split()
    if len(found) != length or not set(found) <= set(_COLOURS):
        raise WordsieveError(
            f"{quote(line.strip())} is not feedback; "
            f"send {length} states: 1 absent, 2 elsewhere, 3 in place"
        )
    return "".join(_COLOURS[state] for state in found)
