"""What a game is: its words, how they are spelled, and its rules."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import filterfalse
from typing import Literal

from wordsieve import _native
from wordsieve.support.errors import (
    WordsieveError,
    option,
    require_choice,
    require_count,
    require_kind,
)
from wordsieve.support.letters import Letters, normalise
from wordsieve.support.text import counted, quote, upper

RULES = ("counted", "positional")
LONGEST_GAME = _native.LONGEST_GAME


class Rules:
    """The part of a `Game` that its players are told. The arguments are those of `Game`."""

    def __init__(
        self,
        secrets: Iterable[str],
        *,
        guesses: Iterable[str] | Literal["any"],
        exclude: Iterable[str],
        letters: Letters,
        feedback: str,
        hard: bool,
        strict: bool,
        max_guesses: int | None,
        boards: int,
        name: str,
    ) -> None:
        require_choice("feedback", feedback, RULES)
        require_count("max_guesses", max_guesses, LONGEST_GAME)
        require_count("boards", boards, _native.MAX_BOARDS)
        if boards > 1 and (hard or strict):
            raise WordsieveError(
                f"{option('strict' if strict else 'hard', True)} cannot go with {option('boards')}"
                ", as the hints of two boards contradict each other; leave one out"
            )
        self.name = name
        self.boards = boards
        self.feedback = feedback
        self.hard = hard or strict
        self.strict = strict
        self.max_guesses = max_guesses
        self.letters = letters.checked()
        self.free = isinstance(guesses, str) and guesses == "any"
        """Whether any letters may be guessed."""

        given = self.letters.spell_all("secrets", secrets)
        further = self.letters.spell_all("guesses", () if self.free else guesses)
        excluded = self.letters.spell_all("exclude", exclude)
        self._by_tiles = further | given
        kept = sorted(filterfalse(excluded.__contains__, given))
        if given and not kept:
            raise WordsieveError(f"{option('exclude')} leaves no secret; exclude fewer")
        self.secrets = tuple(map(given.__getitem__, kept))
        self._excluded = frozenset(given[tiles] for tiles in excluded if tiles in given)

    @cached_property
    def length(self) -> int:
        return len(self.secrets[0])

    @cached_property
    def listed(self) -> frozenset[str]:
        """Every word on the game's lists."""
        return frozenset(self._by_tiles.values())

    @cached_property
    def guesses(self) -> frozenset[str] | None:
        """Every word that may be guessed, or None if any letters may."""
        return None if self.free else self.listed

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return frozenset("".join(self.listed))

    @cached_property
    def _by_looks(self) -> dict[str, str]:
        return {upper(normalise(word)): word for word in sorted(self.listed) if not word.isascii()}

    def word(self, text: str, argument: str = "guess") -> str:
        """The game's spelling of `text`, which need not be listed."""
        require_kind(argument, text, str, "a word")
        if word := self.find(text):
            return word
        if objection := self.letters.objection(text):
            raise WordsieveError(objection)
        word = self.letters.spell(text)
        if len(word) != self.length:
            raise WordsieveError(
                f"{quote(word)} has {counted(len(word), 'letter')}, "
                f"but the words of {self.name} have {self.length}"
            )
        return self.letters.tiles(word)

    def spelling(self, text: str) -> str:
        """The game's spelling of any `text`, word or not."""
        return self.find(text) or self.letters.tiles(self.letters.spell(text))

    def secret(self, text: str) -> str:
        """The game's spelling of `text`, which must be one of its secrets."""
        if (word := self.word(text, "secret")) not in self.secrets:
            raise WordsieveError(f"{quote(word)} is not a secret of {self.name}; choose another")
        return word

    def find(self, text: str) -> str | None:
        """The listed word that `text` stands for, if there is one."""
        if word := self._by_tiles.get(self.letters.tiles(self.letters.spell(text))):
            return word
        # Capitals can hide a difference, as KIZIL is "kızıl" in Turkish; and keyboards compose
        # what a list of symbols keeps apart, such as the jamo of a Korean syllable.
        exact = text.islower() and not self.letters.symbols
        return None if exact else self._by_looks.get(upper(normalise(text)))

    def _secrets_among(self, argument: str, words: Iterable[str]) -> frozenset[str]:
        """The secrets among `words`. If there are any words, one must be a secret, or excluded."""
        spelled = self.letters.spell_all(argument, words)
        listed = frozenset(filter(None, map(self._by_tiles.get, spelled)))
        found = listed.intersection(self.secrets)
        if spelled and not found and listed.isdisjoint(self._excluded):
            raise WordsieveError(f"none of {option(argument)} is a secret; give some that are")
        return found

    def _compile(self, units: Sequence[int], threads: int | None) -> _native.Game:
        """The engine's copy of the game, with these whole-number weights."""
        words = list(self._by_tiles.values())
        text = "".join(words)
        aliases = {} if text.isascii() else self.letters.aliases(text)
        mode = "strict" if self.strict else "hard" if self.hard else "normal"
        rules = self.feedback == "counted", mode
        guesses = None if self.free else words
        engine = _native.Game(
            self.secrets, guesses, rules, list(aliases.items()), list(units), threads or 0
        )
        most_boards = min(len(self.secrets), self.max_guesses or self.boards)
        if self.boards > most_boards:
            raise WordsieveError(
                f"each board needs a secret and a guess of its own, so {option('boards')} can be "
                f"at most {most_boards} here; ask for fewer"
            )
        return engine

    def _digest(self, units: Sequence[int]) -> str:
        """The fingerprint, with these whole-number weights. Its text must never change."""
        secrets = " ".join(sorted(self.secrets))
        guesses = "*" if self.guesses is None else " ".join(sorted(self.guesses))
        rules = f"{self.feedback} {int(self.hard) + int(self.strict)} {self.max_guesses or 0}"
        if len(set(map(self.letters.tile, self.alphabet))) < len(self.alphabet):
            rules += f" {self.letters.aliases(self.alphabet)}"
        if units:
            rules += f" {list(units)}"
        if self.boards > 1:
            rules += f" boards {self.boards}"
        return hashlib.sha256(f"{secrets}\n{guesses}\n{rules}".encode()).hexdigest()

    def describe(self) -> str:
        """The words and rules, in a line."""
        parts = [counted(len(self.secrets), "secret")]
        parts.append("any letters as guesses" if self.free else f"{len(self.listed):,} guesses")
        if self.feedback == "positional":
            parts.append("positional feedback")
        if self.hard:
            parts.append("strict mode" if self.strict else "hard mode")
        if self.boards > 1:
            parts.append(f"{self.boards} boards")
        if self.max_guesses:
            parts.append(f"limit {self.max_guesses}")
        return ", ".join(parts)
