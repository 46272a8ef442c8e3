"""A game, and a position in it."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Literal, NamedTuple

from wordsieve import _native
from wordsieve.lists import named
from wordsieve.messages import WordsieveError, counted, quote, require_choice, require_count
from wordsieve.spelling import normalise, normalise_all, require_letters, upper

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
        require_choice("feedback rule", feedback, RULES)
        require_count("the limit on guesses", max_guesses)
        require_count("the number of threads", threads, MAX_THREADS)
        self.secrets = normalise_all(secrets)
        self.feedback = feedback
        self.hard = hard
        self.max_guesses = max_guesses
        self.threads = threads
        self._others = None if guesses == "any" else normalise_all(guesses)
        self._native = _native.Game(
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
        require_choice("game", name, named.GAMES)
        recipe = named.GAMES[name]
        return cls(
            named.load(recipe.secrets),
            guesses=named.load(recipe.guesses) if recipe.guesses else "any",
            feedback=recipe.feedback,
            hard=hard,
            max_guesses=recipe.max_guesses if max_guesses is None else max_guesses,
            threads=threads,
        )

    @cached_property
    def guesses(self) -> frozenset[str] | None:
        """Every word that may be guessed, or None if any letters may."""
        return None if self._others is None else frozenset(self.secrets + self._others)

    def start(self) -> Position:
        """The position before the first guess."""
        return Position(self, (), self._native.start())

    def grade(self, guess: str, secret: str) -> str:
        """The feedback for `guess`, as the letters g (green), y (yellow) and b (grey)."""
        guess, secret = self._word(guess), self._word(secret)
        if self._letters.issuperset(secret):
            return self._native.feedback(guess, secret)
        return Game([secret], feedback=self.feedback).grade(guess, secret)

    def _word(self, text: str) -> str:
        """The game's spelling of `text`, which need not be listed."""
        word = normalise(text)
        require_letters(word)
        if len(word) != self.length:
            raise WordsieveError(
                f"{quote(word)} has {counted(len(word), 'letter')}, "
                f"but this game's words have {self.length}"
            )
        # Capitals can hide a difference: KIZIL is "kızıl" in Turkish.
        if not text.islower() and word not in self._listed:
            return self._by_capitals.get(upper(word), word)
        return word

    def _maker(self) -> partial[Game]:
        """Makes a game with the same rules and guesses from a list of secrets."""
        return partial(
            Game,
            guesses="any" if self.guesses is None else self.guesses,
            feedback=self.feedback,
            hard=self.hard,
            max_guesses=self.max_guesses,
            threads=self.threads,
        )

    @cached_property
    def _listed(self) -> frozenset[str]:
        return self.guesses or frozenset(self.secrets)

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset("".join(self._listed))

    @cached_property
    def _by_capitals(self) -> dict[str, str]:
        return {upper(word): word for word in sorted(self._listed) if not word.isascii()}

    @cached_property
    def _fingerprint(self) -> str:
        """A hash of the words and rules. Results files store it, so it must never change."""
        guesses = "*" if self.guesses is None else " ".join(sorted(self.guesses))
        rules = f"{self.feedback} {int(self.hard)} {self.max_guesses or 0}"
        return hashlib.sha256(f"{' '.join(self.secrets)}\n{guesses}\n{rules}".encode()).hexdigest()

    def __reduce__(self) -> tuple[Callable[..., Game], tuple[Iterable[str]]]:
        return self._maker(), (self.secrets,)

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
    """A game after some guesses. It never changes; get one from `Game.start`."""

    def __init__(
        self, game: Game, history: tuple[tuple[str, str], ...], native: _native.Position
    ) -> None:
        self.game = game
        self.history = history
        """Each guess so far, with its feedback."""
        self._native = native

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The secrets still possible, in alphabetical order."""
        return tuple(self._native.candidates())

    def after(self, guess: str, feedback: str) -> Position:
        """The position after any word, legal or not. Feedback that fits no secret leaves none."""
        turn = self.game._word(guess), feedback.lower().encode(errors="replace").decode()
        return Position(self.game, (*self.history, turn), self._native.after(*turn))

    def split(self, guess: str) -> dict[str, Position]:
        """For each feedback that `guess` can draw, the position that follows."""
        word = self.game._word(guess)
        return {
            feedback: Position(self.game, (*self.history, (word, feedback)), child)
            for feedback, child in self._native.split(word)
        }

    def objection(self, guess: str) -> str | None:
        """Why `guess` may not be played here, or None if it may."""
        word = self.game._word(guess)
        if breach := self._native.breach(word):
            return f"{quote(word)} breaks hard mode: {breach}"
        if self.game.guesses is not None and word not in self.game.guesses:
            return f"{quote(word)} is not among this game's guesses"
        return None

    def rank(self, top: int = 5) -> list[Ranked]:
        """The best guesses on one look ahead, by estimated cost. `advise` looks further."""
        require_count("top", top)
        return list(map(self._look, self._native.rank((["cost"], False, EVALUATIONS), top)))

    def _look(self, word: str) -> Ranked:
        sizes = {feedback: len(child) for feedback, child in self._native.split(word)}
        score = 1 + self._native.estimate(word) / _native.GUESS / len(self._native)
        return Ranked(word, score, len(sizes), max(sizes.values()), "g" * len(word) in sizes)

    def _legal(self, guess: str) -> str:
        """The game's spelling of `guess`, which must be legal here."""
        if objection := self.objection(guess):
            raise WordsieveError(f"{objection}; choose another word")
        return self.game._word(guess)

    def _require_candidates(self) -> None:
        if not len(self._native):
            raise WordsieveError(f"no word fits {self._moves()}; check the feedback")

    def _moves(self) -> str:
        return " ".join(f"{upper(guess)}={feedback.upper()}" for guess, feedback in self.history)

    def __repr__(self) -> str:
        return f"<Position {self._moves() or 'at the start'}: {len(self._native):,} left>"
