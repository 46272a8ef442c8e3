"""A strategy written out for every secret."""

from collections.abc import Iterable, Sequence

from wordsieve.errors import WordsieveError
from wordsieve.files import AnyPath, write_text
from wordsieve.game import Position
from wordsieve.tree import forms
from wordsieve.tree.score import Report


class Tree(Report):
    """The guesses for each secret, and their score. It is a strategy too."""

    def __init__(self, paths: Iterable[Sequence[str]], *, proven: bool = False) -> None:
        self.paths = dict(sorted((path[-1], tuple(path)) for path in paths))
        """For each secret, its guesses in order; the last is the secret."""
        self.proven = proven
        """Whether an exhaustive search showed that no tree is better."""
        super().__init__(map(len, self.paths.values()))

    @property
    def opener(self) -> str:
        return next(iter(self.paths.values()))[0]

    def save(self, path: AnyPath) -> None:
        """Writes a strategy file."""
        write_text(path, forms.write(self.paths.values()))

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {"opener": self.opener, "proven": self.proven}

    def __call__(self, position: Position) -> str:
        position.require_candidates()
        played = tuple(guess for guess, _ in position.history)
        path = self.paths.get(position.candidates[0], ())
        if path[: len(played)] != played or len(path) == len(played):
            raise WordsieveError(
                f"the tree has no guess for {position.moves() or 'this game'}; "
                "play it on the game it was made for, with its own opener"
            )
        return path[len(played)]
