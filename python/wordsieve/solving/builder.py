"""Asking the engine for a tree, and reading off the best that it has."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsieve.solving.keeping import keep
from wordsieve.solving.runner import Shares
from wordsieve.solving.search import Search
from wordsieve.support.errors import Progress, notify, option
from wordsieve.support.text import upper
from wordsieve.tree import Tree

# When a few games make a plan a turn longer, it may spend one guess in this many to be rid of them.
STRAGGLERS_ONE_IN = 10_000


class TreeBuilder:
    """The trees of one `search` that begin with the `fixed` guesses."""

    def __init__(self, search: Search, fixed: list[str], progress: Progress | None) -> None:
        self.search = search
        self.fixed = fixed
        self.progress = progress
        self.played = [guess for guess, _ in search.root.history]
        self.shares = Shares()

    def run(
        self, effort: str, opening: Sequence[str] = (), then: Sequence[tuple[str, str]] = ()
    ) -> None:
        """Searches for a tree. An `opening` takes the place of the fixed guesses, and `then` has
        the guess that follows it for the group of each of some secrets."""
        self.search.engine.plan(opening or self.fixed, then, effort, self._tick)

    def tree(self, proven: bool) -> Tree | None:
        """The engine's best tree so far, with the turns that were played before it."""
        found = self.search.engine.tree(self.fixed)
        if not found:
            return None
        paths = [[*self.played, *path] for path in found]
        tree = Tree(paths, proven=proven, played=len(self.played), fixed=len(self.fixed))
        tree.weigh(((path[-1], len(path)) for path in paths), self.search.game.weights)
        tree.read, tree.computed = self.shares
        return tree

    def without_stragglers(self, tree: Tree) -> Tree:
        """The planned `tree`, or one that is a turn shorter if that costs next to nothing."""
        keep(tree)
        allowance = tree.total // STRAGGLERS_ONE_IN
        self.search.engine.drop_stragglers(self.fixed, self.search.effort, allowance, self._tick)
        longest = len(tree.histogram)
        leader = self._leader()
        if leader is None or leader.longest == longest:
            return tree
        shorter = self.tree(proven=False) or tree
        if shorter.total > tree.total:
            notify(
                f"this tree was chosen because it needs at most {longest - 1} guesses; "
                f"{option('max_guesses', longest)} gives one with a lower total, {tree.total:,}"
            )
        return shorter

    def _leader(self) -> "_Leader | None":
        found = self.search.engine.leader()
        if found is None:
            return None
        opener, total, longest = found
        played = len(self.played)
        return _Leader(opener, total + played * len(self.search.root), longest + played)

    def _tick(self, done: int, total: int) -> None:
        if self.progress:
            self.progress(done, total, self._describe())

    def _describe(self) -> str:
        leader = self._leader()
        if leader is None:
            return "no tree yet"
        return f"best so far {upper(leader.opener)} {leader.total:,}, longest {leader.longest}"


class _Leader(NamedTuple):
    """The best tree so far. Its figures count the turns that were played before it."""

    opener: str
    total: int
    longest: int
