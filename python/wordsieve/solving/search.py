"""The engine's search, and what it can be asked."""

from functools import cached_property
from typing import NamedTuple, TypeAlias

from wordsieve import _native
from wordsieve.errors import WordsieveError, option, require_choice, require_count
from wordsieve.game import Position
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
    """Strings of the game's letters, by their numbers in alphabetical order."""
    after: History = ()
    """The turns from the search's root to where they are played."""
    keep: int = 1
    cutoff: Price | None = None


class Search:
    """One search from one position. Its `effort` is "exact" for a proof."""

    def __init__(self, root: Position, objective: str, effort: str, memory_mb: int) -> None:
        require_choice("objective", objective, OBJECTIVES)
        require_count("memory_mb", memory_mb)
        self.root, self.objective, self.effort, self.memory_mb = root, objective, effort, memory_mb
        self.game, self.exact = root.game, effort == "exact"
        if objective == "worst" and self.game.weights:
            raise WordsieveError(
                f"{option('objective', 'worst')} counts games, not their {option('weights')}; "
                "leave one of them out, or play a game that has no weights"
            )
        if self.exact and self.game.free and self.game.hard:
            raise WordsieveError(
                f"{option('exact', True)} cannot prove free guesses in hard mode, where a guess "
                f"that tells less may allow more; plan with {option('effort', 'high')} instead"
            )

    @classmethod
    def of(
        cls, root: Position, objective: str, effort: str, exact: bool, memory_mb: int
    ) -> "Search":
        require_choice("effort", effort, EFFORTS)
        return cls(root, objective, "exact" if exact else effort, memory_mb)

    @cached_property
    def engine(self) -> _native.Planner:
        """It keeps what it learns from call to call."""
        worst, turns = self.objective == "worst", self.root.turns_left
        return _native.Planner(
            self.root.engine, worst, turns, self.memory_mb * 2**20, _native.MAX_WORDS
        )

    def failure(self, subject: str) -> tuple[str, bool]:
        """Why there is no `subject`, such as a tree, and whether that is proven."""
        limit, cap = self.game.max_guesses or 0, _native.MAX_WORST_GUESSES
        if self.objective == "worst" and not 0 < limit <= cap + len(self.root.history):
            cause = f"within {cap} guesses, the most that the objective 'worst' handles"
            return f"found no {subject} {cause}; use the objective 'total'", False
        wins = f"wins every game within {counted(limit, 'guess', 'guesses')}"
        fix = f"raise {option('max_guesses')}"
        if self.exact:
            return f"no {subject} {wins} (proven); {fix}", True
        can_prove = not (self.game.free and self.game.hard)
        wider = {option("effort", "high"): self.effort != "high", option("exact", True): can_prove}
        untried = " or ".join(name for name, helps in wider.items() if helps)
        return f"found no {subject} that {wins}; {fix}{untried and ', or try '}{untried}", False
