"""A tree as a file: a line for each secret, with its guesses in order."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from wordsieve._native import MAX_WORDS
from wordsieve.errors import WordsieveError
from wordsieve.files import AnyPath, label
from wordsieve.game import LONGEST_GAME
from wordsieve.lists.decoding import lines, read_text

Entries: TypeAlias = dict[int, list[str]]
"""The guesses for each secret, as written, by line number."""

_ENTRY = re.compile(r"""[^\s,;"']+""")


def write(paths: Iterable[Sequence[str]]) -> str:
    return "".join(",".join(path) + "\n" for path in paths)


def read(path: AnyPath) -> Entries:
    entries = {}
    for number, line in lines(read_text(path)):
        row = [match[0] for match in islice(_ENTRY.finditer(line), LONGEST_GAME + 1)]
        if row and not row[0].startswith("#"):
            entries[number] = row
            if len(entries) > MAX_WORDS or len(row) > LONGEST_GAME:
                raise WordsieveError(
                    f"{label(path)}, line {number}, is past the limit of {MAX_WORDS:,} games of "
                    f"{LONGEST_GAME} guesses; check that it is a strategy file"
                )
    if not entries:
        raise WordsieveError(
            f"{label(path)} is empty; a strategy file has a line such as salet,brond,aback "
            "for each secret"
        )
    return entries
