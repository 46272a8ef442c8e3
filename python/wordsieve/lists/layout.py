"""Which cells hold the words: one column or all of them, below any title and header."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise, zip_longest

from wordsieve.errors import WordsieveError, notify
from wordsieve.lists.source import Rows, Source
from wordsieve.text import quote

# What a header or a key may call the words.
HEADINGS = frozenset(
    {"word", "words", "wordlist", "answer", "answers", "solution", "solutions", "secret"}
    | {"secrets", "guess", "guesses", "lemma", "term", "wort", "wörter", "mot", "mots"}
    | {"palabra", "palabras", "palavra", "parola", "woord", "słowo", "kelime", "слово"}
)
MISSHAPEN = "not shaped like the other lines"
# The layout is judged from this many rows. Titles and headers are looked for in the first few.
_SAMPLE, _TOP = 200, 8
_QUOTES = {'""', "''", "``", "“”", "‘’", "„“", "«»"}


def entries(rows: Rows, source: Source) -> Iterator[tuple[int, str]]:
    """What should be words, each with the number of its line."""
    first = list(islice(rows, _SAMPLE))
    if len(first) > 1 and (count := "".join(first[0][1])).isdecimal():  # As the puzzle sends it.
        first = first[not source.letters.symbols or count == str(len(first[1][1])) :]
    sample = _Sample(first, source)
    column, start = sample.table() or (None, sample.first_line_of_words())
    for number, cells in chain(first, rows):
        if number < start:
            source.skip("as a title or header", number, " ".join(cells))
        elif column is None and len(cells) == 1 and cells[0].isalpha():
            yield number, cells[0]
        elif column is not None and column < len(cells):
            if (word := _unquote(cells[column])).lower() == "total":
                notify(
                    f"{source.name}: {quote(word)} on line {number} was taken as a word, not a sum"
                )
            yield number, word
        elif column is None and sample.fits(words := _tokens(cells)):
            yield from ((number, word) for word in words)
        else:
            source.skip(MISSHAPEN, number, " ".join(cells))


class _Sample:
    def __init__(self, first: list[tuple[int, list[str]]], source: Source) -> None:
        self.source, self.spell = source, source.letters.spell
        rows = [(number, list(map(_unquote, cells[:500]))) for number, cells in first]
        self.rows = [
            row for row in rows if source.letters.symbols or any(map(str.isalpha, "".join(row[1])))
        ]
        self.above_numbers = len(first) > 2 and self.rows == rows[:1] and len(rows[0][1]) == 1
        self.body = [cells for _, cells in self.rows[min(len(self.rows) // 2, _TOP) :]]
        self.one_a_line = len(self.body) > 1 and _most(len(_tokens(row)) == 1 for row in self.body)

    def is_word(self, text: str) -> bool:
        return self.source.letters.is_word(self.spell(text))

    def usual_length(self, texts: Iterable[str]) -> int | None:
        """The length of nine in ten of the words, if they have one."""
        lengths = Counter(len(self.spell(text)) for text in texts if self.is_word(text))
        return next((n for n, count in lengths.items() if count * 10 >= lengths.total() * 9), None)

    def fits(self, words: list[str]) -> bool:
        """Whether a line is words. Among single words, "ice cream" was not meant as two."""
        alike = all(map(self.is_word, words[:20])) and self.usual_length(words[:20])
        return len(words) == 1 or not self.one_a_line or bool(alike)

    def table(self) -> tuple[int, int] | None:
        """The column of words, and the line where they begin; None if every cell is a word."""
        if not _most(len(cells) > 1 for cells in self.body):
            return None
        top = self.rows[: max(len(self.rows) - len(self.body), 1)]
        columns = [list(filter(None, column)) for column in zip_longest(*self.body)]
        wordy = [at for at, cells in enumerate(columns) if _most(map(self.is_word, cells))]
        has_data = any(
            2 * len(c) > len(self.body) for at, c in enumerate(columns) if at not in wordy
        )
        self.source.has_numbers = any(map(are_counts, columns))
        length = None if has_data else self.usual_length(chain(*self.body))
        for number, cells in top:
            named = [at for at, cell in enumerate(cells) if cell.lower() == "word"]
            named = named or [at for at, cell in enumerate(cells) if cell.lower() in HEADINGS]
            # "guess,about" or "word 1520" may be no more than the first entries.
            is_entry = {len(cell) for cell in cells if cell} == {length} or any(
                map(_is_number, cells)
            )
            spans = 1 < len(cells) <= len(columns) + 1 and (len(self.rows) > 1 or len(cells) < _TOP)
            if spans and named and set(named) <= set(wordy) and not is_entry:
                return self._only(named, cells), number + 1
        variety = {at: len({"".join(row[at : at + 1]) for _, row in self.rows}) for at in wordy}
        # A column that keeps repeating itself holds labels, such as "valid" or a weekday.
        varied = [at for at in wordy if 2 * variety[at] > max(variety.values())]
        steady = [at for at in varied if self.usual_length(columns[at])]
        unlike = len(varied) == 1 < len(wordy) < _TOP or (
            len(self.body) >= 4 and steady not in ([], varied)
        )
        if not wordy or not (has_data or (unlike and len(set(map(len, self.body))) == 1)):
            return None
        wanted = [
            at for at in varied if self.source.length in {len(self.spell(c)) for c in columns[at]}
        ]
        chosen = wanted or (self.source.letters.symbols and steady) or varied
        column = self._only(chosen, ["".join(cells[:1]) for cells in columns])
        if len(wordy) > 1:
            notify(f"{self.source.name}: read the column that has {quote(columns[column][0])}")
        # A title or a header has text where the rest have numbers.
        counts = [at for at, cells in enumerate(columns) if _most(map(_is_number, cells))]
        titles = [n for n, row in top for at in counts if _is_label("".join(row[at : at + 1]))]
        return column, max(titles, default=0) + 1

    def _only(self, chosen: list[int], examples: list[str]) -> int:
        if len(chosen) > 1:
            shown = ", ".join(quote(examples[at]) for at in chosen[:4])
            raise WordsieveError(
                f"{self.source.name} has more than one column of words ({shown}); "
                "add a header that calls the right one 'word', or remove the others"
            )
        return chosen[0]

    def first_line_of_words(self) -> int:
        """The number of the line after any title and header, where every cell is a word."""
        first = self.rows[0][0] + 1 if self.above_numbers else 0
        length = self.usual_length(_tokens(list(chain(*self.body))))
        for at, (number, cells) in enumerate(self.rows[: min(len(self.rows) // 2, 3)]):
            line, rest = _tokens(cells), _tokens([c for _, row in self.rows[at + 1 :] for c in row])
            odd = sum(len(self.spell(token)) != length for token in line) if length else 0
            stands_out = self.one_a_line and line[0].istitle() and not any(map(str.istitle, rest))
            if len(line) > 1 and (2 * odd >= len(line) or stands_out):
                first = number + 1
                continue
            if len(line) == 1 and (word := self.spell(line[0])) in HEADINGS:
                in_order = len(rest) >= _TOP and rest == sorted(rest, key=self.spell)
                if odd or stands_out or (in_order and word > self.spell(rest[0])):
                    return number + 1
                if not in_order:
                    taken = f"{quote(line[0])} on line {number} was taken as a word"
                    notify(f"{self.source.name}: {taken}; if it is a header, put # before it")
            break
        return first


def _tokens(cells: list[str]) -> list[str]:
    return list(map(_unquote, re.findall(r"[^\s,;|]+", " ".join(cells))))


def _unquote(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] + text[-1] in _QUOTES else text


def _most(tests: Iterable[bool]) -> bool:
    return sum(1 if test else -1 for test in tests) > 0


def _is_number(cell: str) -> bool:
    return cell.lstrip("+-.")[:1].isdigit()


def are_counts(cells: list[str]) -> bool:
    """Whether a column is numbers, but neither dates nor the numbers of its rows."""
    steps = {int(b) - int(a) for a, b in pairwise(c for c in cells if c.isdecimal() and len(c) < 9)}
    plain = (re.fullmatch(r"[-+]?[\d.,' \u00a0\u202f]+(?:[eE][-+]?\d+)?%?", cell) for cell in cells)
    return _most(map(bool, plain)) and not (steps == {1} and len(cells) > 2)


def _is_label(cell: str) -> bool:
    return cell[:1].isalpha() and cell.lower() not in ("na", "n/a", "nan", "null", "none")
