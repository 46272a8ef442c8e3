"""The earlier answers of the daily game, as they stood on some day."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import TypeAlias

from wordsieve import _native
from wordsieve.support.errors import WordsieveError, option
from wordsieve.support.text import counted, quote

FIRST_DAY = date.fromisoformat(str(_native.day_of_puzzle(0)))
LATEST = "latest"
"""Stands for the public record of answers, in place of a file."""
# A record that ends more days than this before the game is pointed out.
_STALE_DAYS = 7

Answers: TypeAlias = tuple[tuple[str, date | None], ...]


@dataclass(frozen=True, repr=False)
class Past:
    """A record of `answers`, of which only those before the game's `day` count."""

    answers: Answers
    day: date
    well_known: frozenset[str]
    """The game's original answers, which stay familiar once they are used."""

    @cached_property
    def ages(self) -> list[tuple[str, int | None]]:
        """Each earlier answer, with the days since if those are known."""
        earlier = ((word, day) for word, day in self.answers if day is None or day < self.day)
        return [(word, (self.day - day).days if day else None) for word, day in earlier]

    @property
    def known_to(self) -> date | None:
        ages = [age for _, age in self.ages if age]
        return self.day - timedelta(min(ages)) if ages else None

    def describe(self) -> str:
        if self.known_to is None:
            undated = f"{counted(len(self.ages), 'past answer')} with no dates"
            return undated if self.ages else f"no answer known before {self.day}"
        missing = (self.day - self.known_to).days - 1
        if missing < _STALE_DAYS:
            return f"past answers known up to {self.known_to}"
        return (
            f"past answers known only up to {self.known_to}: the last {missing:,} days are missing"
        )

    def __repr__(self) -> str:
        return f"<Past: {self.describe()}>"


def day_of(given: object) -> date:
    """The day that the argument `date` names: by default, today."""
    if isinstance(given, datetime):
        return given.date()
    try:
        return date.today() if given is None else date.fromisoformat(str(given))
    except ValueError:
        cause = f"{option('date')} cannot be {quote(str(given))}"
        raise WordsieveError(f"{cause}; give a day as YYYY-MM-DD, such as 2026-05-01") from None


def day_of_puzzle(number: int) -> date | None:
    """None if that puzzle is not out yet anywhere: some places are a day ahead of us."""
    latest = (date.today() - FIRST_DAY).days + 1
    return FIRST_DAY + timedelta(number) if number <= latest else None
