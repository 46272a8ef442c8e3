"""`verify`: replaying a strategy file on a game, and scoring it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple, cast

from wordsieve.game import Game, Position, position_of, require_game
from wordsieve.support.errors import Progress, WordsieveError, require_kind
from wordsieve.support.files import AnyPath, label
from wordsieve.support.text import counted, listing, quote
from wordsieve.tree import Tree
from wordsieve.tree import certificate as certificates
from wordsieve.tree.certificate_file import RefusedError
from wordsieve.tree.forms import Entries, read
from wordsieve.tree.plain_rules import LineChecker
from wordsieve.tree.score import Report


class Problem(NamedTuple):
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


@dataclass(init=False, repr=False, eq=False, kw_only=True)
class Verdict(Report):
    """The score of a file's sound lines. Each faulty line and missing secret is a failure."""

    problems: list[Problem]
    optimal: bool | None = None
    """Whether a certificate shows that no tree is better; None if none was given."""
    lower_bound: int | float | list[int] | None = None
    """What it shows that no tree goes under: a total, a weighted mean, or a histogram."""
    impossible: bool = False
    """Whether it shows that no tree wins every game within the limit."""
    opening: tuple[str, ...] = ()
    """The guesses that it takes as fixed. It says nothing of trees that open otherwise."""
    objective: str = "total"
    """What its bound is on: "total" or "worst"."""
    refusal: str | None = None
    """Why it was not accepted, if it was not."""

    def __init__(self, paths: list[list[str]], problems: list[Problem], failures: int) -> None:
        super().__init__(map(len, paths), failures)
        self.problems = problems
        self._paths = paths

    def tree(self, source: Tree | AnyPath) -> Tree:
        """The tree that was replayed from `source`, which must have passed."""
        if self.problems:
            raise WordsieveError(
                f"{describe(source)} is not a strategy for this game ({self.problems[0]}); "
                "give the game that it was made for, or verify it to see every fault"
            )
        return Tree(self._paths)

    def to_json(self) -> dict[str, object]:
        found = super().to_json() | {"problems": [problem._asdict() for problem in self.problems]}
        if self.optimal is None:  # No certificate was given.
            return found
        names = "lower_bound", "optimal", "impossible", "opening", "objective", "refusal"
        return found | {name: getattr(self, name) for name in names}


def verify(
    game: Game | Position,
    tree: Tree | AnyPath | None = None,
    *,
    certificate: AnyPath | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """Replays a tree or a strategy file on every secret of a game, or of a position in it.

    A `certificate` that `solve` wrote is checked too, and may show that the tree is `optimal`.
    It can be checked with no tree.
    """
    if tree is None and certificate is not None:
        verdict = Verdict([], [], 0)
    elif isinstance(game, Position):
        verdict = replay(position_of(game).game, read_entries(tree, game.game), game.history)
    else:
        require_game(game)
        verdict = replay(game, read_entries(tree, game))
    if certificate is None:
        return verdict
    verdict.optimal = False
    try:
        result = certificates.check(position_of(game), certificate, verdict._paths, progress)
    except RefusedError as refusal:
        verdict.refusal = str(refusal)
        return verdict
    verdict.lower_bound = result.as_score()
    verdict.impossible = result.bound is None
    verdict.opening = tuple(result.opening)
    verdict.objective = "worst" if result.base else "total"
    if tree is not None and not verdict.problems:
        verdict.optimal = result.cost(verdict._paths) == result.bound
    return verdict


def describe(source: Tree | AnyPath) -> str:
    return "the tree" if isinstance(source, Tree) else label(source)


def read_entries(source: Tree | AnyPath | None, game: Game | None = None) -> Entries:
    if isinstance(source, Tree):
        return dict(enumerate(map(list, source.paths.values()), 1))
    require_kind("tree", source, str | os.PathLike, "a Tree or the path of a strategy file")
    return read(cast(AnyPath, source), has_names=bool(game and game.own_rule))


def replay(game: Game, entries: Entries, played: Sequence[tuple[str, str]] = ()) -> Verdict:
    checker = LineChecker(game, played)
    paths = []
    problems = []
    spelling = cache(partial(_spelling, game))
    for number, row in entries.items():
        guesses = list(map(spelling, row))
        if fault := next(checker.faults(number, guesses), None):
            problems.append(Problem(number, fault))
        else:
            paths.append(guesses)
    missing = [secret for secret in sorted(checker.secrets) if secret not in checker.line_of]
    failures = len(problems) + len(missing)
    if missing:
        names = listing(map(quote, missing[:10]), len(missing))
        problems.append(Problem(None, f"{counted(len(missing), 'secret')} missing: {names}"))
    verdict = Verdict(paths, problems, failures)
    verdict.weigh(((path[-1], len(path)) for path in paths), game.weights)
    return verdict


def _spelling(game: Game, text: str) -> str:
    try:
        return game.word(text)
    except WordsieveError:
        return game.letters.spell(text)
