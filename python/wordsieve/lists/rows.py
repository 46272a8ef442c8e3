"""Any form of a list, as rows."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from wordsieve.errors import Progress, WordsieveError, notify
from wordsieve.files import lines
from wordsieve.lists import arrays
from wordsieve.lists.source import Rows, Source

_COMMENT = re.compile(r"""^\s*+"?(?:#|//|/\*|--|%|; )|\s(?:#|//)\s""")
_BLOCK_COMMENT = re.compile(r"(?<!\S)/\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/")
# A count, and then some stem with the flags of its affixes.
_HUNSPELL = re.compile(r"(?s)\s*+\d++\s.*?(?<=\n)[^\W\d_][^\s/]{0,99}+/[^\s/]")
# A word and its value, whose comma is no delimiter: `"watch": 60,` or `watch 0,6`.
_PAIR = re.compile(r"(?m)^ *+([^\s\d,;|:]++)(?: *+: *+| ++(?=[\d.]++,\d))(-?\d.*?|true),?\r?$")
_PIECE = re.compile(r".{1,2000}[^\s,;|]{0,999}")


def rows(text: str, source: Source, progress: Progress | None = None) -> Rows:
    text = re.sub(r"```\w*", "", text if "\n" in text else text.replace("\r", "\n"))
    if not source.letters.symbols and _HUNSPELL.match(text):
        notify(f"{source.name} is a Hunspell dictionary: its affixes are not expanded")
        stems = (re.split(r"[/\t#]| \w\w:", line)[0] for line in lines(text, progress))
        return ((number, [stem]) for number, stem in enumerate(stems, 1) if stem.strip())
    if "/*" in text:
        text = _BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if found := arrays.rows(text, source):
        return found
    pairs = 0 if source.letters.symbols else len(_PAIR.findall(text, 0, 20_000))
    if 4 * pairs > text.count("\n", 0, 20_000) + 1:
        return _split((_PAIR.sub(r"\1\t\2", line) for line in lines(text, progress)), "\t", None)
    return _split(lines(text, progress), _delimiter(text), source)


def _delimiter(text: str) -> str | None:
    """What parts the cells of most rows below any titles; None for spaces."""
    for delimiter in "\t;,|":
        sample = list(_split(islice(lines(text[:200_000]), 200), delimiter, None))
        body = sample[len(sample) // 2 :]
        if 2 * sum(len(cells) > 1 for _, cells in body) > len(body):
            return delimiter
    return None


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
