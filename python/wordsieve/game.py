"""A game, and a position in it."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple

from wordsieve import _native
from wordsieve.errors import WordsieveError, require_choice, require_count
from wordsieve.letters import normalise, normalise_all, require_letters, upper
from wordsieve.text import counted, quote

RULES = ("counted", "positional")
MAX_THREADS = 1024
# Whatever the limit, a game this long is going in circles: even guessing candidates at random
# needs no more guesses than the alphabet has letters.
LONGEST_GAME = 300

# The free guesses scored at a position: enough that more gain next to nothing.
EVALUATIONS = 12_000


class Game:
    """Secrets, allowed guesses and rules. Treat its attributes as read-only.

    `guesses` are further words that may be guessed, or "any" for any letters. `feedback` is
    "counted" (Wordle) or "positional" (CodinGame). `threads` defaults to one for each core.
    """

    def __init__(
        self,
        secrets: Iterable[str],
        *,
        guesses: Iterable[str] | Literal["any"] = (),
        feedback: str = "counted",
        hard: bool = False,
        max_guesses: int | None = None,
        threads: int | None = None,
    ) -> None:
        require_choice("feedback", feedback, RULES)
        require_count("max_guesses", max_guesses)
        require_count("threads", threads, MAX_THREADS)
        self.secrets = normalise_all(secrets)
        self.feedback = feedback
        self.hard = hard
        self.max_guesses = max_guesses
        self.threads = threads
        self._others = None if guesses == "any" else normalise_all(guesses)
        self.engine = _native.Game(
            self.secrets, self._others, feedback == "counted", hard, threads or 0
        )
        self.length = len(self.secrets[0])

    @classmethod
    def named(
        cls,
        name: str,
        *,
        hard: bool = False,
        max_guesses: int | None = None,
        threads: int | None = None,
    ) -> Game:
        """One of english6, english5, codingame, golf, wordle and nyt, downloaded if need be."""
        from wordsieve.lists.named import arguments  # Only a named game needs lists and files.

        limit: dict[str, Any] = {} if max_guesses is None else {"max_guesses": max_guesses}
        return cls(**arguments(name) | limit, hard=hard, threads=threads)

    @cached_property
    def guesses(self) -> frozenset[str] | None:
        """Every word that may be guessed, or None if any letters may."""
        return None if self._others is None else frozenset(self.secrets + self._others)

    def start(self) -> Position:
        """The position before the first guess."""
        return Position(self, (), self.engine.start())

    def replay(self, history: Iterable[tuple[str, str]]) -> Position:
        """The position after some guesses, each with its feedback."""
        position = self.start()
        for turn in history:
            position = position.after(*turn)
        return position

    def grade(self, guess: str, secret: str) -> str:
        """The feedback for `guess`, as the letters g (green), y (yellow) and b (grey)."""
        guess, secret = self.word(guess), self.word(secret)
        if self._letters.issuperset(secret):
            return self.engine.feedback(guess, secret)
        return Game([secret], feedback=self.feedback).grade(guess, secret)

    def word(self, text: str) -> str:
        """The game's spelling of `text`, which need not be listed."""
        word = normalise(text)
        require_letters(word)
        if len(word) != self.length:
            raise WordsieveError(
                f"{quote(word)} has {counted(len(word), 'letter')}, "
                f"but this game's words have {self.length}"
            )
        # Capitals can hide a difference: KIZIL is "kızıl" in Turkish.
        if not text.islower() and word not in self.listed:
            return self._by_capitals.get(upper(word), word)
        return word

    def replace(self, **changes: Any) -> Game:
        """This game with some of its arguments changed."""
        return Game(**self._arguments() | changes)

    def _arguments(self) -> dict[str, Any]:
        names = "secrets", "feedback", "hard", "max_guesses", "threads"
        return {name: getattr(self, name) for name in names} | {"guesses": self.guesses or "any"}

    @cached_property
    def listed(self) -> frozenset[str]:
        """Every word on the game's lists."""
        return self.guesses or frozenset(self.secrets)

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset("".join(self.listed))

    @cached_property
    def _by_capitals(self) -> dict[str, str]:
        return {upper(word): word for word in sorted(self.listed) if not word.isascii()}

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the words and rules. Results files store it, so it must never change."""
        guesses = "*" if self.guesses is None else " ".join(sorted(self.guesses))
        rules = f"{self.feedback} {int(self.hard)} {self.max_guesses or 0}"
        return hashlib.sha256(f"{' '.join(self.secrets)}\n{guesses}\n{rules}".encode()).hexdigest()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self.fingerprint == other.fingerprint)

    def __hash__(self) -> int:
        return hash((len(self.secrets), self.secrets[0]))

    def __reduce__(self) -> tuple[Callable[[], Game], tuple[()]]:
        return partial(Game, **self._arguments()), ()

    def __repr__(self) -> str:
        guesses = "any" if self.guesses is None else f"{len(self.guesses):,}"
        rules = f"{self.feedback} feedback" + ", hard mode" * self.hard
        return f"<Game: {counted(len(self.secrets), 'secret')}, {guesses} guesses, {rules}>"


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

    def __init__(
        self, game: Game, history: tuple[tuple[str, str], ...], native: _native.Position
    ) -> None:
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

    def after(self, guess: str, feedback: str) -> Position:
        """The position after any word, legal or not. Feedback that fits no secret leaves none."""
        turn = self.game.word(guess), feedback.lower().encode(errors="replace").decode()
        return Position(self.game, (*self.history, turn), self.engine.after(*turn))

    def split(self, guess: str) -> dict[str, Position]:
        """For each feedback that `guess` can draw, the position that follows."""
        word = self.game.word(guess)
        return {
            feedback: Position(self.game, (*self.history, (word, feedback)), child)
            for feedback, child in self.engine.split(word)
        }

    def objection(self, guess: str) -> str | None:
        """Why `guess` may not be played here, or None if it may."""
        word = self.game.word(guess)
        if breach := self.engine.breach(word):
            return f"{quote(word)} breaks hard mode: {breach}"
        if self.game.guesses is not None and word not in self.game.guesses:
            return f"{quote(word)} is not among this game's guesses"
        return None

    def rank(self, top: int = 5) -> list[Ranked]:
        """The best guesses on one look ahead, by estimated cost. `advise` looks further."""
        require_count("top", top)
        return list(map(self.look, self.engine.rank((["cost"], False, EVALUATIONS), top)))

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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and (self.history, self.game) == (
            other.history,
            other.game,
        )

    def __hash__(self) -> int:
        return hash((self.history, self.game))

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        return Game.replay, (self.game, self.history)

    def __repr__(self) -> str:
        return f"<Position {self.moves() or 'at the start'}: {len(self):,} left>"
