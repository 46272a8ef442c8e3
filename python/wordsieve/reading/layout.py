"""Which cells hold the words: one column or all of them, below any title and header."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from wordsieve.reading.source import (
    HEADINGS,
    MAX_COLUMNS,
    TITLE,
    Column,
    Entry,
    Row,
    Rows,
    Source,
    columns_of,
    most,
)
from wordsieve.support.errors import notify
from wordsieve.support.text import quote

MISSHAPEN = "not shaped like the other lines"
_SAMPLE = 200  # The layout is judged from this many rows.
_TOP = 8  # Titles and headers are looked for in so many.
_FURTHER = 100_000  # A column that is blank in the sample is looked for in so many more rows,
_FEW = 20  # until so many have it.
_NUMBER = re.compile(r"[-+.]*\d")
_LABEL = re.compile(r"(?i)#$|(?!(?:na|n/a|nan|null|none)$)[^\W\d_]")
_QUOTES = {'""', "''", "``", "“”", "‘’", "„“", "«»"}


def entries(rows: Rows, source: Source) -> Iterator[Entry]:
    first = list(islice(rows, _SAMPLE))
    if _begins_with_a_count(first, source):
        del first[0]
    further, late = _read_further(first, rows) if source.delimiter else ([], [])
    sample = _Sample(first + late, source)
    last_title = 0 if source.titles else sample.header()
    column = sample.column_of_words(last_title)
    if column is None:
        last_title = max(last_title, sample.title())
    for number, cells in chain(first, further, rows):
        if number <= last_title:
            source.skip(TITLE, number, " ".join(cells))
        elif column is None and len(cells) == 1 and cells[0].isalpha():
            yield number, cells[0], cells
        elif column is not None and column.at < len(cells):
            yield number, _unquote(cells[column.at]), cells
        elif column is None and sample.fits(words := _tokens(cells)):
            yield from ((number, word, cells) for word in words)
        else:
            source.skip(MISSHAPEN, number, " ".join(cells))


def _begins_with_a_count(first: list[Row], source: Source) -> bool:
    """Whether the first row is the number of words, as the CodinGame puzzle sends them."""
    if len(first) < 2:
        return False
    (_, top), (_, below) = first[:2]
    count = "".join(top)
    if not count.isdecimal():
        return False
    # Where digits are tiles, a number may be a word.
    return not source.letters.symbols or count == str(len(below))


def _read_further(first: list[Row], rows: Rows) -> tuple[list[Row], list[Row]]:
    """More `rows`, and those of them that fill a column which the `first` leave blank."""
    width = len(columns_of([], (cells for _, cells in first)))
    body = columns_of(["" for _ in range(width)], (cells for _, cells in first[_TOP:]))
    blank = {column.at for column in body if not any(column.cells)}
    further: list[Row] = []
    late: list[Row] = []
    if not blank:
        return further, late
    for number, cells in islice(rows, _FURTHER):
        further.append((number, cells))
        if any(cell and at in blank for at, cell in enumerate(cells)):
            late.append((number, cells))
        if len(late) == _FEW:
            break
    return further, late


class _Sample:
    def __init__(self, first: list[Row], source: Source) -> None:
        self.source = source
        self.spell = source.letters.spell
        self.rows = [(number, list(map(_unquote, cells[:MAX_COLUMNS]))) for number, cells in first]
        if not source.letters.symbols:
            self.rows = [row for row in self.rows if any(map(str.isalpha, "".join(row[1])))]
        self.body = [cells for _, cells in self.rows[min(len(self.rows) // 2, _TOP) :]]
        self.one_a_line = len(self.body) > 1 and most(len(_tokens(row)) == 1 for row in self.body)
        self.length = self.usual_length(chain(*map(_tokens, self.body)))

    def is_word(self, text: str) -> bool:
        return self.source.letters.is_word(self.spell(text))

    def usual_length(self, texts: Iterable[str]) -> int | None:
        """The length of nine in ten of the words, if they have one."""
        lengths = Counter(len(self.spell(text)) for text in texts if self.is_word(text))
        for length, count in lengths.items():
            if count * 10 >= lengths.total() * 9:
                return length
        return None

    def fits(self, words: list[str]) -> bool:
        """Whether a line is words. Among single words, "ice cream" was not meant as two."""
        if len(words) == 1 or not self.one_a_line:
            return True
        some = words[:20]
        return all(map(self.is_word, some)) and self.usual_length(some) is not None

    def header(self) -> int:
        """The line of a table's header, or 0. It names a column, or has text over numbers."""
        columns = [list(filter(None, cells)) for cells in zip_longest(*self.body)]
        numeric = [at for at, cells in enumerate(columns) if most(map(_NUMBER.match, cells))]
        asked = {name.lower() for name in self.source.asked if not name.isdecimal()}
        line = 0
        for number, cells in self.rows[: max(len(self.rows) - len(self.body), 1)]:
            over_numbers = [cells[at] for at in numeric if at < len(cells)]
            if len(cells) > 1 and any(map(_NUMBER.match, over_numbers)):
                break
            names = {cell.lower() for cell in cells}
            # "guess,about" may be no more than the first words.
            is_words = not numeric and {len(cell) for cell in cells if cell} == {self.length}
            is_wide = max(len(columns) // 2, 1) < len(cells) < _TOP * len(self.rows)
            fits_the_columns = is_wide and len(cells) <= len(columns) + 1
            is_headed = bool(names & HEADINGS) and fits_the_columns and not is_words
            if names & asked or is_headed or any(map(_LABEL.match, over_numbers)):
                line = number
                self.source.titles = cells
            if is_headed and all(cells):  # What follows is data, even if it is faulty.
                break
        return line

    def column_of_words(self, header: int) -> Column | None:
        """None if every cell is a word."""
        source = self.source
        rows = [cells for number, cells in self.rows if number > header]
        whole = columns_of(source.titles, rows)
        columns = [one._replace(cells=list(filter(None, one.cells))) for one in whole]
        if len(source.titles) == len(columns) == 1:  # Each cell is one entry, even a phrase.
            return source.take_asked(columns) or columns[0]
        wordy = [one for one in columns if most(map(self.is_word, one.cells))]
        chosen = source.take_asked(wordy)
        if not chosen and wordy and most(len(cells) > 1 for cells in self.body):
            has_data = any(2 * len(one.cells) > len(rows) for one in columns if one not in wordy)
            chosen = self.likeliest(wordy, is_table=has_data or bool(source.titles))
        source.others = [one for one in columns if chosen and one != chosen and one.cells]
        return chosen

    def likeliest(self, wordy: list[Column], is_table: bool) -> Column | None:
        # A column that keeps repeating itself holds labels, such as "valid" or a weekday.
        variety = max(len(set(one.cells)) for one in wordy)
        varied = [one for one in wordy if 2 * len(set(one.cells)) > variety]
        is_even = len(set(map(len, self.body))) == 1
        has_labels = is_even and len(varied) == 1 and 1 < len(wordy) < _TOP
        if not (is_table or has_labels):
            return None
        named = [one for one in wordy if one.is_called("word")]
        headed = [one for one in wordy if one.title.lower() in HEADINGS]
        wanted = [one for one in varied if self.source.length in set(map(len, one.cells))]
        return self.source.only(varied, named or headed or wanted, "column of words")

    def title(self) -> int:
        """The last line of any title or header above a plain list, or 0."""
        line = 0
        for at, (number, cells) in enumerate(self.rows[: min(len(self.rows) // 2, 3)]):
            words = _tokens(cells)
            rest = _tokens([cell for _, row in self.rows[at + 1 :] for cell in row])
            odd = sum(self.length not in (None, len(self.spell(word))) for word in words)
            capital = self.one_a_line and "".join(words[:1]).istitle()
            stands_out = 2 * odd >= len(words) or (capital and not any(map(str.istitle, rest)))
            if len(words) > 1 and stands_out:
                line = number
                continue
            if len(words) == 1 and (word := self.spell(words[0])) in HEADINGS:
                in_order = len(rest) >= _TOP and rest == sorted(rest, key=self.spell)
                if stands_out or (in_order and word > self.spell(rest[0])):
                    return number
                if not in_order:
                    taken = f"{quote(words[0])} on line {number} was taken as a word"
                    notify(f"{self.source.name}: {taken}; if it is a header, put # before it")
            break
        return line


def _tokens(cells: list[str]) -> list[str]:
    return list(map(_unquote, re.findall(r"[^\s,;|]+", " ".join(cells))))


def _unquote(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] + text[-1] in _QUOTES else text
