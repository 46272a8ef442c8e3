"""What keeps programs and pickles of earlier releases working: tuples, and old module names."""

import sys
from collections.abc import Iterable
from importlib import import_module
from types import ModuleType
from typing import Any, ClassVar, Self


class Unpacks(tuple[Any, ...]):
    """The base of a frozen dataclass that was released as a named tuple of its first few fields.

        @dataclass(frozen=True)
        class Opener(Unpacks, first=5): ...

    Programs unpack those fields, so they can never change. Each later field needs a default, which
    it takes in older pickles. Two records are equal if all their fields are; a record equals, and
    hashes as, the plain tuple of its first fields.
    """

    __match_args__: ClassVar[tuple[str, ...]]
    """All the fields that the constructor takes, as `dataclass` lists them."""
    _fields: ClassVar[tuple[str, ...]]
    """Those in the tuple."""
    ndim: ClassVar[int] = 0
    """Tells pandas that this is one thing, not a list; from 3.1 it would read only the tuple."""

    __ne__ = object.__ne__  # The opposite of the dataclass's equality, not of the tuple's.

    def __init_subclass__(cls, first: int | None = None) -> None:
        if first is not None:
            cls._fields = tuple(cls.__annotations__)[:first]
        cls.__hash__ = tuple.__hash__  # type: ignore[method-assign]  # Or `dataclass` writes one.

    def __new__(cls, *values: Any, **named: Any) -> Self:
        given = dict(zip(cls._fields, values, strict=False)) | named
        record = super().__new__(cls, map(given.get, cls._fields))
        cls.__init__(record, *values, **named)  # Unpickling calls only `__new__`.
        return record

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        return cls(*values)

    def _asdict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__match_args__}

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**self._asdict() | changes)


# The modules that older pickles name, and where their classes are now.
_NEW_HOMES = {
    "wordsieve.errors": "wordsieve.support.errors",
    "wordsieve.letters": "wordsieve.support.letters",
    "wordsieve.past": "wordsieve.game.past",
    "wordsieve.planning": "wordsieve.solving.solve",
    "wordsieve.playing.played": "wordsieve.playing.ending",
    "wordsieve.playing.results": "wordsieve.playing.per_secret",
    "wordsieve.puzzle": "wordsieve.contests",
    "wordsieve.puzzle.judging": "wordsieve.contests.referee",
    "wordsieve.ranking": "wordsieve.solving",
    "wordsieve.ranking.loop": "wordsieve.solving.openers",
    "wordsieve.report": "wordsieve.tree.score",
    "wordsieve.solving.planning": "wordsieve.solving.solve",
    "wordsieve.verifier": "wordsieve.tree.verifier",
}


class _Moved(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(import_module(_NEW_HOMES[self.__name__]), name)


def forward() -> None:
    sys.modules.update({name: _Moved(name) for name in _NEW_HOMES})
