"""The results file: JSON Lines, only ever appended to, by one run at a time."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from io import FileIO
from pathlib import Path

from wordsieve.game.positions import History
from wordsieve.solving.line_format import LineFormat, Record, Recorded, encode, parse
from wordsieve.solving.search import Search
from wordsieve.support.errors import WordsieveError, notify, option
from wordsieve.support.files import AnyPath, label, note_input, require_writable, standard_stream
from wordsieve.support.text import counted, listing

MAX_BYTES = 256 * 2**20
# A line outlives the process as soon as it is written; this bounds what a power cut can take.
SYNC_SECONDS = 1


class ResultsFile:
    """An open results file. Only lines of the same `search` are read; the others stay."""

    def __init__(self, file: FileIO, search: Search) -> None:
        self._file = file
        self._name = label(file.name)
        self._format = LineFormat(search)
        self._synced = time.monotonic()

    def resume(self) -> dict[str, list[Recorded]]:
        """The records so far, by their `after`. Readies the file for more, if it is ours."""
        self._file.seek(0)
        header = encode(self._format.header)
        first = self._file.read(1000)
        if len(first) < len(header) and header.startswith(first):
            self._append(header[len(first) :])
            return {}
        if cause := self._format.objection(first.partition(b"\n")[0]):
            fix = "it was left untouched, so name another file"
            raise WordsieveError(f"{self._name} {cause}; {fix}")
        *lines, unfinished = (first + self._file.readall()).split(b"\n")
        if unfinished and parse(unfinished) is None:
            self._file.truncate(self._file.tell() - len(unfinished))
        elif unfinished:
            lines.append(unfinished)
            self._append(b"\n")
        return self._findings(lines)

    def record(self, after: History, records: Sequence[Record]) -> None:
        self._append(b"".join(self._format.write(after, record) for record in records))

    def _findings(self, lines: list[bytes]) -> dict[str, list[Recorded]]:
        findings = defaultdict(list)
        damaged = []
        for number, line in enumerate(lines[1:], 2):
            try:
                found = self._format.read(number, line)
            except (KeyError, TypeError, ValueError):
                damaged.append(number)
                continue
            if found is not None:
                after, recorded = found
                findings[after].append(recorded)
        self.pass_over(damaged, "damaged line")
        return findings

    def pass_over(self, numbers: Sequence[int], kind: str) -> None:
        """Tells the user of some lines that are not used."""
        if numbers:
            notify(
                f"{self._name}: passed over {counted(len(numbers), kind)} "
                f"({listing(map(str, numbers[:8]), len(numbers))}), "
                "so any work that only they recorded is done again"
            )

    def _append(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._file.write(data) :]
            if time.monotonic() > self._synced + SYNC_SECONDS:
                os.fsync(self._file.fileno())
                self._synced = time.monotonic()
        except OSError as error:
            raise WordsieveError(
                f"cannot write to {self._name}: {error.strerror}; all that it holds is safe, "
                "so make room and run the same command to go on"
            ) from None


@contextmanager
def open_results(path: AnyPath, search: Search) -> Iterator[ResultsFile]:
    """Opens or creates a results file, which no other run may be using."""
    import portalocker

    name = label(path)
    require_writable(path)
    if standard_stream(path):
        raise WordsieveError(f"{option('results')} must be an ordinary file, to be read again")
    with ExitStack() as stack:
        try:
            file = stack.enter_context(Path(path).open("a+b", buffering=0))
            portalocker.lock(
                file, portalocker.LockFlags.EXCLUSIVE | portalocker.LockFlags.NON_BLOCKING
            )
        except portalocker.AlreadyLocked:
            message = f"another run is writing to {name}; wait for it, or name another file"
            raise WordsieveError(message) from None
        except (OSError, portalocker.LockException) as error:
            message = f"cannot open {name}: {error.strerror}; name another file"
            raise WordsieveError(message) from None
        if not Path(path).is_file():
            raise WordsieveError(f"{name} is not an ordinary file; name another")
        if os.fstat(file.fileno()).st_size > MAX_BYTES:
            raise WordsieveError(f"{name} is over the limit of 256 MB; name another file")
        note_input(file.fileno(), name)
        yield ResultsFile(file, search)
