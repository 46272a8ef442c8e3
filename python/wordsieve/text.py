"""Putting words and numbers into messages."""

from collections.abc import Iterable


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
