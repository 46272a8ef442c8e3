"""Checking a strategy file.

A checker that shared the search's mistakes would be worthless, so the rules are written again
here, as plainly as can be, and nothing in this file calls the search.
"""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple, cast

from wordsieve.game import Game, Position, position_of, require_game
from wordsieve.support.errors import Progress, WordsieveError, require_kind
from wordsieve.support.files import AnyPath, label
from wordsieve.support.text import counted, listing, quote
from wordsieve.tree import Tree
from wordsieve.tree import certificate as certificates
from wordsieve.tree.forms import Entries, read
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
        names = "lower_bound", "optimal", "impossible", "opening", "objective", "refusal"
        return found | {name: getattr(self, name) for name in names if self.optimal is not None}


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
        verdict = replay(position_of(game).game, read_entries(tree), game.history)
    else:
        require_game(game)
        verdict = replay(game, read_entries(tree))
    if certificate is None:
        return verdict
    verdict.optimal = False
    try:
        result = certificates.check(position_of(game), certificate, verdict._paths, progress)
    except certificates.RefusedError as refusal:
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


def read_entries(source: Tree | AnyPath | None) -> Entries:
    if isinstance(source, Tree):
        return dict(enumerate(map(list, source.paths.values()), 1))
    require_kind("tree", source, str | os.PathLike, "a Tree or the path of a strategy file")
    return read(cast(AnyPath, source))


def replay(game: Game, entries: Entries, played: Sequence[tuple[str, str]] = ()) -> Verdict:
    checker, paths, problems = _Checker(game, played), [], []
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


class _Checker:
    """Checks lines against the rules and against the lines before them."""

    def __init__(self, game: Game, played: Sequence[tuple[str, str]]) -> None:
        self.game, self.given = game, [guess for guess, _ in played]
        self.secrets = {
            word for word in game.secrets if all(self.grade(g, word) == f for g, f in played)
        }
        self.line_of: dict[str, int] = {}
        # For the position after each (line, turn, feedback), the first line that reaches it.
        self.played: dict[tuple[int, int, str], tuple[str, int]] = {}

    def grade(self, guess: str, secret: str) -> str:
        tiles = self.game.letters.tiles
        return _feedback(tiles(guess), tiles(secret), self.game.feedback)

    def faults(self, number: int, guesses: list[str]) -> Iterator[str]:
        """What is wrong with a line. Only the first fault is meaningful."""
        game, secret = self.game, guesses[-1]
        if secret not in self.secrets:
            which = (
                "does not fit the turns played" if self.given else f"is not a secret of {game.name}"
            )
            yield f"it ends in {quote(secret)}, which {which}"
        if guesses[: len(self.given)] != self.given:
            yield f"it does not begin with the guesses played, {','.join(self.given)}"
        if self.line_of.setdefault(secret, number) != number:
            yield f"the secret {quote(secret)} is repeated from line {self.line_of[secret]}"
        if secret in guesses[:-1]:
            yield f"it goes on after {quote(secret)} has won"
        if game.max_guesses and len(guesses) > game.max_guesses:
            yield f"it takes {len(guesses)} guesses, but the limit is {game.max_guesses}"
        history: list[tuple[str, str]] = []
        position, tiles = (0, 0, ""), game.letters.tiles
        for guess in guesses:
            if len(guess) != game.length or not game.letters.is_word(guess):
                yield f"illegal guess {quote(guess)}: {game.name} needs {game.length} letters"
            is_ours = len(history) >= len(self.given)  # Any word is taken as played.
            if is_ours and game.guesses is not None and guess not in game.guesses:
                yield f"illegal guess {quote(guess)}: it is not among the guesses of {game.name}"
            for earlier, feedback in history if game.hard and is_ours else ():
                if game.strict and self.grade(earlier, guess) != feedback:
                    yield f"{quote(guess)} breaks strict mode: it does not fit {earlier}={feedback}"
                if not _obeys(tiles(guess), tiles(earlier), feedback, game.feedback):
                    yield f"{quote(guess)} breaks hard mode after {earlier}={feedback}"
            other, line = self.played.setdefault(position, (guess, number))
            if other != guess:
                yield f"it plays {quote(guess)} where line {line} plays {quote(other)}"
            history.append((guess, self.grade(guess, secret)))
            position = line, len(history), history[-1][1]


def _feedback(guess: str, secret: str, rule: str) -> str:
    pairs = list(zip(guess, secret, strict=True))
    spare = [actual for letter, actual in pairs if letter != actual]
    colours = ""
    for letter, actual in pairs:
        if letter == actual:
            colours += "g"
        elif rule == "positional":
            colours += "y" if letter in secret else "b"
        elif letter in spare:
            colours += "y"
            spare.remove(letter)
        else:
            colours += "b"
    return colours


def _obeys(guess: str, earlier: str, feedback: str, rule: str) -> bool:
    """Whether `guess` keeps the greens of an earlier turn, and uses all that it revealed."""
    tiles = list(zip(earlier, feedback, guess, strict=True))
    if any(colour == "g" and letter != now for letter, colour, now in tiles):
        return False
    revealed = [letter for letter, colour, _ in tiles if colour != "b"]
    # A positional yellow shows that the letter is there, not how often.
    return Counter(revealed if rule == "counted" else set(revealed)) <= Counter(guess)
