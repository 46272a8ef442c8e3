"""Plain lists, CSV, TSV and Hunspell dictionaries, as rows."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from wordsieve.errors import Progress, WordsieveError, notify
from wordsieve.files import lines
from wordsieve.lists.source import Rows, Source

_COMMENT = re.compile(r"""^\s*+"?(?:#|//|/\*|--|%|; )|\s(?:#|//)\s""")
_HUNSPELL = re.compile(r"\d+\s*\n(?:[^\n]{0,200}\n){0,200}?[^\W\d_][^\s/]*/\S")
_PIECE = re.compile(r".{1,2000}[^\s,;|]{0,999}")


def rows(text: str, source: Source, progress: Progress | None) -> Rows:
    found: Iterable[str] = lines(text, progress)
    if not source.letters.symbols and _HUNSPELL.match(text):
        notify(f"{source.name} is a Hunspell dictionary: its affixes are not expanded")
        return _split((re.split("[/\t]", line)[0] for line in found), None, source)
    for delimiter in "\t;,|":
        sample = _split(islice(lines(text[:200_000]), 200), delimiter, None)
        widths = [len(cells) for _, cells in sample]
        if 2 * sum(width > 1 for width in widths[len(widths) // 2 :]) > (len(widths) + 1) // 2:
            return _split(found, delimiter, source)
    return _split(found, None, source)


def _split(lines: Iterable[str], delimiter: str | None, strict: Source | None) -> Rows:
    """The rows that hold something. If `strict`, an open quote may not swallow later ones."""
    number = done = 0

    def pieces() -> Iterator[str]:
        nonlocal number
        for line in lines:
            number += 1
            if line.isalpha():
                yield line
                continue
            if (comment := _COMMENT.search(line)) and not line.count('"', 0, comment.start()) % 2:
                line = line[: comment.start()]
            giant = len(line) > 100_000  # It must not become one giant row.
            for piece in (found[0] for found in _PIECE.finditer(line)) if giant else [line]:
                yield piece.replace(f'" {delimiter}', f'"{delimiter}').rstrip(" ") + "\n"

    reader = csv.reader(
        pieces(), delimiter=delimiter or ",", skipinitialspace=True, strict=bool(strict)
    )
    try:
        for cells in reader if delimiter else map(str.split, pieces()):
            if any(cells):
                yield (done := number), cells
    except csv.Error:
        if strict:
            cause = f"has a quote after line {done} that does not close with its cell"
            raise WordsieveError(f"{strict.name} {cause}; close it, or remove it") from None
