"""How the library speaks to its caller: errors, notices and progress."""

import warnings
from collections.abc import Callable, Collection
from contextvars import ContextVar
from numbers import Integral
from types import UnionType
from typing import TypeAlias

from wordsieve._native import WordsieveError as WordsieveError
from wordsieve.support.text import quote

Progress: TypeAlias = Callable[[int, int, str], object]
"""Is told the steps done, the steps in the current stage, and a few words on the work."""


def ticker(progress: Progress | None, note: str) -> Callable[[int, int], None]:
    """What the engine calls with the steps done and the steps in all."""

    def tick(done: int, total: int) -> None:
        if progress:
            progress(done, total, note)

    return tick


class Notice(UserWarning):
    """Something the user should know that does not stop the work."""


def notify(message: str) -> None:
    warnings.warn(message, Notice, stacklevel=3)


def _as_argument(name: str, value: object) -> str:
    return name if value is None else f"{name}={value!r}"


naming: ContextVar[Callable[[str, object], str]] = ContextVar("naming", default=_as_argument)
"""How `option` spells an option. The command line sets it to spell flags."""


def option(name: str, value: object = None) -> str:
    """An option as the caller would write it: `effort='high'` in Python, or `--effort high`."""
    return naming.get()(name, value)


def require_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise WordsieveError(
            f"{option(name)} cannot be {quote(str(value))}; choose from {', '.join(choices)}"
        )


def require_kind(name: str, value: object, kind: type | UnionType, what: str) -> None:
    if not isinstance(value, kind):
        raise WordsieveError(f"{option(name)} must be {what}, not {quote(repr(value), 60)}")


def require_count(name: str, value: int | None, most: int = 1_000_000_000) -> None:
    if value is not None:
        require_kind(name, value, Integral, "a whole number")
        if not 1 <= value <= most:
            raise WordsieveError(f"{option(name)} must be from 1 to {most:,}, not {value:,}")
