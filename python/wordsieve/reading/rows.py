"""Any form of a list or a table, as rows."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from wordsieve.reading import arrays, literals
from wordsieve.reading.source import Rows, Source
from wordsieve.support.errors import Progress, WordsieveError, notify
from wordsieve.support.files import lines

DELIMITERS = "\t;,|"

_COMMENT = re.compile(r"""^\s*+"?(?:#|//|/\*|--|%|; )|\s(?:#|//)\s""")
_BLOCK_COMMENT = re.compile(r"(?<!\S)/\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/")
# A count, and then some stem with the flags of its affixes.
_HUNSPELL = re.compile(r"(?s)\s*+\d++\s.*?(?<=\n)[^\W\d_][^\s/]{0,99}+/[^\s/]")
# A word and its value, whose comma is no delimiter: `"watch": 60,` or `watch 0,6`.
_PAIR = re.compile(r"(?m)^ *+([^\s\d,;|:]++)(?: *+: *+| ++(?=[\d.]++,\d))(-?\d.*?|true),?\r?$")
# The line under the header of a table in Markdown.
_RULE = re.compile(r"[ :|]*+-[- :|]*+")
_GIANT_LINE = 100_000
_PIECE = re.compile(r".{1,2000}[^\s,;|]{0,999}")


def rows(text: str, source: Source, progress: Progress | None = None) -> Rows:
    text = unfenced(text)
    if not source.letters.symbols and _HUNSPELL.match(text):
        notify(f"{source.name} is a Hunspell dictionary: its affixes are not expanded")
        source.titles = ["word"]
        stems = (re.split(r"[/\t#]| \w\w:", line)[0] for line in lines(text, progress))
        return ((number, [stem]) for number, stem in enumerate(stems, 1) if stem.strip())
    if "/*" in text:
        text = _BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if literals.is_code(text, source):
        return arrays.rows(text, source)
    pairs = 0 if source.letters.symbols else len(_PAIR.findall(text, 0, 20_000))
    if 4 * pairs > text.count("\n", 0, 20_000) + 1:
        return split((_PAIR.sub(r"\1\t\2", line) for line in lines(text, progress)), "\t", None)
    return delimited(text, delimiter_of(text), source, progress)


def unfenced(text: str) -> str:
    """`text` without the fences that Markdown puts round code, and with lines that end in LF."""
    if "\n" not in text:
        text = text.replace("\r", "\n")
    return re.sub(r"```\w*", "", text)


def delimited(
    text: str, delimiter: str | None, source: Source, progress: Progress | None = None
) -> Rows:
    source.delimiter = delimiter
    return split(lines(text, progress), delimiter, source)


def delimiter_of(text: str) -> str | None:
    """What parts the cells of most rows below any titles; None for spaces."""
    for delimiter in DELIMITERS:
        sample = list(split(islice(lines(text[:200_000]), 200), delimiter, None))
        body = sample[len(sample) // 2 :]
        if 2 * sum(len(cells) > 1 for _, cells in body) > len(body):
            return delimiter
    return None


def split(lines: Iterable[str], delimiter: str | None, strict: Source | None) -> Rows:
    """The rows that hold something. If `strict`, an open quote may not swallow later ones."""
    pieces = _Pieces(lines, delimiter)
    rows: Iterable[list[str]]
    if delimiter:
        rows = csv.reader(pieces, delimiter=delimiter, skipinitialspace=True, strict=bool(strict))
    else:
        rows = map(str.split, pieces)
    done = 0
    try:
        for cells in rows:
            if any(cells):
                yield min(done + 1, pieces.line), cells  # A quoted cell may span lines.
            done = pieces.line
    except csv.Error:
        if strict:
            cause = f"has a quote after line {done} that does not close with its cell"
            raise WordsieveError(f"{strict.name} {cause}; close it, or remove it") from None


class _Pieces:
    """Lines without their comments. A giant one comes in pieces, or it would be one giant row."""

    def __init__(self, lines: Iterable[str], delimiter: str | None) -> None:
        self._lines = lines
        self._delimiter = delimiter
        self.line = 0
        """The number of the line that the last piece came from."""

    def __iter__(self) -> Iterator[str]:
        delimiter = self._delimiter
        for line in self._lines:
            self.line += 1
            if line.isalpha():
                yield line
                continue
            is_rule = delimiter == "|" and _RULE.fullmatch(line) is not None
            kept = "" if is_rule else _uncommented(line, delimiter)
            for piece in _cut(kept):
                yield piece.replace(f'" {delimiter}', f'"{delimiter}').rstrip(" ") + "\n"


def _cut(line: str) -> Iterable[str]:
    if len(line) <= _GIANT_LINE:
        return [line]
    return (found[0] for found in _PIECE.finditer(line))


def _uncommented(line: str, delimiter: str | None) -> str:
    """`line` up to any comment. A `#` in quotes is none, nor is one that heads a column."""
    comment = _COMMENT.search(line)
    if not comment or line.count('"', 0, comment.start()) % 2:
        return line
    rest = line[comment.start() :].lstrip()
    if delimiter and re.match(rf'"?#"? *{re.escape(delimiter)}', rest):
        return line
    return line[: comment.start()]
