"""Putting words and numbers into messages."""

import re
from collections.abc import Iterable

SQUARE = re.compile("[⬛⬜🟥-🟫]|_square:")
"""A tile of a shared result."""


def quote(text: str, most: int = 30) -> str:
    """A user's text, fit to stand in a message: short, and with no control characters."""
    return repr(text if len(text) <= most else text[: most - 3] + "...")


def listing(items: Iterable[str], total: int) -> str:
    """Some `items` of `total`, and how many more there are."""
    shown = list(items)
    more = f" and {total - len(shown):,} more" if total > len(shown) else ""
    return ", ".join(shown) + more


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun, whose `plural` by default adds an s."""
    if count != 1:
        noun = plural or f"{noun}s"
    return f"{count:,} {noun}"


def printable(text: str) -> str:
    """`text` with escapes for whatever a terminal would obey rather than show."""
    return "".join(mark if mark.isprintable() else repr(mark)[1:-1] for mark in text)


def encodable(text: str) -> str:
    """`text` without the lone surrogates that the engine cannot take."""
    return text.encode(errors="replace").decode()


def upper(word: str) -> str:
    """`word` in capitals, except for letters such as ß whose capital is two letters."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


def split_words(texts: Iterable[str]) -> list[str]:
    """The words in some texts, which commas or spaces part. A blank text stays, to be refused."""
    words = []
    for text in texts:
        found = text.replace(",", " ").split()
        words += found if found else [text]
    return words
