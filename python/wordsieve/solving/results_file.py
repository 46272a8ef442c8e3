"""The results file: JSON Lines, only ever appended to. docs/openers.md gives the format."""

import hashlib
import json
import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from io import FileIO
from operator import index
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from wordsieve import _native
from wordsieve.solving.search import History, Price, Search
from wordsieve.solving.standings import Finding, Sweep, total
from wordsieve.support.errors import WordsieveError, notify, option
from wordsieve.support.files import AnyPath, label, note_input, require_writable, standard_stream
from wordsieve.support.text import counted, listing

FORMAT = "wordsieve-openers"
VERSION = 1
MAX_BYTES = 256 * 2**20
# A line outlives the process as soon as it is written; this bounds what a power cut can take.
SYNC_SECONDS = 1

Record: TypeAlias = Finding | Sweep


class Recorded(NamedTuple):
    """A line of the file."""

    number: int
    record: Record
    is_signed: bool
    """Whether it has a checksum, as those of earlier releases do not."""


def spell(after: History) -> str:
    return " ".join(f"{guess}={feedback}" for guess, feedback in after)


class Results:
    """An open results file. Only lines of the same `search` are read; the others stay."""

    def __init__(self, file: FileIO, search: Search) -> None:
        self._file, self._objective, self._search = file, search.objective, search.label
        self._is_exact = search.exact
        fingerprint = search.game.fingerprint
        if search.root.history:
            fingerprint = hashlib.sha256(
                f"{fingerprint} {search.root.history}".encode()
            ).hexdigest()
        self._name = label(file.name)
        self._header = {
            "format": FORMAT,
            "version": VERSION,
            "fingerprint": fingerprint,
            "objective": search.objective,
        }
        self._synced = time.monotonic()

    def resume(self) -> dict[str, list[Recorded]]:
        """The records so far, by their `after`. Readies the file for more, if it is ours."""
        self._file.seek(0)
        header, first = _line(self._header), self._file.read(1000)
        if len(first) < len(header) and header.startswith(first):
            self._append(header[len(first) :])
            return {}
        self._check(first.partition(b"\n")[0])
        *lines, unfinished = (first + self._file.readall()).split(b"\n")
        if unfinished and _parse(unfinished) is None:
            self._file.truncate(self._file.tell() - len(unfinished))
        elif unfinished:
            lines.append(unfinished)
            self._append(b"\n")
        return self._findings(lines)

    def record(self, after: History, records: Sequence[Record]) -> None:
        self._append(b"".join(_line(self._to_json(spell(after), record)) for record in records))

    def _check(self, line: bytes) -> None:
        found, name = _parse(line) or {}, self._name
        if found.get("format") != FORMAT:
            cause = "is not a results file"
        elif found.get("version") != VERSION:
            cause = f"has format version {found.get('version')!r}, which needs a newer wordsieve"
        elif found.get("fingerprint") != self._header["fingerprint"]:
            cause = "holds the results of another game (other words, rules, limit or turns played)"
        elif found.get("objective") != self._objective:
            cause = "holds results for another objective"
        else:
            return
        raise WordsieveError(f"{name} {cause}; it was left untouched, so name another file")

    def _findings(self, lines: list[bytes]) -> dict[str, list[Recorded]]:
        findings, damaged = defaultdict(list), []
        for number, line in enumerate(lines[1:], 2):
            try:
                record = _parse(line) or {}
                is_signed = "checksum" in record
                if is_signed and record.pop("checksum") != self._checksum(record):
                    damaged.append(number)
                elif line.strip() and record["search"] == self._search:
                    recorded = Recorded(number, self._from_json(record), is_signed)
                    findings[str(record.get("after", ""))].append(recorded)
            except (KeyError, TypeError, ValueError):
                damaged.append(number)
        self.pass_over(damaged, "damaged line")
        return findings

    def pass_over(self, numbers: Sequence[int], kind: str) -> None:
        """Tells the user of some lines that are not used."""
        if numbers:
            notify(
                f"{self._name}: passed over {counted(len(numbers), kind)} "
                f"({listing(map(str, numbers[:8]), len(numbers))}), "
                "whose work is done again unless a later line has it"
            )

    def _to_json(self, after: str, record: Record) -> dict[str, object]:
        line: dict[str, object] = {"after": after} if after else {}
        if isinstance(record, Sweep):
            line |= {
                "strings": record.span or "all",
                "top": record.top,
                "found": dict(record.found),
            }
        else:
            word, cost, worse_than = record
            line["guess" if after else "word"] = word
            if cost is not None:
                line |= {"total": total(cost), "proven": self._is_exact}
                line |= {"histogram": cost} if self._objective == "worst" else {}
            else:
                line |= {"no_tree": True} if worse_than is None else {"worse_than": worse_than}
        line |= {"search": self._search, "engine": _native.VERSION}
        return line | {"checksum": self._checksum(line)}

    def _checksum(self, line: dict[str, object]) -> str:
        """It covers the header too, so that a line from another game's file does not pass."""
        text = json.dumps([self._header, line], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def _from_json(self, line: dict[str, Any]) -> Record:
        worst = self._objective == "worst"
        if "strings" in line:
            found = [(word, _price(cost, worst)) for word, cost in dict(line["found"]).items()]
            start, stop = (0, 0) if line["strings"] == "all" else map(index, line["strings"])
            return Sweep((start, stop) if stop else None, index(line["top"]), found)
        word = str(line["guess" if "after" in line else "word"])
        if "total" in line:
            return Finding(word, _price(line["histogram" if worst else "total"], worst))
        return Finding(
            word, None, None if line.get("no_tree") is True else _price(line["worse_than"], worst)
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
def open_results(path: AnyPath, search: Search) -> Iterator[Results]:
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
        yield Results(file, search)


def _line(record: dict[str, object]) -> bytes:
    return json.dumps(record).encode() + b"\n"


def _parse(line: bytes) -> dict[str, object] | None:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def _price(value: object, is_histogram: bool) -> Price:
    counts = value if is_histogram else [value]
    if isinstance(counts, list) and all(
        type(n) is int and 0 <= n < 2 ** (32 if is_histogram else 64) for n in counts
    ):
        return counts if is_histogram else counts[0]
    raise TypeError(value)
