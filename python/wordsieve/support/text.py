"""Putting words and numbers into messages."""

import re
from collections.abc import Iterable, Sequence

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
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def board_names(numbers: Sequence[int]) -> str:
    """Boards, numbered from zero, as players count them."""
    return f"board{'s' * (len(numbers) > 1)} {', '.join(str(number + 1) for number in numbers)}"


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
    return [word for text in texts for word in text.replace(",", " ").split() or [text]]
