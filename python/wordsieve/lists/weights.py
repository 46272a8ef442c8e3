"""Reading a word and a number from each row of a file."""

import re
import unicodedata
from itertools import zip_longest

from wordsieve.errors import WordsieveError, notify
from wordsieve.files import AnyPath, read_text
from wordsieve.lists import layout
from wordsieve.lists.reading import rows_of
from wordsieve.lists.source import Source
from wordsieve.text import quote

MAX_ROWS = 2_000_000

_HEADING = re.compile(r"weight|count|freq|occur|prob|likel|chance", re.IGNORECASE)
# A word, spaces and a number, whose comma is then no delimiter.
_SPACED = re.compile(r"(?m)^([^\s,;|]++) ++(?=[-\d])")


def read_weights(path: AnyPath, encoding: str | None, source: Source) -> dict[str, float]:
    """The weight of each word, summed if it is repeated."""
    text = read_text(path, encoding)
    if re.search(r"(?m)^[^\s,;|]+ +[\d.]+,\d", text[:20_000]):
        text = _SPACED.sub("\\1\t", text)
    rows: dict[int, list[str]] = {}
    for number, cells in rows_of(text, source):
        rows[number] = [cell.strip() for cell in cells]
        if len(rows) > MAX_ROWS:
            raise WordsieveError(
                f"{source.name} is over the limit of {MAX_ROWS:,} rows; shorten it"
            )
    entries = [
        (n, word)
        for n, word in layout.entries(iter(rows.items()), source)
        if source.letters.is_word(source.letters.spell(word))
    ]
    column = _column(rows, entries, source)
    cells = ["".join(rows[number][column : column + 1]) for number, _ in entries]
    cells = [unicodedata.normalize("NFKC", cell) for cell in cells]
    decimal, weights = _decimal_mark(cells, source), dict[str, float]()
    ignored = re.compile(rf"(?![{decimal}])[\s.,'\u2019]|%$")  # What groups thousands, and percent.
    for (number, word), cell in zip(entries, cells, strict=True):
        try:
            weight = float(ignored.sub("", cell).replace(",", ".")) if cell else None
        except ValueError:
            weight = -1
        if weight is not None and not 0 <= weight < 1e300:
            raise WordsieveError(
                f"{source.name}, {source.unit} {number}: {quote(cell)} is no weight; "
                "give a number of zero or more"
            )
        if weight is not None:
            weights[word] = weights.get(word, 0) + weight
    return weights


def _column(rows: dict[int, list[str]], entries: list[tuple[int, str]], source: Source) -> int:
    sample = [[cell * (cell != word) for cell in rows[number]] for number, word in entries[:200]]
    columns = [list(filter(None, column)) for column in zip_longest(*sample)]
    above = [cells for number, cells in rows.items() if entries and number < entries[0][0]]
    named = {
        at
        for cells in above
        for at, cell in enumerate(cells[: len(columns)])
        if _HEADING.search(cell) and columns[at]
    }
    numeric = {
        at
        for at, cells in enumerate(columns)
        if any(cell[-1:].isdigit() or cell[-1:] == "%" for cell in cells)
    }
    found = named or {at for at in numeric if layout.are_counts(columns[at])} or numeric
    if len(found) != 1:
        cause = "more than one column" if found else "no column"
        raise WordsieveError(
            f"{source.name} has {cause} of numbers beside its words; give a word and a weight on "
            "each row, as in watch;0,5 or watch,0.5, or head the right column 'weight'"
        )
    return found.pop()


def _decimal_mark(cells: list[str], source: Source) -> str:
    """The point or the comma, whichever does not group thousands."""
    for mark, other in ".,", ",.":
        marked = [cell for cell in cells if mark in cell]
        grouped = rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[{other}]\d+)?"
        if not all(re.fullmatch(grouped, cell) for cell in marked):
            return mark
        if any(cell.count(mark) > 1 or other in cell for cell in marked):
            return other
    # Only numbers such as 1,234 have a mark. Most writers of decimals use a point.
    if example := next((cell for cell in cells if "," in cell), None):
        notify(
            f"{source.name}: {quote(example)} was read as a whole number; "
            "if it is a decimal, write it with a point"
        )
    return "."
