"""A strategy written out for every secret."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordsieve.game import Game, Position
from wordsieve.support.errors import WordsieveError
from wordsieve.support.fields import properties_as_fields
from wordsieve.support.files import AnyPath, write_text
from wordsieve.tree import forms
from wordsieve.tree.score import Report


@dataclass(init=False, repr=False, eq=False, kw_only=True)
@properties_as_fields
class Tree(Report):
    """The guesses for each secret, and their score. It is a strategy too."""

    paths: dict[str, tuple[str, ...]]
    """For each secret, its guesses in order; the last is the secret."""
    proven: bool
    """Whether an exhaustive search showed that no tree with those guesses is better."""
    played: int = 0
    """How many guesses of each path were played before the tree was planned."""
    fixed: int = 0
    """How many guesses after those were fixed, not chosen."""
    read: int | None = None
    """With a results file, how many guesses were settled by its lines."""
    computed: int | None = None
    """And how many were worked out in this run."""

    def __init__(
        self,
        paths: Iterable[Sequence[str]],
        *,
        proven: bool = False,
        played: int = 0,
        fixed: int = 0,
    ) -> None:
        self.played = played
        self.fixed = fixed
        self.paths = dict(sorted((path[-1], tuple(path)) for path in paths))
        self.proven = proven
        super().__init__(map(len, self.paths.values()))

    @property
    def opener(self) -> str:
        """The first guess that was not already played."""
        return next(iter(self.paths.values()))[self.played]

    @property
    def opener_fixed(self) -> bool:
        return self.fixed > 0

    def cheat_sheet(self, game: Game) -> dict[str, str]:
        """For each feedback to the opener, the next guess. After several fixed guesses, the key
        is the feedback to each, with spaces between."""
        turn = self.played + max(self.fixed, 1)
        sheet = {}
        for secret, path in self.paths.items():
            if len(path) > turn:
                seen = [game.grade(guess, secret) for guess in path[self.played : turn]]
                sheet[" ".join(seen)] = path[turn]
        # Grey comes first, then yellow, then green.
        return dict(sorted(sheet.items(), key=lambda item: item[0].replace("g", "z")))

    def save(self, path: AnyPath) -> None:
        """Writes a strategy file."""
        write_text(path, forms.write(self.paths.values()))

    def to_json(self) -> dict[str, object]:
        names = ["opener", "proven", "opener_fixed"]
        if self.read is not None:
            names += ["read", "computed"]
        return super().to_json() | {name: getattr(self, name) for name in names}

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
