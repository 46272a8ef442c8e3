"""The engine's search, and what it can be asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from wordsieve import _native
from wordsieve.game import Game, Position
from wordsieve.game.positions import History
from wordsieve.support.errors import (
    WordsieveError,
    option,
    require_choice,
    require_count,
    require_kind,
)
from wordsieve.support.text import counted

EFFORTS = ("low", "normal", "high")
USUAL_EFFORT = "normal"
OBJECTIVES = ("total", "worst")
MEMORY_MB = 1024

Price: TypeAlias = int | list[int]
"""A cost as the engine gives it: the total, or under the objective "worst" the histogram."""


class Task(NamedTuple):
    """Some guesses to compare. With neither `words` nor a `span`, a best guess of all is wanted."""

    words: tuple[str, ...] = ()
    span: tuple[int, int] | None = None
    """Strings of the game's letters, or pairs of guesses, numbered in alphabetical order."""
    after: History = ()
    """The turns from the search's root to where they are played."""
    keep: int = 1
    cutoff: Price | None = None


class Failure(NamedTuple):
    """Why a search has found nothing."""

    message: str
    is_proven: bool
    """Whether there is nothing to find."""


@dataclass(frozen=True)
class Search:
    """One search from one position."""

    root: Position
    objective: str
    effort: str
    """For a proof, it is "exact"."""
    memory_mb: int
    familiar: bool = False
    """Whether it guesses only well-known words, and words that may be the answer."""
    fixed: int = 1
    """How many guesses its openers have, with commas between them."""
    stem: tuple[str, ...] = ()
    """The guesses that all those openers begin with."""

    def __post_init__(self) -> None:
        require_choice("objective", self.objective, OBJECTIVES)
        require_count("memory_mb", self.memory_mb)
        if self.objective == "worst" and self.game.weights:
            raise WordsieveError(
                f"{option('objective', 'worst')} counts games, not their {option('weights')}; "
                "leave one of them out, or play a game that has no weights"
            )
        if self.exact and self.has_free_guesses and self.game.hard:
            raise WordsieveError(
                f"{option('exact', True)} cannot prove free guesses in hard mode, where a guess "
                f"that tells less may allow more; plan with {option('effort', 'high')} instead"
            )

    @classmethod
    def of(
        cls,
        root: Position,
        objective: str,
        effort: str,
        exact: bool,
        memory_mb: int,
        familiar: bool,
    ) -> "Search":
        require_choice("effort", effort, EFFORTS)
        return cls(root, objective, "exact" if exact else effort, memory_mb, bool(familiar))

    def replace(self, **changes: Any) -> "Search":
        """A search with some fields changed, which knows nothing yet."""
        return replace(self, **changes)

    @property
    def game(self) -> Game:
        return self.root.game

    @property
    def exact(self) -> bool:
        return self.effort == "exact"

    @property
    def has_free_guesses(self) -> bool:
        return self.game.free and not self.familiar

    @property
    def label(self) -> str:
        """What a results file calls it."""
        parts = [self.effort]
        if self.familiar:
            parts.append("familiar")
        if self.fixed > 1:
            parts.append(f"fixed {self.fixed}")
        if self.exact and self.familiar and self.fixed > 1 and not self.stem:
            # Lines without this number their pairs among fewer words, so they cannot be used.
            parts.append("with secrets")
        return " ".join([*parts, *self.stem])

    @cached_property
    def engine(self) -> _native.Solver:
        """It keeps what it learns from call to call."""
        worst = self.objective == "worst"
        memory = self.memory_mb * 2**20
        familiar = self.game.coach if self.familiar else None
        return _native.Solver(self.root.engine, worst, self.root.turns_left, memory, familiar)

    def compare(self, task: Task, tick: Callable[[int, int], object]) -> list[tuple[str, Price]]:
        """The best of a task's guesses, with their costs."""
        return self.engine.compare(task, self.fixed, self.effort, tick)

    def failure(self, subject: str) -> Failure:
        """Why there is no `subject`, such as a tree."""
        cap = _native.MAX_WORST_GUESSES
        turns = self.root.turns_left
        if self.objective == "worst" and (turns is None or turns > cap):
            cause = f"within {cap} guesses, the most that the objective 'worst' handles"
            return Failure(f"found no {subject} {cause}; use the objective 'total'", False)
        if self.exact:
            return Failure(f"no {subject} {self._aim()} (proven); {self._how_to_ease()}", True)
        message = f"found no {subject} that {self._aim()}; {self._how_to_ease()}"
        if wider := self._wider_searches():
            message += f", or try {' or '.join(wider)}"
        return Failure(message, False)

    def _aim(self) -> str:
        aim = f"wins every game within {counted(self.game.max_guesses or 0, 'guess', 'guesses')}"
        if self.familiar:
            aim += " with well-known words"
        if self.root.history:
            aim += f" after {self.root.moves()}"
        return aim

    def _how_to_ease(self) -> str:
        fix = f"raise {option('max_guesses')}"
        if 0 < len(self.game.answers) < len(self.game.secrets):
            return f"give {option('likely', True)} to plan for just the likely secrets, or {fix}"
        return fix

    def _wider_searches(self) -> list[str]:
        """The options that would make this plan look further."""
        options = []
        if self.effort != "high":
            options.append(option("effort", "high"))
        is_free_and_hard = self.has_free_guesses and self.game.hard
        has_too_many_openings = self.fixed > 2 and not self.stem
        if not (is_free_and_hard or has_too_many_openings):
            options.append(option("exact", True))
        return options


def opener_words(game: Game, opener: str | Sequence[str] | None) -> Sequence[str]:
    """The words that the argument `opener` gives, as a list or as one text."""
    if opener is None:
        return []
    require_kind("opener", opener, Sequence, "a word or a list of words")
    return game.split(opener) if isinstance(opener, str) else opener
