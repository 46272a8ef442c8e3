"""Reading and writing the file of a certificate, plain or compressed, within limits."""

import gzip
import io
import os
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from wordsieve.support.errors import WordsieveError
from wordsieve.support.files import AnyPath, label, read_bytes, write_bytes


class Limits(NamedTuple):
    """The largest certificate that is read, and so the largest that is written."""

    lines: int
    size: int
    """In bytes, also when unpacked."""
    memory: int
    """The bytes that the checker may take for the positions of all lines."""


LIMITS = Limits(lines=20_000_000, size=2**30, memory=2_000_000_000)
# The characters that are unpacked at a time. The longest claim is a fiftieth of it.
_PIECE = 2**20


class RefusedError(Exception):
    """The certificate is false, cut short or about something else."""


def save(path: AnyPath, data: bytes) -> None:
    write_bytes(path, gzip.compress(data, 6, mtime=0) if _is_compressed(path) else data)


def read(path: AnyPath) -> bytes:
    """The text in UTF-8, with a line feed between lines and nothing after the last."""
    data = read_bytes(path, LIMITS.size)
    try:
        # A small file can unpack to far too much, so it is measured before any of it is kept.
        for _ in _pieces(data, path):
            pass
        return b"".join(piece.encode() for piece in _pieces(data, path)).rstrip()
    except (OSError, EOFError, zlib.error):
        raise RefusedError("it is cut short, damaged or no gzip file; copy it again") from None


def _pieces(data: bytes, path: AnyPath) -> Iterator[str]:
    """The text of a file's `data`, a little at a time, for as long as it keeps to the limits."""
    stored = io.BytesIO(data)
    unpacked = gzip.GzipFile(fileobj=stored) if _is_compressed(path) else stored
    text = io.TextIOWrapper(unpacked, "utf-8-sig", errors="replace")
    ended = 0
    while piece := text.read(_PIECE):
        if unpacked.tell() > LIMITS.size:
            raise _too_large(path, f"{LIMITS.size >> 20:,} MB when unpacked")
        if (damage := piece.find("\ufffd")) >= 0:
            line = ended + piece.count("\n", 0, damage) + 1
            raise RefusedError(
                f"line {line}: it is not UTF-8 text; if it is compressed, end its name in .gz"
            )
        if len(piece) == _PIECE and "\n" not in piece:
            raise RefusedError(f"line {ended + 1}: it is far too long for a claim")
        ended += piece.count("\n")
        begun = ended if piece.endswith("\n") else ended + 1
        if begun > LIMITS.lines:
            raise _too_large(path, f"{LIMITS.lines:,} lines")
        yield piece


def _too_large(path: AnyPath, limit: str) -> WordsieveError:
    return WordsieveError(
        f"{label(path)} is over the limit of {limit}; check that it is a certificate"
    )


def _is_compressed(path: AnyPath) -> bool:
    return os.fspath(path).lower().endswith(".gz")
