"""The day of each row of a table: from a date, a spreadsheet's serial, or a puzzle's number."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from wordsieve import _native
from wordsieve.reading.source import Column, Source, columns_of, most
from wordsieve.support.errors import notify, option
from wordsieve.support.text import encodable, quote

_DATE_TITLE = re.compile(r"(?i)date|datum|fecha|timestamp")
_PUZZLE_TITLE = re.compile(r"(?i)puzzle|wordle|contest|since|offset")
# Under these titles, numbers may be those of puzzles, or may be something else.
_NUMBER_TITLE = re.compile(r"(?i)|#|n|no\.?|nr\.?|num|number|day|id|index|key|game\W?(?:#|n.*|id)?")
_NUMBER = re.compile(r"#?(\d{1,2}[,. ]\d{3}|\d{1,5})(?:[.,]\d*)?", re.ASCII)
_YEAR = re.compile(r"\b20\d\d\b")
# Up to this, a number is likelier to count guesses than to name a puzzle.
_MOST_GUESSES = 26


class Day(NamedTuple):
    """The day of a row. One that has none may have the cause."""

    day: date | None = None
    cause: str | None = None

    @property
    def is_blank(self) -> bool:
        """Whether the row has nothing that looks like a date."""
        return not self.day and not self.cause

    @property
    def is_ambiguous(self) -> bool:
        return "either of two days" in (self.cause or "")


def days_of(rows: Sequence[list[str]], source: Source) -> list[Day]:
    """A day for each row. Dates come before numbers, and a guess gets a notice."""
    columns = [one for one in columns_of(source.titles, rows) if any(one.cells)]
    dated = [one for one in columns if _holds(one, _dates)]
    numbered = [one for one in columns if one not in dated and _holds(one, _puzzles)]
    if asked := source.take_asked(dated + numbered):
        return _dates(asked.cells) if asked in dated else _puzzles(asked.cells)
    if dated:
        return _dates(_first(dated, source).cells)
    joined = _dates([_joined(cells, source) for cells in rows], with_serials=False)
    if not all(one.is_blank for one in joined):
        return joined
    if column := _column_of_puzzles(numbered, source):
        return _puzzles(column.cells)
    for column in columns:
        if _DATE_TITLE.search(column.title):
            example = quote(next(filter(None, column.cells)))
            notify(f"{source.name}: {example} is no whole date; write the days as YYYY-MM-DD")
            break
    return [Day() for _ in rows]


def _holds(column: Column, read: Callable[[Sequence[str]], list[Day]]) -> bool:
    """Whether most of the column's first cells can be `read`."""
    filled = [cell for cell in column.cells if cell][:200]
    return most(not one.is_blank for one in read(filled))


def _dates(texts: Sequence[str], with_serials: bool = True) -> list[Day]:
    days = []
    written = _native.read_dates([encodable(text) for text in texts])
    for text, (day, cause) in zip(texts, written, strict=True):
        if with_serials and (serial := _number(text)):
            day = _native.day_of_serial(serial)
        days.append(Day(_day(day), cause))
    return days


def _puzzles(texts: Sequence[str]) -> list[Day]:
    numbers = map(_number, texts)
    return [Day() if one is None else Day(_day(_native.day_of_puzzle(one))) for one in numbers]


def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def _number(text: str) -> int | None:
    """The whole number in `1,780`, `#1780` or `46143.5`."""
    found = _NUMBER.fullmatch(text.strip())
    return int(re.sub(r"\D", "", found[1])) if found else None


def _joined(cells: list[str], source: Source) -> str:
    """A row as one text, for a date such as `May 4, 2026` that was cut into cells.

    Between delimiters that needs a full year, or `1,Feb 25` would be a day of 2025.
    """
    text = " ".join(cells)
    return text if source.delimiter is None or _YEAR.search(text) else ""


def _first(dated: list[Column], source: Source) -> Column:
    """The column of dates that is meant. One that is headed so comes before the others."""
    first, *others = [one for one in dated if _DATE_TITLE.search(one.title)] or dated
    if any(_dates(one.cells) != _dates(first.cells) for one in others):
        fix = f"if another is meant, say which with {option('column')}"
        notify(f"{source.name}: read the dates in the column {first}; {fix}")
    return first


def _column_of_puzzles(numbered: list[Column], source: Source) -> Column | None:
    """Numbers that are headed as those of puzzles, or else that can hardly be anything else."""
    for column in numbered:
        if _PUZZLE_TITLE.search(column.title):
            return column
    for column in numbered:
        numbers = [number for number in map(_number, column.cells) if number is not None]
        is_varied = len(set(numbers)) == len(numbers) and max(numbers) > _MOST_GUESSES
        if not (is_varied and _NUMBER_TITLE.fullmatch(column.title)):
            continue
        doubt = f"{source.name}: the numbers in the column {column} were taken"
        if numbers == list(range(1, len(numbers) + 1)):
            notify(f"{doubt} to count rows; if they are puzzles, name it with {option('column')}")
            return None
        notify(f"{doubt} for those of puzzles; if they are not, add a column of dates")
        return column
    return None
