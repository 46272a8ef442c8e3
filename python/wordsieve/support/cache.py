"""What was slow to work out, kept in the user's cache folder.

Each value is one file, which is replaced all at once, so many processes can share the folder.
A file that is damaged, or cannot be written, costs only time.
"""

import ast
import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import platformdirs

from wordsieve import _native
from wordsieve.support.errors import WordsieveError
from wordsieve.support.files import write_text

Value = TypeVar("Value")

# What takes less time than this is not worth a file.
SLOW_SECONDS = 0.01


def remembered(kind: str, key: object, work: Callable[[], Value], most: int | None = None) -> Value:
    """What `work` gave for that `key` with this engine before, or else what it gives now.

    The value must be made of Python's literals. Of each `kind`, the `most` recent are kept.
    """
    folder = platformdirs.user_cache_path("wordsieve") / kind
    path = folder / _digest(repr((key, _engine())))
    with suppress(OSError, ValueError):
        check, _, text = path.read_text("utf-8").partition("\n")
        if check == _digest(text):
            kept: Value = ast.literal_eval(text)
            return kept
    began = time.perf_counter()
    found = work()
    if time.perf_counter() - began >= SLOW_SECONDS:
        with suppress(OSError, WordsieveError):
            _keep(path, repr(found), most)
    return found


def _keep(path: Path, text: str, most: int | None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, f"{_digest(text)}\n{text}")
    if most is not None:
        for old in sorted(path.parent.iterdir(), key=lambda one: one.stat().st_mtime)[:-most]:
            old.unlink()


@cache
def _engine() -> tuple[int, int]:
    """Tells one build of the engine from another."""
    status = Path(_native.__file__).stat()
    return status.st_size, status.st_mtime_ns


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
