"""Reading guesses and feedback as people type and paste them."""

import re
from typing import NamedTuple

from wordsieve.errors import WordsieveError
from wordsieve.game import Game
from wordsieve.text import counted, quote

_SQUARES = {"🟩": "g", "🟧": "g", "🟨": "y", "🟦": "y", "🟪": "y", "⬛": "b", "⬜": "b"}
_TILES = _SQUARES | {"g": "g", "y": "y"} | dict.fromkeys("b.-_x", "b")
_DIGITS = {"counted": "012", "positional": "123"}

# A square as chat programs copy it, such as ":large_green_square:".
_COLOURS = dict(
    zip(["green", "orange", "yellow", "blue", "purple", "black", "white"], _SQUARES, strict=True)
)
_NAMED_SQUARE = re.compile(rf":(?:large_)?({'|'.join(_COLOURS)})_(?:large_|medium_)?square:")
# The first line of a shared result, such as "Wordle 1,010 4/6*", and what may follow its rows.
_HEADER = re.compile(
    r"(?:[^\W\d_]+ +){0,3}#?\d[\d,.'’\u00a0\u202f ]{0,12}?[^\w\n]{0,5} [\dX]+/\d+\*?(?![\d+*/=-])",
    re.IGNORECASE,
)
_FOOTER = re.compile(r"(?im)^\s*(?:WordleBot|(?:Skill|Luck) \d+/\d+|https?://\S+)\s*$")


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


def read_typed(text: str, game: Game, wants_feedback: bool = False) -> Typed:
    """Reads lines that each hold feedback, guesses, or guesses with their feedback.

    A number such as 10211 may be a guess or feedback, and is taken as what is wanted.
    """
    text = _NAMED_SQUARE.sub(lambda square: _COLOURS[square[1]], text)
    text, headers = _HEADER.subn("", _FOOTER.sub("", text))
    typed = Typed([], [], headers > 0)
    for line in filter(str.strip, re.sub(r"\s*=\s+", "=", text).splitlines()):
        if wants_feedback and _looks_like_feedback(line):
            typed.feedback.append(read_feedback(line, game))
            continue
        turns = line.split()
        is_several = sum(turn.count("=") > game.secrets[0].count("=") for turn in turns) > 1
        for part in turns if is_several else [line]:
            _read_part(part, game, typed)
    return typed


def _read_part(part: str, game: Game, typed: Typed) -> None:
    words = part.split()
    # A guess of symbols may hold "=" and ":" itself, but feedback never does.
    least = game.length if game.alphabet.intersection("=:") else 1
    whole_turn = rf"([^\s,]{{{least},}}?)\s*(?:[=:,]|\s|(?=[{''.join(_SQUARES)}]))([^=:]*)"
    is_turn = len(words) == 2 and _looks_like_feedback(words[1])
    if all(map(game.find, words)) and not is_turn:
        typed.guesses.extend(map(game.word, words))
    elif _looks_like_feedback(part) and not (game.letters.symbols and is_turn):
        typed.feedback.append(read_feedback(part, game))
    elif len(part.strip()) > game.length and (pair := re.fullmatch(whole_turn, part.strip())):
        typed.guesses.append(game.word(pair[1]))
        typed.feedback.append(read_feedback(pair[2], game))
    else:
        typed.guesses.append(game.word(part.strip()))


def _looks_like_feedback(text: str) -> bool:
    return all(
        mark in _TILES or mark in "0123" for mark in re.sub(r"[\s,\ufe0f]", "", text.lower())
    )
