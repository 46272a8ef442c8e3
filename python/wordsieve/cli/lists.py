"""The lists of one command, which share its `--encoding` and `--column`."""

from collections.abc import Sequence
from typing import Any

from wordsieve.cli.progress import progress_bar
from wordsieve.game.past import LATEST, Past
from wordsieve.reading.source import Source
from wordsieve.support.errors import WordsieveError, notify
from wordsieve.support.files import label
from wordsieve.support.letters import Letters

MAX_WEIGHTS = 2_000_000


class Lists:
    """Of the `columns` that a file has, secrets and weights take the first, and others the last.

    The readers are imported only when there is something to read.
    """

    def __init__(self, encoding: str | None, columns: Sequence[str]) -> None:
        self._encoding = encoding
        self._columns = list(dict.fromkeys(columns))
        self._sources: list[Source] = []
        self._has_other_files = False

    def secrets(
        self, path: str, length: int | None, letters: Letters, has_weights: bool
    ) -> list[str]:
        from wordsieve.reading.weight_column import counts

        source = Source(label(path), length, letters, self._columns)
        words = self._words(path, source)
        if counts(source) and not has_weights:
            notify(f"{source.name} has numbers; to use them, give it as --weights too")
        return words

    def words(self, path: str, length: int, letters: Letters) -> list[str]:
        return self._words(path, Source(label(path), length, letters, self._columns[::-1]))

    def weights(self, path: str, length: int, letters: Letters) -> dict[str, float]:
        from wordsieve.reading.weight_column import weights_of
        from wordsieve.reading.words import read_entries

        source = Source(label(path), length, letters, self._columns)
        self._sources.append(source)
        return weights_of(read_entries(path, self._encoding, source, MAX_WEIGHTS), source)

    def names(self, path: str) -> list[str]:
        from wordsieve.reading.names import read_names

        self._expect_names()
        return read_names(path, self._encoding)

    def weights_of_names(self, path: str) -> dict[str, float]:
        from wordsieve.reading.names import read_weights

        self._expect_names()
        return read_weights(path, self._encoding)

    def _expect_names(self) -> None:
        if self._columns:
            raise WordsieveError("--column cannot go with --rule; give a name on each line")
        self._has_other_files = True

    def past(self, path: str, date: str | None) -> Past:
        from wordsieve.game.daily import read_past

        source = Source(label(path), 5, Letters(), self._columns[::-1])
        if path != LATEST:
            self._sources.append(source)
        return read_past(path, date, self._encoding, source)

    def for_games(self) -> dict[str, Any]:
        """The arguments for a file of games: the encoding, and the columns that no list has."""
        unused = self._unused()
        self._columns = [name for name in self._columns if name not in unused]
        self._has_other_files = True
        return {"column": unused, "encoding": self._encoding}

    def require_used(self) -> None:
        """Refuses an option that no list had a use for."""
        if self._sources:
            self._sources[0].require_found(self._unused())
        elif not self._has_other_files and (self._columns or self._encoding is not None):
            flag = "--column" if self._columns else "--encoding"
            raise WordsieveError(
                f"{flag} goes with --words, --weights, --exclude, --past or --games; leave it out"
            )

    def _unused(self) -> list[str]:
        return [name for name in self._columns if all(name in one.asked for one in self._sources)]

    def _words(self, path: str, source: Source) -> list[str]:
        from wordsieve.reading.words import words_of

        self._sources.append(source)
        with progress_bar("reading") as progress:
            return words_of(path, self._encoding, source, progress)
