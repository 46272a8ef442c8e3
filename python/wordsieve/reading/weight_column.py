"""The numbers beside the words of a list."""

import re

from wordsieve.game.weights import objection
from wordsieve.reading.numerals import read_numbers
from wordsieve.reading.source import Column, Entry, Source
from wordsieve.support.errors import WordsieveError, notify, option
from wordsieve.support.text import quote

_WEIGHT = re.compile(r"(?i)weight|count|freq|occur|prob|likel|chance")
_PLACE = re.compile(r"(?i)ran[gk]|^(?:\w+[ _])?(?:id|index|no\.?|pos|position|order|row|day|#)$")
_NUMBER = re.compile(r"[-+]?[\d.,'\u2019\s]*\d(?:[eE][-+]?\d+)?\s?%?")


def counts(source: Source) -> list[Column]:
    """The columns that may be weights: numbers, but not dates, ranks or the numbers of rows."""
    named = [one for one in source.others if _WEIGHT.search(one.title)]
    plain = [one for one in source.others if _is_numeric(one) and not _counts_rows(one)]
    return [one for one in named or plain if not _PLACE.search(one.title)]


def _is_numeric(column: Column) -> bool:
    return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in column.cells) >= len(column.cells)


def _counts_rows(column: Column) -> bool:
    numbers = [int(cell) for cell in column.cells if cell.isdecimal() and len(cell) < 9]
    return len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def point_out_sum(last: Entry, source: Source) -> None:
    """Says if the `last` entry is "total", with a number as long as any in the first rows."""
    line, word, row = last
    if word.lower() != "total":
        return
    columns = [one for one in counts(source) or source.others if one.at < len(row)]
    if any(len(row[one.at]) >= max(map(len, one.cells)) for one in columns):
        notify(f"{source.name}: {quote(word)} on line {line} was taken as a word, not a sum")


def weights_of(rows: list[Entry], source: Source) -> dict[str, float]:
    """The weight of each word, summed if it is repeated."""
    column = source.take_asked(source.others) or _column(source)
    cells = [(line, word, row[column.at]) for line, word, row in rows if column.at < len(row)]
    given = [(line, word, cell) for line, word, cell in cells if cell.strip()]
    numbers = read_numbers([cell for _, _, cell in given], source.name)
    weights: dict[str, float] = {}
    for (line, word, cell), weight in zip(given, numbers, strict=True):
        if cause := objection(weight):
            raise WordsieveError(f"{source.name}, {source.unit} {line}: {quote(cell)} {cause}")
        weights[word] = weights.get(word, 0) + weight
    if rows:
        point_out_sum(rows[-1], source)
    source.report_skipped()
    return weights


def _column(source: Source) -> Column:
    numeric = [one for one in source.others if any(map(_NUMBER.fullmatch, one.cells))]
    if columns := counts(source):
        return source.only(columns, [], "column of numbers")
    if not numeric:
        fix = "give a word and a weight on each row, as in watch;0,5 or watch,0.5"
        if source.letters.symbols:
            fix += ". If the words are digits, put a first row word,weight above them"
        raise WordsieveError(f"{source.name} has no column of numbers beside its words; {fix}")
    doubt = f"{source.name}: the column {numeric[-1]} looks like a rank, not a weight"
    if _PLACE.search(numeric[-1].title):
        raise WordsieveError(f"{doubt}; give counts, or name the weights with {option('column')}")
    notify(f"{doubt}; the largest was taken for the likeliest")
    return numeric[-1]
