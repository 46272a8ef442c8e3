"""The ways in which `solve` ends with no tree to return."""

from wordsieve.game import Position
from wordsieve.support.errors import WordsieveError
from wordsieve.tree import Tree
from wordsieve.tree.score import Report


class NoTreeError(Exception):
    """No tree was found within the limit on guesses."""

    def __init__(self, message: str, proven: bool = False) -> None:
        super().__init__(message)
        self.proven = proven
        """Whether an exhaustive search showed that there is none."""

    def report(self, root: Position) -> dict[str, object]:
        """What the command prints under `--json`: the score of a tree, with every game lost."""
        nothing = {"total": None, "opener": None, "proven": False, "impossible": self.proven}
        return Report([], len(root)).to_json() | nothing


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped `solve`."""

    def __init__(self, tree: Tree | None = None) -> None:
        super().__init__()
        self.tree = tree
        """The best complete tree by then, if there was one."""


class UncertifiedError(WordsieveError):
    """The proof was found, but its certificate could not be written."""

    def __init__(self, message: str, tree: Tree | None = None) -> None:
        super().__init__(message)
        self.tree = tree
