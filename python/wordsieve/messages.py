"""How the library speaks to its caller: errors, notices and progress."""

import warnings
from collections.abc import Callable, Collection, Iterable
from typing import TypeAlias

from wordsieve._native import WordsieveError as WordsieveError

Progress: TypeAlias = Callable[[int, int, str], object]
"""Is told the steps done, the steps in the current stage, and a few words on the work."""


class Notice(UserWarning):
    """Something the user should know that does not stop the work."""


def notify(message: str) -> None:
    warnings.warn(message, Notice, stacklevel=3)


def quote(text: str, most: int = 30) -> str:
    """A user's text, fit to stand in a message: short, and with no control characters."""
    return repr(text if len(text) <= most else text[: most - 3] + "...")


def listing(items: Iterable[str], total: int) -> str:
    """Some `items` of `total`, and how many more there are."""
    shown = list(items)
    more = f" and {total - len(shown):,} more" if total > len(shown) else ""
    return ", ".join(shown) + more


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def require_choice(kind: str, name: str, choices: Collection[str]) -> None:
    if name not in choices:
        raise WordsieveError(f"there is no {kind} {quote(name)}; choose from {', '.join(choices)}")


def require_count(name: str, value: int | None, most: int = 1_000_000_000) -> None:
    if value is not None and not 1 <= value <= most:
        raise WordsieveError(f"{name} must be from 1 to {most:,}, not {value:,}")
