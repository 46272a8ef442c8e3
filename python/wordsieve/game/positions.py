"""A game after some guesses: its candidates, how guesses stand there, and the moves from it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias

from wordsieve import _native
from wordsieve.game.given import keeps
from wordsieve.game.rules import require_one_board
from wordsieve.support import notebook
from wordsieve.support.errors import WordsieveError, require_count, require_kind
from wordsieve.support.text import encodable, quote, upper

if TYPE_CHECKING:
    from wordsieve.game.game import Game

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


class Position:
    """A game after some guesses; get one from `Game.start`.

    It is a value: it never changes, and equals any other with the same game and history. Its
    length is the number of candidates.
    """

    def __init__(self, game: Game, history: History, native: _native.Position) -> None:
        self.game = game
        self.history = history
        """Each guess so far, with its feedback."""
        self.engine = native

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The secrets still possible, in alphabetical order."""
        return tuple(self.engine.candidates())

    @cached_property
    def chances(self) -> dict[str, float]:
        """Each candidate's chance of being the secret, the likeliest first."""
        return self.game.beliefs.chances(self.candidates)

    @property
    def boards(self) -> tuple[Position, ...]:
        """The position on each board."""
        return (self,)

    @property
    def won(self) -> bool:
        """Whether the last guess was the secret."""
        return bool(self.history) and self.history[-1][1] == self.game.win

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
            mode = "strict" if self.game.strict else "hard"
            return f"{quote(word)} breaks {mode} mode: {breach}"
        if self.game.given and not keeps(self.game.letters.tiles(word), self.game.given):
            return f"{quote(word)} does not keep the given letters, {upper(self.game.given)}"
        if self.game.guesses is not None and word not in self.game.guesses:
            return f"{quote(word)} is not among the guesses of {self.game.name}"
        return None

    def legal(self, guess: str) -> str:
        """The game's spelling of `guess`, which must be legal here."""
        if objection := self.objection(guess):
            raise WordsieveError(f"{objection}; choose another word")
        return self.game.word(guess)

    def require_candidates(self) -> None:
        if not len(self):
            raise WordsieveError(f"no word fits {self.moves()}; check the feedback")

    def rank(self, top: int = 5) -> list[Ranked]:
        """The best guesses on one look ahead, by estimated cost. `advise` looks further."""
        require_count("top", top)
        by_cost = ["cost"], False, _native.EVALUATIONS
        return [self.look(word) for word in self.engine.rank(by_cost, top)]

    def look(self, word: str) -> Ranked:
        """How one word of the game splits the candidates."""
        sizes = {feedback: len(child) for feedback, child in self.engine.split(word)}
        score = 1 + self.engine.estimate(word) / _native.GUESS / len(self)
        return Ranked(word, score, len(sizes), max(sizes.values()), self.game.win in sizes)

    def after(self, guess: str, feedback: str) -> Position:
        """The position after any word, legal or not. Feedback that fits no secret leaves none."""
        require_kind("feedback", feedback, str, "text of the letters g, y and b")
        word = self.game.word(guess)
        typed = feedback.strip() if self.game.own_rule else feedback.lower()
        turn = word, self.game.engine.spell_feedback(word, encodable(typed))
        return Position(self.game, (*self.history, turn), self.engine.after(*turn))

    def play(self, guess: str, secret: str) -> Position:
        """The position after a move against `secret`. Refuses what the rules do not allow."""
        require_turn(self)
        word = self.legal(guess)
        if (answer := self.game.secret(secret)) not in self.candidates:
            raise WordsieveError(f"{quote(answer)} does not fit {self.moves()}; check the secret")
        return self.after(word, self.game.grade(word, answer))

    def given_away(self, guess: str) -> float:
        """The guesses that a move costs on average against best play, by an exhaustive search.

        A lost game counts as ten more, as in a review.
        """
        require_one_board(self.game.name, self.game.boards)
        require_turn(self)
        return self.game.coach.given_away(list(self.history), self.legal(guess))

    def split(self, guess: str) -> dict[str, Position]:
        """For each feedback that `guess` can draw, the position that follows."""
        word = self.game.word(guess)
        return {
            feedback: Position(self.game, (*self.history, (word, feedback)), child)
            for feedback, child in self.engine.split(word)
        }

    def frontier(self, guesses: Iterable[str]) -> list[Position]:
        """Every position that is not yet won after playing all of `guesses`."""
        positions = [self]
        for guess in guesses:
            positions = [
                child for one in positions for child in one.split(guess).values() if not child.won
            ]
        return positions

    def moves(self) -> str:
        """The history as people type it."""
        if self.game.own_rule:
            return ", ".join(f"{guess}={feedback}" for guess, feedback in self.history)
        return " ".join(f"{upper(guess)}={feedback.upper()}" for guess, feedback in self.history)

    def __len__(self) -> int:
        return len(self.engine)

    def __bool__(self) -> bool:
        return True  # Even with no candidates, it is a position.

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return False
        return self.history == other.history and self.game == other.game

    def __hash__(self) -> int:
        return hash((self.history, self.game))

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        return type(self.game).replay, (self.game, self.history)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _repr_html_(self) -> str:
        return notebook.position(self.history, self.candidates, self.game.has_tiles)

    def __repr__(self) -> str:
        return f"<Position {self.moves() or 'at the start'}: {len(self):,} left>"


def require_turn(position: Position) -> None:
    """Refuses a position in which no guess is left to play."""
    if position.won or position.lost:
        ending = "won" if position.won else "lost"
        raise WordsieveError(f"the game is {ending}; start a new one")
