"""Reading guesses and feedback as people type and paste them."""

import re
from typing import NamedTuple

from wordsieve.errors import WordsieveError
from wordsieve.game import Game
from wordsieve.text import counted, quote

_SQUARES = {"🟩": "g", "🟧": "g", "🟨": "y", "🟦": "y", "⬛": "b", "⬜": "b"}
_TILES = _SQUARES | {"g": "g", "y": "y"} | dict.fromkeys("b.-_x", "b")
_DIGITS = {"counted": "012", "positional": "123"}

# The first line of a shared result, such as "Wordle 1,010 4/6*".
_HEADER = re.compile(
    r"(?:[^\W\d_]+ +)?#?\d[\d,.\u00a0\u202f ]*?[^\w\n]* [\dX]+/\d+\*?", re.IGNORECASE
)
_PAIR = re.compile(r"\s*([^\W\d_][^\s=:,]*?)\s*(?:[=:,]|\s|(?=[🟩🟧🟨🟦⬛⬜]))([^=]*)")


class Typed(NamedTuple):
    """Guesses and feedback, each in the order given. Either may run ahead of the other."""

    guesses: list[str]
    feedback: list[str]
    has_header: bool


def read_feedback(text: str, game: Game) -> str:
    """Feedback in any notation, as the letters g, y and b."""
    digits = _DIGITS[game.feedback]
    tiles = _TILES | dict(zip(digits, "byg", strict=True))
    marks = re.sub(r"[\s,\ufe0f]", "", text).lower()
    if unknown := [mark for mark in marks if mark not in tiles]:
        raise WordsieveError(
            f"{quote(unknown[0])} in {quote(text.strip())} is not a colour; use G for green, "
            f"Y for yellow and B for grey, or {digits[2]}, {digits[1]} and {digits[0]}"
        )
    if len(marks) != game.length:
        raise WordsieveError(
            f"{quote(text.strip())} has {counted(len(marks), 'tile')}; give {game.length}"
        )
    return "".join(tiles[mark] for mark in marks)


def read_typed(text: str, game: Game) -> Typed:
    """Reads lines that each hold feedback, guesses, or guesses with their feedback."""
    text, headers = _HEADER.subn("", text)
    typed = Typed([], [], headers > 0)
    for line in filter(str.strip, re.sub(r"=\s+", "=", text).splitlines()):
        for part in line.split() if line.count("=") > 1 else [line]:
            _read_part(part, game, typed)
    return typed


def _read_part(part: str, game: Game, typed: Typed) -> None:
    words = part.split()
    if all(word.lower() in game.listed for word in words):
        typed.guesses.extend(map(game.word, words))
    elif _looks_like_feedback(part):
        typed.feedback.append(read_feedback(part, game))
    elif pair := _PAIR.fullmatch(part.rstrip()):
        typed.guesses.append(game.word(pair[1]))
        typed.feedback.append(read_feedback(pair[2], game))
    else:
        typed.guesses.append(game.word(part.strip()))


def _looks_like_feedback(text: str) -> bool:
    return all(
        mark in _TILES or mark.isdigit() for mark in re.sub(r"[\s,\ufe0f]", "", text.lower())
    )
