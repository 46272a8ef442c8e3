"""`Game`: words, rules and beliefs together, under the names that the public interface has."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from typing import Any, Literal, Self

from wordsieve import _native
from wordsieve.game.beliefs import Beliefs
from wordsieve.game.boards import Boards
from wordsieve.game.engine import engine_for
from wordsieve.game.fingerprint import fingerprint_of
from wordsieve.game.given import pattern_of
from wordsieve.game.own_rule import Grade, OwnRule
from wordsieve.game.past import Past
from wordsieve.game.positions import Position
from wordsieve.game.rules import FEEDBACKS, OWN, TILE_FEEDBACKS, Rules
from wordsieve.game.vocabulary import Vocabulary
from wordsieve.support.errors import (
    WordsieveError,
    notify,
    option,
    require_choice,
    require_count,
    require_kind,
)
from wordsieve.support.files import AnyPath
from wordsieve.support.letters import Letters, Names
from wordsieve.support.text import counted, quote, split_words

MAX_THREADS = 1024


class Game:
    """Secrets, allowed guesses and rules, with our `beliefs`. Treat its attributes as read-only.

    `guesses` are further words that may be guessed, or "any" for any letters. `feedback` is
    "counted" (Wordle), "positional" (CodinGame), "pegs" (Mastermind), or a function of your own
    from a guess and a secret to some text. In `strict` mode, a harder `hard`, every guess must fit
    all the feedback so far. Every guess must keep the letters that are `given`, as in "m......".
    `threads` defaults to one for each core.

    With `symbols`, any character is a tile; with `fold_accents`, é is e, unless it is among
    `keep_letters`. `weights` say how likely each secret is. Secrets to `exclude` remain guesses.
    If only some secrets are expected `answers`, advice plans for those while any is left. Reports
    and messages call the game by its `name`. With several `boards`, each has a secret of its own,
    and `max_guesses` is the limit for all of them together.
    """

    def __init__(
        self,
        secrets: Iterable[str],
        *,
        guesses: Iterable[str] | Literal["any"] = (),
        feedback: str | Grade = "counted",
        hard: bool = False,
        max_guesses: int | None = None,
        threads: int | None = None,
        strict: bool = False,
        symbols: bool = False,
        fold_accents: bool = False,
        keep_letters: str = "",
        weights: Mapping[str, float] | None = None,
        exclude: Iterable[str] = (),
        answers: Iterable[str] = (),
        name: str = "this game",
        boards: int = 1,
        past: Past | None = None,
        given: str | None = None,
    ) -> None:
        require_kind("past", past, Past | None, "left out here, and given to Game.named('daily')")
        require_count("threads", threads, MAX_THREADS)
        self.name = name
        self.threads = threads
        if not callable(feedback):
            require_choice("feedback", feedback, FEEDBACKS)
        rule = OWN if callable(feedback) else feedback
        self._rules = Rules(rule, hard, strict, max_guesses, boards).checked()
        spelling = Names if rule == OWN else Letters
        letters = spelling(symbols, fold_accents, keep_letters).checked()
        _require_letters(rule, guesses, given)
        pattern = None if given is None else pattern_of(given, letters)
        self._words = Vocabulary(secrets, guesses, exclude, letters, pattern)
        expected = self._words.secrets_among("answers", answers)
        self.beliefs = Beliefs.about(self._words, weights, expected, past)
        self.own_rule = self._table_of(feedback) if callable(feedback) else None
        self.engine = engine_for(self._words, self._rules, self.own_rule, self.beliefs, threads)
        self._rules.require_enough(len(self.secrets))

    def _table_of(self, grade: Grade) -> OwnRule:
        if not self.secrets:
            raise WordsieveError("the list of secrets is empty; give at least one name")
        names = self._words.in_order()
        # In strict mode, each guess is graded as if it were the secret.
        return OwnRule.of(grade, names, names if self.strict else self.secrets)

    @classmethod
    def named(
        cls,
        name: str,
        *,
        hard: bool = False,
        max_guesses: int | None = None,
        threads: int | None = None,
        strict: bool = False,
        weights: Mapping[str, float] | None = None,
        exclude: Iterable[str] = (),
        boards: int = 1,
        past: AnyPath | None = None,
        date: datetime.date | str | None = None,
        given: str | None = None,
    ) -> Game:
        """A game that `docs/commands.md` lists, such as wordle, downloaded if need be.

        Its limit rises by one guess for each further board. In "daily", the answers that a
        `past` file, or "latest", lists before the `date` of the game are less likely.
        """
        from wordsieve.game.named import arguments  # Only a named game needs lists and files.

        require_count("boards", boards, _native.MAX_BOARDS)
        found = arguments(name, boards)
        if boards not in (1, found["boards"]):
            raise WordsieveError(
                f"{name} has {found['boards']} boards; leave out {option('boards')}"
            )
        if max_guesses is not None:
            found["max_guesses"] = max_guesses
        found["given"] = given
        if weights is not None:
            found["weights"] = weights
        if past is not None or date is not None:
            from wordsieve.game import daily

            daily.require_daily(name, past, weights is not None)
            found |= daily.beliefs(daily.read_past(past or "", date))
        return cls(**found, name=name, hard=hard, strict=strict, exclude=exclude, threads=threads)

    @property
    def feedback(self) -> str:
        """The name of its rule. That of a function is "own"."""
        return self._rules.feedback

    @property
    def has_tiles(self) -> bool:
        """Whether feedback gives each letter a colour."""
        return self.feedback in TILE_FEEDBACKS

    @property
    def win(self) -> str:
        """The feedback for a guess that is the secret."""
        return _native.WON if self.own_rule else "g" * self.length

    @property
    def given(self) -> str | None:
        return self._words.pattern

    @property
    def hard(self) -> bool:
        return self._rules.hard

    @property
    def strict(self) -> bool:
        return self._rules.strict

    @property
    def max_guesses(self) -> int | None:
        return self._rules.max_guesses

    @property
    def boards(self) -> int:
        return self._rules.boards

    @property
    def secrets(self) -> tuple[str, ...]:
        return self._words.secrets

    @property
    def letters(self) -> Letters:
        return self._words.letters

    @property
    def length(self) -> int:
        return self._words.length

    @property
    def free(self) -> bool:
        """Whether any letters may be guessed."""
        return self._words.free

    @property
    def listed(self) -> frozenset[str]:
        """Every word on the game's lists."""
        return self._words.listed

    @property
    def alphabet(self) -> frozenset[str]:
        return self._words.alphabet

    @property
    def guesses(self) -> frozenset[str] | None:
        """Every word that may be guessed, or None if any letters may."""
        return None if self.free else self.listed

    @property
    def weights(self) -> dict[str, float] | None:
        return self.beliefs.weights

    @cached_property
    def units(self) -> list[int]:
        return list(self.beliefs.units)

    @property
    def answers(self) -> frozenset[str]:
        return self.beliefs.answers

    @property
    def past(self) -> Past | None:
        return self.beliefs.past

    def find(self, text: str) -> str | None:
        """The listed word that `text` stands for, if there is one."""
        return self._words.find(text)

    def word(self, text: str, argument: str = "guess") -> str:
        """The game's spelling of `text`, which need not be listed."""
        require_kind(argument, text, str, "a word")
        if word := self.find(text):
            return word
        if objection := self.letters.objection(text):
            raise WordsieveError(objection)
        word = self.letters.spell(text)
        if self.own_rule:
            from difflib import get_close_matches

            close = get_close_matches(word, self.listed, 1)
            fix = f"did you mean {quote(close[0])}?" if close else "check its spelling"
            raise WordsieveError(f"{quote(word)} is not among the names of {self.name}; {fix}")
        if len(word) != self.length:
            raise WordsieveError(
                f"{quote(word)} has {counted(len(word), 'letter')}, "
                f"but the words of {self.name} have {self.length}"
            )
        return self.letters.tiles(word)

    def split(self, *texts: str) -> list[str]:
        """The words in some `texts`. Commas part them, and so do spaces unless they are names."""
        if self.own_rule:
            return [name.strip() for text in texts for name in text.split(",")]
        return split_words(texts)

    def spelling(self, text: str) -> str:
        """The game's spelling of any `text`, word or not."""
        return self.find(text) or self.letters.tiles(self.letters.spell(text))

    def secret(self, text: str) -> str:
        """The game's spelling of `text`, which must be one of its secrets."""
        if (word := self.word(text, "secret")) not in self.secrets:
            raise WordsieveError(f"{quote(word)} is not a secret of {self.name}; choose another")
        return word

    def grade(self, guess: str, secret: str) -> str:
        """The feedback for `guess`, as the letters g (green), y (yellow) and b (grey).

        Pegs are those letters, sorted. A rule of your own gives its text, or "won".
        """
        guess = self.word(guess, "guess")
        secret = self.word(secret, "secret")
        if self.own_rule:
            return self.own_rule(guess, secret)
        if self.alphabet.issuperset(secret):
            return self.engine.feedback(guess, secret)
        # The engine knows only our own letters, so such a secret needs a game of its own.
        alone = Game([secret], feedback=self.feedback, **self.letters._asdict())
        return alone.grade(guess, secret)

    def start(self) -> Position:
        """The position before the first guess."""
        if self.boards > 1:
            return Boards(self, (), _native.Boards(self.engine.start(), self.boards))
        return Position(self, (), self.engine.start())

    def replay(self, history: Iterable[tuple[str, str]]) -> Position:
        """The position after some guesses, each with its feedback."""
        position = self.start()
        for turn in history:
            position = position.after(*turn)
        return position

    @cached_property
    def coach(self) -> _native.Coach:
        """The engine's adviser and reviewer for this game."""
        start = self.engine.start()
        answers = list(self.answers)
        well_known = list(self.past.well_known) if self.past else []
        return _native.Coach(start, self.name, self.max_guesses, self.boards, answers, well_known)

    @cached_property
    def one_board(self) -> Game:
        """This game on a single board, with the same limit."""
        game = object.__new__(Game)
        vars(game).update(vars(self))
        game._rules = self._rules._replace(boards=1)
        for worked_out in "fingerprint", "coach":
            vars(game).pop(worked_out, None)
        return game

    def likely(self) -> Game:
        """This game with just the secrets that advice plans for. The others remain guesses."""
        unlikely = set(self.secrets).difference(self.one_board.coach.likely_secrets())
        if not self.answers:
            notify(f"every secret of {self.name} is likely, so none is left out")
        return self.replace(exclude=unlikely) if unlikely else self

    def replace(self, **changes: Any) -> Game:
        """This game with some of its arguments changed."""
        return Game(**self._arguments(changes))

    def _arguments(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """What makes this game again, but for some `changes`."""
        arguments: dict[str, Any] = {
            "name": self.name,
            "threads": self.threads,
            "secrets": self.secrets,
            "guesses": "any" if self.free else self.listed,
            "weights": self.weights,
            "answers": self.answers,
            "past": None if "weights" in changes else self.past,
            **self._rules._asdict(),
            **self.letters._asdict(),
            "feedback": self.own_rule or self.feedback,
            "given": self.given,
            **changes,
        }
        excluded = self._words.excluded
        if "secrets" in changes:
            secrets = list(changes["secrets"])
            arguments["secrets"] = secrets
            excluded = self._words.excluded_beside(secrets)
            if "answers" not in changes:
                arguments["answers"] = self.answers.intersection(map(self.find, secrets))
        if self.free and excluded:  # There is no list of guesses to keep them on.
            newly_excluded = self.letters.spell_all("exclude", changes.get("exclude", ()))
            arguments["secrets"] = [*arguments["secrets"], *excluded]
            arguments["exclude"] = [*newly_excluded.values(), *excluded]
        return arguments

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the words, rules and units: all that a search depends on."""
        return fingerprint_of(self._words, self._rules, self.own_rule, self.beliefs.units)

    def describe(self) -> str:
        """The words and rules, in a line."""
        phrases = self._words.phrases() + self._rules.phrases()
        if self.past:
            phrases.append(self.past.describe())
        elif self.weights:
            phrases.append("weighted")
        return ", ".join(phrases)

    def _key(self) -> tuple[object, ...]:
        """All that a search or advice depends on."""
        return self.fingerprint, self.answers

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self._key() == other._key())

    def __hash__(self) -> int:
        return hash((len(self.secrets), self.secrets[0]))

    def __reduce__(self) -> tuple[Callable[[], Game], tuple[()]]:
        return partial(Game, **self._arguments({})), ()

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Game: {self.describe()}>"


def _require_letters(rule: str, guesses: object, given: str | None) -> None:
    """Refuses what needs words of letters, under a rule whose words are names."""
    if rule == OWN and given is not None:
        raise WordsieveError(f"{option('given')} cannot go with a rule of your own; leave it out")
    if rule == OWN and isinstance(guesses, str) and guesses == "any":
        cause = f"{option('guesses', 'any')} cannot go with a rule of your own"
        raise WordsieveError(f"{cause}; give a list of guesses")
