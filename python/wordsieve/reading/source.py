"""A file that is being read: what is wanted of it, and what was passed over."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from wordsieve.support.errors import WordsieveError, notify, option
from wordsieve.support.letters import Letters
from wordsieve.support.text import listing, quote

MAX_COLUMNS = 500
TITLE = "as a title or header"
# What a header may call the words.
HEADINGS = frozenset(
    {"word", "words", "wordlist", "answer", "answers", "solution", "solutions", "secret"}
    | {"secrets", "guess", "guesses", "lemma", "term", "wort", "wörter", "mot", "mots"}
    | {"palabra", "palabras", "palavra", "parola", "woord", "słowo", "kelime", "слово"}
)

Row: TypeAlias = tuple[int, list[str]]
Rows: TypeAlias = Iterator[Row]
"""The cells of each row, with the number of its line. Every format is read into these."""
Entry: TypeAlias = tuple[int, str, list[str]]  # A line, a word on it, and all its cells.


class Column(NamedTuple):
    """A column of a table, or one of several arrays, with some or all of its cells."""

    at: int
    title: str
    cells: list[str]

    def is_called(self, name: str) -> bool:
        title = self.title.lower()
        return name.lower() in (str(self.at + 1), title, title.rpartition(".")[2])

    def __str__(self) -> str:
        return f"{self.at + 1} {quote(self.title or ''.join(self.cells[:1]))}"


def columns_of(titles: Sequence[str], rows: Iterable[list[str]]) -> list[Column]:
    """The columns of a table, each with a cell for every row."""
    across = zip_longest(titles[:MAX_COLUMNS], *(row[:MAX_COLUMNS] for row in rows), fillvalue="")
    return [Column(at, title, cells) for at, (title, *cells) in enumerate(across)]


def most(tests: Iterable[object]) -> bool:
    """Whether more than half of `tests` are true."""
    return sum(1 if test else -1 for test in tests) > 0


class Source:
    def __init__(
        self, name: str, length: int | None, letters: Letters, asked: Sequence[str] = ()
    ) -> None:
        self.name = name
        self.length = length
        self.letters = letters
        self.unit = "line"
        """What messages call a row."""
        self.asked = list(asked)
        """The columns that the user named, and that have not been found yet."""
        self.titles: list[str] = []
        self.delimiter: str | None = None
        """What parts the cells, if that is more than spaces."""
        self.others: list[Column] = []
        """The columns beside the words."""
        self.skipped: Counter[str] = Counter()
        self._examples: defaultdict[str, list[str]] = defaultdict(list)

    def take_asked(self, columns: Sequence[Column]) -> Column | None:
        for name in self.asked:
            if column := next((one for one in columns if one.is_called(name)), None):
                self.asked.remove(name)
                return column
        return None

    def require_found(self, unfound: Sequence[str], what: str = "words or weights") -> None:
        if unfound:
            cause = f"has no column, array or key {quote(unfound[0])} of {what}"
            raise WordsieveError(f"{self.name} {cause}; check {option('column')}, or leave it out")

    def only(self, columns: Sequence[Column], likely: Sequence[Column], kind: str) -> Column:
        """The one of `columns` that is meant, which is beyond doubt if just one is `likely`."""
        fix = f"say which with {option('column')}, by its name or number"
        chosen = likely or columns
        if len(chosen) > 1:
            shown = listing(map(str, chosen[:8]), len(chosen))
            raise WordsieveError(f"{self.name} has more than one {kind} ({shown}); {fix}")
        if len(columns) > 1 and not chosen[0].is_called("word"):
            notify(f"{self.name}: read the {kind} {chosen[0]}; if another is meant, {fix}")
        return chosen[0]

    def skip(self, reason: str, line: int, text: str, examples: int = 3) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= examples:
            self._examples[reason].append(f"{self.unit} {line} {quote(text.strip())}")

    def report_skipped(self) -> None:
        """Gives a notice, if more than a header was skipped."""
        if self.skipped.keys() - {TITLE}:
            notify(f"{self.name}: skipped {self.summary()}")

    def summary(self) -> str:
        """What was skipped; empty if nothing was."""
        counts = self.skipped.items()
        return "; ".join(f"{n:,} {why} ({listing(self._examples[why], n)})" for why, n in counts)
