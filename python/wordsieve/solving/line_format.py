"""What the lines of a results file say. docs/formats.md gives the format."""

import hashlib
import json
from operator import index
from typing import Any, NamedTuple, TypeAlias

from wordsieve import _native
from wordsieve.game.positions import History
from wordsieve.solving.search import Price, Search
from wordsieve.solving.standings import Finding, Sweep, total

FORMAT = "wordsieve-openers"
VERSION = 1

Record: TypeAlias = Finding | Sweep


class Recorded(NamedTuple):
    """A line of the file."""

    number: int
    record: Record
    is_signed: bool
    """Whether it has a checksum, as those of earlier releases do not."""


def spell(after: History) -> str:
    return " ".join(f"{guess}={feedback}" for guess, feedback in after)


class LineFormat:
    """Writes and reads the lines of one `search`."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._is_worst = search.objective == "worst"
        self.header: dict[str, object] = {
            "format": FORMAT,
            "version": VERSION,
            "fingerprint": _fingerprint(search),
            "objective": search.objective,
        }

    def objection(self, first_line: bytes) -> str | None:
        """Why a file that begins so is not ours, to follow its name in a sentence."""
        found = parse(first_line) or {}
        if found.get("format") != FORMAT:
            return "is not a results file"
        if found.get("version") != VERSION:
            return f"has format version {found.get('version')!r}, which needs a newer wordsieve"
        if found.get("fingerprint") != self.header["fingerprint"]:
            return "holds the results of another game (other words, rules, limit or turns played)"
        if found.get("objective") != self.header["objective"]:
            return "holds results for another objective"
        return None

    def write(self, after: History, record: Record) -> bytes:
        line: dict[str, object] = {"after": spell(after)} if after else {}
        if isinstance(record, Sweep):
            line["strings"] = record.span or "all"
            line["top"] = record.top
            line["found"] = dict(record.found)
        else:
            line["guess" if after else "word"] = record.word
            line |= self._verdict(record)
        line["search"] = self._search.label
        line["engine"] = _native.VERSION
        return encode(line | {"checksum": self._checksum(line)})

    def _verdict(self, finding: Finding) -> dict[str, object]:
        if finding.cost is not None:
            verdict: dict[str, object] = {"total": total(finding.cost)}
            verdict["proven"] = self._search.exact
            if self._is_worst:
                verdict["histogram"] = finding.cost
            return verdict
        if finding.worse_than is not None:
            return {"worse_than": finding.worse_than}
        return {"no_tree": True}

    def read(self, number: int, text: bytes) -> tuple[str, Recorded] | None:
        """What a line records, with its `after`; None if it is blank or of another search.

        A damaged line raises `KeyError`, `TypeError` or `ValueError`.
        """
        if not text.strip():
            return None
        line = parse(text) or {}
        is_signed = "checksum" in line
        if is_signed and line.pop("checksum") != self._checksum(line):
            raise ValueError("the checksum differs")
        if line["search"] != self._search.label:
            return None
        record = self._sweep(line) if "strings" in line else self._finding(line)
        return str(line.get("after", "")), Recorded(number, record, is_signed)

    def _sweep(self, line: dict[str, Any]) -> Sweep:
        found = [(word, self._price(cost)) for word, cost in dict(line["found"]).items()]
        top = index(line["top"])
        if line["strings"] == "all":
            return Sweep(None, top, found)
        start, stop = map(index, line["strings"])
        return Sweep((start, stop) if stop else None, top, found)

    def _finding(self, line: dict[str, Any]) -> Finding:
        word = str(line["guess" if "after" in line else "word"])
        if "total" in line:
            return Finding(word, self._price(line["histogram" if self._is_worst else "total"]))
        if line.get("no_tree") is True:
            return Finding(word, None)
        return Finding(word, None, self._price(line["worse_than"]))

    def _price(self, value: Any) -> Price:
        """`value`, if the engine can take it as a cost."""
        if self._is_worst:
            is_sound = isinstance(value, list) and all(_fits(count, 32) for count in value)
        else:
            is_sound = _fits(value, 64)
        if not is_sound:
            raise TypeError(value)
        price: Price = value
        return price

    def _checksum(self, line: dict[str, object]) -> str:
        """It covers the header too, so that a line from another game's file does not pass."""
        text = json.dumps([self.header, line], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:16]


def _fingerprint(search: Search) -> str:
    """That of the game, and of any turns that were played."""
    fingerprint = search.game.fingerprint
    if not search.root.history:
        return fingerprint
    return hashlib.sha256(f"{fingerprint} {search.root.history}".encode()).hexdigest()


def _fits(value: object, bits: int) -> bool:
    return type(value) is int and 0 <= value < 2**bits


def encode(record: dict[str, object]) -> bytes:
    return json.dumps(record).encode() + b"\n"


def parse(line: bytes) -> dict[str, object] | None:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None
