"""A user's own rule, as a table of all that it gives.

The engine, results files, certificates and clusters see only this table, and never the code.
"""

import hashlib
import random
import reprlib
import sys
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from textwrap import shorten
from typing import Any, NoReturn, TypeAlias

from wordsieve._native import WON
from wordsieve.support.errors import WordsieveError
from wordsieve.support.text import quote

Grade: TypeAlias = Callable[[str, str], str]

MAX_PAIRS = 1_200_000_000
"""Of a guess and a secret. Mastermind with 5 pegs and 8 colours has 1,074 million."""
MAX_KINDS = 65_535
LONGEST_FEEDBACK = 100
# So many pairs are graded again, to see that the rule gives the same.
_REPEATED = 5000


@dataclass(frozen=True, repr=False)
class OwnRule:
    """It has a row for each of the `names`, and a column for each of those `graded` as secrets."""

    names: Sequence[str]
    graded: Sequence[str]
    labels: Sequence[str]
    """Each kind of feedback."""
    cells: bytes
    """For each row and column, the place of a label, in two bytes with the lower first."""
    source: Grade | None = field(default=None, compare=False)
    """What made it. A copy in another process does without."""

    @classmethod
    def of(cls, rule: "Grade | OwnRule", names: Sequence[str], graded: Sequence[str]) -> "OwnRule":
        """A table with those rows, and at least those columns."""
        if not isinstance(rule, OwnRule):
            return _tabulate(rule, names, graded)
        if list(rule.names) == list(names) and rule._columns.keys() >= set(graded):
            return rule
        return _tabulate(rule.source or rule.given_by_the_rule, names, graded)

    def __call__(self, guess: str, secret: str) -> str:
        """The feedback, which is `WON` just when the guess is the secret."""
        return WON if guess == secret else self.given_by_the_rule(guess, secret)

    def given_by_the_rule(self, guess: str, secret: str) -> str:
        return self.labels[self.number_of_feedback(guess, secret)]

    def number_of_feedback(self, guess: str, secret: str) -> int:
        if guess not in self.rows or secret not in self._columns:
            raise WordsieveError(
                f"the rule has not graded {quote(guess)} against the secret {quote(secret)}; "
                "make a new game that has both"
            )
        at = 2 * (self.rows[guess] * len(self.graded) + self._columns[secret])
        return int.from_bytes(self.cells[at : at + 2], "little")

    @cached_property
    def rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names)}

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {name: column for column, name in enumerate(self.graded)}

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256(repr([self.names, self.graded, self.labels]).encode())
        digest.update(self.cells)
        return digest.hexdigest()

    def __reduce__(self) -> tuple[type["OwnRule"], tuple[object, ...]]:
        return OwnRule, (self.names, self.graded, self.labels, self.cells)


class _Numbers(dict[str, int]):
    """Gives each new kind of feedback the next number."""

    def __missing__(self, label: str) -> int:
        if _fault_of(label) or len(self) == MAX_KINDS:
            raise LookupError
        self[label] = len(self)
        return self[label]


def _tabulate(grade: Grade, names: Sequence[str], graded: Sequence[str]) -> OwnRule:
    if len(names) * len(graded) > MAX_PAIRS:
        raise WordsieveError(
            f"a rule of your own can grade at most {MAX_PAIRS:,} pairs of a guess and a secret, "
            f"and this game has {len(names) * len(graded):,}; use shorter lists"
        )
    numbers = _Numbers()
    cells = array("H")
    for guess in names:
        try:
            row = [numbers[grade(guess, secret)] for secret in graded]
        except (Exception, SystemExit):
            _explain(grade, guess, graded, len(numbers))
        cells.fromlist(row)
    if sys.byteorder == "big":
        cells.byteswap()
    rule = OwnRule(tuple(names), tuple(graded), tuple(numbers), cells.tobytes(), grade)
    _require_steady(rule, grade)
    _require_no_false_win(rule)
    return rule


def _explain(grade: Grade, guess: str, graded: Sequence[str], kinds: int) -> NoReturn:
    """Finds what is wrong with the row of `guess`."""
    for secret in graded:
        _checked(grade, guess, secret)
    if kinds == MAX_KINDS:
        raise WordsieveError(
            f"the rule gives over {MAX_KINDS:,} kinds of feedback; make it tell less"
        )
    raise WordsieveError(
        f"the rule failed on the guess {quote(guess)} once but not again; "
        "make it depend on its two arguments alone"
    )


def _checked(grade: Grade, guess: str, secret: str) -> str:
    call = f"grade({quote(guess)}, {quote(secret)})"
    try:
        label = grade(guess, secret)
    except WordsieveError:
        raise
    except (Exception, SystemExit) as error:
        raise WordsieveError(f"{call} raised {described(error)}; mend the rule") from error
    if fault := _fault_of(label):
        raise WordsieveError(f"{call} returned {reprlib.repr(label)}; {fault}")
    return label


def described(error: BaseException) -> str:
    """An error in a user's code, on one short line."""
    return shorten(f"{type(error).__name__}: {error}", 200)


def _fault_of(label: Any) -> str | None:
    if not isinstance(label, str):
        return "a rule must return text, such as str() of that"
    if not 0 < len(label) <= LONGEST_FEEDBACK or not label.isprintable() or label != label.strip():
        return (
            f"feedback must be 1 to {LONGEST_FEEDBACK} characters that can be typed, "
            "with no space at either end"
        )
    return None


def _require_steady(rule: OwnRule, grade: Grade) -> None:
    chance = random.Random(0)
    for _ in range(_REPEATED):
        guess = chance.choice(rule.names)
        secret = chance.choice(rule.graded)
        first = rule.given_by_the_rule(guess, secret)
        if (again := _checked(grade, guess, secret)) != first:
            raise WordsieveError(
                f"the rule is not deterministic: grade({quote(guess)}, {quote(secret)}) returned "
                f"{quote(first)} and then {quote(again)}; make it depend on its two arguments alone"
            )


def _require_no_false_win(rule: OwnRule) -> None:
    if WON not in rule.labels:
        return
    pairs = ((guess, secret) for guess in rule.names for secret in rule.graded if guess != secret)
    if any(rule(guess, secret) == WON for guess, secret in pairs):
        raise WordsieveError(
            f"the rule returns {WON!r} for a guess that is not the secret, but we keep that "
            "word for the win; return other text"
        )
