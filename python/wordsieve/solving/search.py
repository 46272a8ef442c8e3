"""The engine's search, and what it can be asked."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from wordsieve import _native
from wordsieve.errors import WordsieveError, option, require_choice, require_count
from wordsieve.game import Game, Position
from wordsieve.text import counted

EFFORTS = ("low", "normal", "high")
USUAL_EFFORT = "normal"
OBJECTIVES = ("total", "worst")
MEMORY_MB = 1024

History: TypeAlias = tuple[tuple[str, str], ...]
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
    def engine(self) -> _native.Planner:
        """It keeps what it learns from call to call."""
        worst, turns = self.objective == "worst", self.root.turns_left
        familiar = self.game.coach if self.familiar else None
        return _native.Planner(self.root.engine, worst, turns, self.memory_mb * 2**20, familiar)

    def compare(self, task: Task, tick: Callable[[int, int], object]) -> list[tuple[str, Price]]:
        """The best of a task's guesses, with their costs."""
        compare = self.engine.compare_openings if self.fixed > 1 else self.engine.compare
        return compare(task, self.effort, tick)

    def failure(self, subject: str) -> tuple[str, bool]:
        """Why there is no `subject`, such as a tree, and whether that is proven."""
        limit, cap = self.game.max_guesses or 0, _native.MAX_WORST_GUESSES
        if self.objective == "worst" and not 0 < limit <= cap + len(self.root.history):
            cause = f"within {cap} guesses, the most that the objective 'worst' handles"
            return f"found no {subject} {cause}; use the objective 'total'", False
        wins = f"wins every game within {counted(limit, 'guess', 'guesses')}"
        wins += " with well-known words" * self.familiar
        wins += f" after {self.root.moves()}" if self.root.history else ""
        fix = f"raise {option('max_guesses')}"
        if 0 < len(self.game.answers) < len(self.game.secrets):
            fix = f"give {option('likely', True)} to plan for just the likely secrets, or {fix}"
        if self.exact:
            return f"no {subject} {wins} (proven); {fix}", True
        can_prove = not (self.has_free_guesses and self.game.hard)
        can_prove &= self.fixed <= 2 or bool(self.stem)
        wider = {option("effort", "high"): self.effort != "high", option("exact", True): can_prove}
        untried = " or ".join(name for name, helps in wider.items() if helps)
        return f"found no {subject} that {wins}; {fix}{untried and ', or try '}{untried}", False
