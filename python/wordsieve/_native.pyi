from collections.abc import Callable, Sequence
from typing import Protocol, Self, TypeAlias, final, type_check_only

__all__ = [
    "GUESS",
    "LONGEST_GAME",
    "MAX_BOARDS",
    "MAX_LENGTH",
    "MAX_WORDS",
    "MAX_WORST_GUESSES",
    "MIN_LENGTH",
    "ORIGINAL_WEIGHT",
    "RELEASE_BUILD",
    "STEM_TAIL",
    "VERSION",
    "Boards",
    "Coach",
    "Game",
    "Planner",
    "Position",
    "Session",
    "WordsieveError",
    "choose",
    "daily_weights",
    "equations",
    "primes",
]

GUESS: int
LONGEST_GAME: int
MAX_BOARDS: int
MAX_LENGTH: int
MAX_WORDS: int
MAX_WORST_GUESSES: int
MIN_LENGTH: int
ORIGINAL_WEIGHT: int
RELEASE_BUILD: bool
STEM_TAIL: int
VERSION: str

_How: TypeAlias = tuple[Sequence[str], bool, int]
_Tick: TypeAlias = Callable[[int, int], object]

class WordsieveError(ValueError): ...

@final
class Game:
    def __new__(
        cls,
        secrets: Sequence[str],
        guesses: Sequence[str] | None,
        rules: tuple[bool, str],
        aliases: Sequence[tuple[str, str]],
        weights: Sequence[int],
        threads: int,
    ) -> Self: ...
    def start(self) -> Position: ...
    def strings(self) -> int: ...
    def feedback(self, guess: str, secret: str) -> str: ...

@final
class Position:
    def __len__(self) -> int: ...
    def candidates(self) -> list[str]: ...
    def after(self, guess: str, feedback: str) -> Position: ...
    def split(self, guess: str) -> list[tuple[str, Position]]: ...
    def breach(self, guess: str) -> str | None: ...
    def estimate(self, guess: str) -> int: ...
    def rank(self, how: _How, top: int) -> list[str]: ...

@final
class Boards:
    def __new__(cls, start: Position, count: int) -> Self: ...
    def after(self, guess: str, rows: Sequence[str]) -> Boards: ...
    def together(self) -> Position: ...
    def stuck(self) -> list[int]: ...
    def play(
        self,
        games: Sequence[Sequence[str]],
        limit: int | None,
        opener: str | None,
        tick: _Tick | None,
    ) -> list[list[str]]: ...

def choose(positions: Sequence[Position], how: _How, tick: _Tick | None) -> list[str]: ...
def equations() -> list[str]: ...
def primes() -> list[str]: ...

@type_check_only
class _Task(Protocol):
    @property
    def after(self) -> Sequence[tuple[str, str]]: ...
    @property
    def words(self) -> Sequence[str]: ...
    @property
    def span(self) -> tuple[int, int] | None: ...
    @property
    def keep(self) -> int: ...
    @property
    def cutoff(self) -> int | Sequence[int] | None: ...

@final
class Planner:
    def __new__(
        cls, root: Position, worst: bool, turns: int | None, bytes: int, guesses: int
    ) -> Self: ...
    def openers(self, count: int, tick: _Tick | None) -> list[str]: ...
    def solve(
        self, fixed: Sequence[str], then: Sequence[tuple[str, str]], effort: str, tick: _Tick | None
    ) -> None: ...
    def compare(
        self, task: _Task, effort: str, tick: _Tick | None
    ) -> list[tuple[str, int | list[int]]]: ...
    def leader(self) -> tuple[str, int, int] | None: ...
    def tree(self) -> list[list[str]] | None: ...

@final
class Coach:
    def __new__(
        cls,
        start: Position,
        name: str,
        limit: int | None,
        boards: int,
        answers: Sequence[str],
        well_known: Sequence[str],
    ) -> Self: ...
    def describe(self, history: Sequence[tuple[str, str]]) -> str: ...
    def advise(self, history: Sequence[tuple[str, str]], ask: str, tick: _Tick | None) -> str: ...
    def review(self, guesses: Sequence[str], secret: str | None, familiar: bool) -> str: ...
    def opening(self, familiar: bool, kept: int, considered: int) -> str: ...

@final
class Session:
    def __new__(cls, coach: Coach, text: str, spell: Callable[[str], str]) -> Self: ...
    def change_coach(self, coach: Coach) -> None: ...
    def enter(self, text: str, suggested: str | None, spell: Callable[[str], str]) -> None: ...
    def finish(self) -> None: ...
    def undo(self) -> None: ...
    def entered(self) -> str: ...

def daily_weights(
    lists: Sequence[Sequence[str]], past: Sequence[tuple[str, int | None]]
) -> list[int]: ...
