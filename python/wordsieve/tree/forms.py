"""A tree as a file. We write a line for each secret, and also read Alex Selby's indented form."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeAlias

from wordsieve._native import MAX_WORDS
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.support.errors import WordsieveError
from wordsieve.support.files import AnyPath, label, lines, read_text
from wordsieve.support.text import quote

Entries: TypeAlias = dict[int, list[str]]
"""The guesses for each secret, as written, by line number."""
_Rows: TypeAlias = Iterator[tuple[int, list[str]]]

MAX_GUESSES = 3_000_000

_ENTRY = re.compile(r"""[^\s,;"']+""")
_FEEDBACK = re.compile(r"([BYG]{2,})(\d{1,3})", re.IGNORECASE)
_FORMS = (
    "a strategy file has a line such as salet,brond,aback for each secret, or is indented as "
    "Alex Selby's are, as in: salet BYBBB1 brond YBBBB2 aback GGGGG3"
)


def write(paths: Iterable[Sequence[str]]) -> str:
    text = "".join(",".join(path) + "\n" for path in paths)
    return re.sub(r"(?m)^#[^,\n]*", r'"\g<0>"', text)  # Or it would be a comment.


def read(path: AnyPath, has_names: bool = False) -> Entries:
    name = label(path)
    text = read_text(path)
    if (_is_code(text) and not has_names) or "\0" in text[:100]:
        raise WordsieveError(f"{name} is in no form that wordsieve reads; {_FORMS}")
    rows = _rows_of_names(text) if has_names else _rows(text)
    first = next(rows, None)
    if first is None:
        raise WordsieveError(f"{name} is empty; {_FORMS}")
    rows = chain([first], rows)
    if not has_names and _is_indented(first[1]):
        rows = _unindent(rows, name)
    entries = {}
    guesses = 0
    for number, row in rows:
        entries[number] = row
        guesses += len(row)
        for count, most, what in [
            (len(entries), MAX_WORDS, "games"),
            (len(row), LONGEST_GAME, "guesses in a game"),
            (guesses, MAX_GUESSES, "guesses in all"),
        ]:
            if count > most:
                cause = f"is past the limit of {most:,} {what}"
                raise WordsieveError(f"{name}, line {number}, {cause}; {_FORMS}")
    return entries


def _is_indented(first_row: list[str]) -> bool:
    """Whether a file is in Alex Selby's form, where the opener is followed by its colours."""
    if len(first_row) < 2:
        return False
    turn = _FEEDBACK.fullmatch(first_row[1])
    return turn is not None and len(turn[1]) == len(first_row[0])


def _is_code(text: str) -> bool:
    """Whether it is JSON, a program or a page. Brackets may be tiles, but only in words alike."""
    entries = [entry for _, row in islice(_rows(text[:20_000]), 3) for entry in row]
    lengths = set(map(len, entries))
    opens = re.search(r"[\[{<]", text.lstrip().partition("\n")[0][:20_000])
    return bool(opens) and (len(lengths) > 1 or lengths == {1})


def _rows(text: str) -> _Rows:
    for number, line in enumerate(lines(text), 1):
        matches = islice(_ENTRY.finditer(line), 2 * LONGEST_GAME + 2)
        row = [sys.intern(match[0]) for match in matches]
        if row and (not row[0].startswith("#") or line.startswith(f'"{row[0]}"')):
            yield number, row


def _rows_of_names(text: str) -> _Rows:
    """Names may have spaces and quotes, so only commas part them."""
    for number, line in enumerate(lines(text), 1):
        if line.strip() and not line.startswith("#"):
            unquoted = re.sub(r'^"(#[^,]*)"', r"\1", line)
            yield number, [name.strip() for name in unquoted.split(",", 2 * LONGEST_GAME)]


def _unindent(rows: _Rows, name: str) -> _Rows:
    """Whole games, from lines that leave out what they share with the line above.

    Each guess is followed by its colours and the number of its turn. A line that begins with
    colours takes the guesses up to that turn from above.
    """
    game: list[str] = []
    for number, row in rows:
        begins_with_colours = len(row) % 2 == 1
        guesses = row[1::2] if begins_with_colours else row[::2]
        marks = row[::2] if begins_with_colours else row[1::2]
        turns = [turn for turn in map(_FEEDBACK.fullmatch, marks) if turn]
        if len(turns) == len(marks):
            shared = int(turns[0][2]) if begins_with_colours else 0
            game = game[:shared] + guesses
            if _ends(game, turns[-1]):
                yield number, game
                continue
        raise WordsieveError(
            f"{name}, line {number}: {quote(' '.join(row), 60)} does not end a game; {_FORMS}"
        )


def _ends(game: list[str], turn: re.Match[str]) -> bool:
    """Whether a `turn` is all green, and has the number of the last guess of `game`."""
    colours, number = turn.groups()
    return bool(game) and int(number) == len(game) and not colours.strip("Gg")
