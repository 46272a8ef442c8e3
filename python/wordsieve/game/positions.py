"""What can be read off a position: its candidates, and how guesses stand there."""

from functools import cached_property
from typing import NamedTuple, TypeAlias

from wordsieve import _native
from wordsieve.game.rules import Rules
from wordsieve.support import notebook
from wordsieve.support.errors import WordsieveError, require_count
from wordsieve.support.text import quote, upper

History: TypeAlias = tuple[tuple[str, str], ...]


class Ranked(NamedTuple):
    """A guess, and how it splits the candidates."""

    word: str
    score: float
    """The estimated cost for each candidate. Lower is better; it is for comparing only."""
    groups: int
    largest: int
    """The most candidates that it can leave."""
    can_win: bool


class Clues:
    """The part of a `Position` that needs only the rules. Its length counts the candidates."""

    def __init__(self, game: Rules, history: History, native: _native.Position) -> None:
        self.game = game
        self.history = history
        """Each guess so far, with its feedback."""
        self.engine = native

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The secrets still possible, in alphabetical order."""
        return tuple(self.engine.candidates())

    @property
    def won(self) -> bool:
        """Whether the last guess was all green."""
        return bool(self.history) and self.history[-1][1] == "g" * self.game.length

    @property
    def lost(self) -> bool:
        """Whether the turns have run out without a win."""
        return self.turns_left == 0 and not self.won

    @property
    def turns_left(self) -> int | None:
        """The guesses that the game's limit still allows, if it has one."""
        limit = self.game.max_guesses
        return None if limit is None else max(limit - len(self.history), 0)

    def objection(self, guess: str) -> str | None:
        """Why `guess` may not be played here, or None if it may."""
        word = self.game.word(guess)
        if breach := self.engine.breach(word):
            return f"{quote(word)} breaks {'strict' if self.game.strict else 'hard'} mode: {breach}"
        if self.game.guesses is not None and word not in self.game.guesses:
            return f"{quote(word)} is not among the guesses of {self.game.name}"
        return None

    def rank(self, top: int = 5) -> list[Ranked]:
        """The best guesses on one look ahead, by estimated cost. `advise` looks further."""
        require_count("top", top)
        return list(map(self.look, self.engine.rank((["cost"], False, _native.EVALUATIONS), top)))

    def look(self, word: str) -> Ranked:
        """How one word of the game splits the candidates."""
        sizes = {feedback: len(child) for feedback, child in self.engine.split(word)}
        score = 1 + self.engine.estimate(word) / _native.GUESS / len(self)
        return Ranked(word, score, len(sizes), max(sizes.values()), "g" * len(word) in sizes)

    def legal(self, guess: str) -> str:
        """The game's spelling of `guess`, which must be legal here."""
        if objection := self.objection(guess):
            raise WordsieveError(f"{objection}; choose another word")
        return self.game.word(guess)

    def require_candidates(self) -> None:
        if not len(self):
            raise WordsieveError(f"no word fits {self.moves()}; check the feedback")

    def moves(self) -> str:
        """The history as people type it."""
        return " ".join(f"{upper(guess)}={feedback.upper()}" for guess, feedback in self.history)

    def __len__(self) -> int:
        return len(self.engine)

    def __bool__(self) -> bool:
        return True  # Even with no candidates, it is a position.

    def _repr_html_(self) -> str:
        return notebook.position(self.history, self.candidates)

    def __repr__(self) -> str:
        return f"<Position {self.moves() or 'at the start'}: {len(self):,} left>"
