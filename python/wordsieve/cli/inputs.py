"""The lists of one command, which share its `--encoding` and `--column`."""

from collections.abc import Sequence

from wordsieve.cli.progress import progress_bar
from wordsieve.errors import WordsieveError, notify
from wordsieve.files import label
from wordsieve.letters import Letters
from wordsieve.lists.source import Source
from wordsieve.past import LATEST, Past

MAX_WEIGHTS = 2_000_000


class Lists:
    """Of the `columns` that a file has, secrets and weights take the first, and others the last.

    The readers are imported only when there is something to read.
    """

    def __init__(self, encoding: str | None, columns: Sequence[str]) -> None:
        self._encoding = encoding
        self._columns = list(dict.fromkeys(columns))
        self._sources: list[Source] = []

    def secrets(
        self, path: str, length: int | None, letters: Letters, has_weights: bool
    ) -> list[str]:
        from wordsieve.lists.weights import counts

        source = Source(label(path), length, letters, self._columns)
        words = self._words(path, source)
        if counts(source) and not has_weights:
            notify(f"{source.name} has numbers; to use them, give it as --weights too")
        return words

    def words(self, path: str, length: int, letters: Letters) -> list[str]:
        return self._words(path, Source(label(path), length, letters, self._columns[::-1]))

    def weights(self, path: str, length: int, letters: Letters) -> dict[str, float]:
        from wordsieve.lists.reading import read_entries
        from wordsieve.lists.weights import weights_of

        self._sources.append(source := Source(label(path), length, letters, self._columns))
        return weights_of(read_entries(path, self._encoding, source, MAX_WEIGHTS), source)

    def past(self, path: str, date: str | None) -> Past:
        from wordsieve.past.daily import read_past

        source = Source(label(path), 5, Letters(), self._columns[::-1])
        self._sources += [source] * (path != LATEST)
        return read_past(path, date, self._encoding, source)

    def require_used(self) -> None:
        """Refuses an option that no list had a use for."""
        if self._sources:
            unused = set(self._columns).intersection(*(one.asked for one in self._sources))
            self._sources[0].require_found(sorted(unused))
        elif self._columns or self._encoding is not None:
            flag = "--column" if self._columns else "--encoding"
            raise WordsieveError(
                f"{flag} goes with --words, --weights, --exclude or --past; leave it out"
            )

    def _words(self, path: str, source: Source) -> list[str]:
        from wordsieve.lists.reading import words_of

        self._sources.append(source)
        with progress_bar("reading") as progress:
            return words_of(path, self._encoding, source, progress)
