"""Word lists kept as tables: CSV, TSV, and `word count` lines."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from wordsieve.errors import WordsieveError, notify
from wordsieve.letters import normalise
from wordsieve.lists.rows import (
    SAMPLE_CHARACTERS,
    TOP_LINES,
    WORD_HEADINGS,
    Row,
    body_of,
    is_word,
    unquote,
    usual_length,
)
from wordsieve.lists.skipped import HEADING, MISSHAPEN, Skipped
from wordsieve.text import quote

# Text that stands for a missing number.
_BLANKS = {"na", "n/a", "nan", "null", "none"}


class Table(NamedTuple):
    delimiter: str | None  # None for white space
    column: int
    width: int
    first: int  # The line where the words begin.

    def entries(
        self, rows: Iterable[Row], name: str, skipped: Skipped
    ) -> Iterator[tuple[int, str]]:
        """What should be words, with their line numbers."""
        last = 0, ""
        for number, text in rows:
            cells = _cells(text, self.delimiter)
            if number < self.first:
                skipped.add(HEADING, number, text)
            elif len(cells) <= self.column or (not self.delimiter and len(cells) > self.width):
                skipped.add(MISSHAPEN, number, text)
            elif any(cells):
                yield (last := (number, cells[self.column]))
        if last[1].lower() == "total":
            notify(
                f"{name}: {quote(last[1])} on line {last[0]} was taken as a word; "
                "if it is a sum, delete it or put # before it"
            )


def find_table(sample: list[Row], name: str) -> Table | None:
    """The table that begins with `sample`, or None if it is just words."""
    body = body_of(sample)
    common = (mark for mark in "\t;,|" if _most([mark in row.text for row in body]))
    grid = _Grid(next(common, None), sample)
    if not _most([len(cells) > 1 for cells in grid.body]):
        return None
    return grid.by_header(name) or grid.by_contents(name)


class _Grid:
    """A sample cut into cells."""

    def __init__(self, delimiter: str | None, sample: list[Row]) -> None:
        self.delimiter = delimiter
        self.body = [_cells(row.text, delimiter) for row in body_of(sample)]
        above = sample[: len(sample) - len(self.body)]
        self.top = [(row.number, _cells(row.text, delimiter)) for row in above]
        self.columns = [list(filter(None, column)) for column in zip_longest(*self.body)]
        self.wordy = [at for at, cells in enumerate(self.columns) if _most(map(is_word, cells))]
        # Columns that hold numbers or the like in most rows, where a plain list would have words.
        filled = [at for at, cells in enumerate(self.columns) if 2 * len(cells) > len(self.body)]
        self.data = [at for at in filled if at not in self.wordy]

    def by_header(self, name: str) -> Table | None:
        """The table whose header names a column of words."""
        length = None if self.data else usual_length(cell for row in self.body for cell in row)
        for number, cells in self.top:
            named = [at for at, cell in enumerate(cells) if normalise(cell) in WORD_HEADINGS]
            named = [at for at in named if cells[at].lower() == "word"] or named
            spans = len(cells) > 1 if self.delimiter else len(cells) == len(self.columns)
            # "guess,about" or "word 1520" may be no more than the first entries.
            like_the_rest = all(len(cell) == length for cell in cells if cell)
            if like_the_rest or any(map(_is_number, cells)) or not spans:
                continue
            if named and set(named) <= set(self.wordy):
                if len(named) > 1:
                    raise _ambiguous(name, [cells[at] for at in named])
                return Table(self.delimiter, named[0], len(cells), number + 1)
        return None

    def by_contents(self, name: str) -> Table | None:
        """The table that has one column of words beside columns of other things."""
        widths = Counter(map(len, self.body))
        steady = [at for at in self.wordy if usual_length(self.columns[at])]
        unlike = (
            len(self.body) >= TOP_LINES // 2 and len(widths) == 1 and steady not in ([], self.wordy)
        )
        if len(self.wordy) > 1 and (self.data or unlike):
            raise _ambiguous(name, [self.columns[at][0] for at in self.wordy])
        if not self.data or not self.wordy:
            return None
        headings = [number for number, cells in self.top if self._labels_numbers(cells)]
        first = max(headings, default=0) + 1
        return Table(self.delimiter, self.wordy[0], widths.most_common(1)[0][0], first)

    def _labels_numbers(self, cells: list[str]) -> bool:
        """Whether a row has text where the rest have numbers, as a title or a header does."""
        return any(
            cell[:1].isalpha() and cell.lower() not in _BLANKS and _most(map(_is_number, column))
            for cell, column in zip(cells, self.columns, strict=False)
        )


def _cells(text: str, delimiter: str | None) -> list[str]:
    text = text[:SAMPLE_CHARACTERS]
    if delimiter and '"' in text:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = text.split(delimiter)
    return [unquote(cell) for cell in cells]


def _most(tests: Iterable[bool]) -> bool:
    counts = Counter(tests)
    return counts[True] > counts[False]


def _is_number(cell: str) -> bool:
    return cell.lstrip("+-.")[:1].isdigit()


def _ambiguous(name: str, examples: list[str]) -> WordsieveError:
    return WordsieveError(
        f"{name} has more than one column of words ({', '.join(map(quote, examples[:4]))}); "
        "add a header line that calls the right one 'word', or remove the others"
    )
