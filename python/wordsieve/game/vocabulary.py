"""The words of a game, and how it spells them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import filterfalse
from typing import Literal

from wordsieve.game.given import keeping
from wordsieve.support.errors import WordsieveError, option
from wordsieve.support.letters import Letters, Names, normalise
from wordsieve.support.text import counted, upper


class Vocabulary:
    """The secrets, and all that may be guessed. It never changes."""

    def __init__(
        self,
        secrets: Iterable[str],
        guesses: Iterable[str] | Literal["any"],
        exclude: Iterable[str],
        letters: Letters,
        pattern: str | None,
    ) -> None:
        self.letters = letters
        self.pattern = pattern
        """The letters that are given, if any."""
        self.free = isinstance(guesses, str) and guesses == "any"

        given = letters.spell_all("secrets", secrets)
        further = letters.spell_all("guesses", () if self.free else guesses)
        if pattern is not None:
            _require_some_keep(given, pattern, self.free)
            given = keeping(given, pattern)
            further = keeping(further, pattern)
        excluded = letters.spell_all("exclude", exclude)
        kept = sorted(filterfalse(excluded.__contains__, given))
        if given and not kept:
            raise WordsieveError(f"{option('exclude')} leaves no secret; exclude fewer")

        self.secrets = tuple(map(given.__getitem__, kept))
        self.excluded = frozenset(given[tiles] for tiles in excluded if tiles in given)
        """The words that were given as secrets, and are now only guesses."""
        self.by_tiles = further | given
        """Every listed word, under the tiles that it is graded by."""

    @property
    def are_names(self) -> bool:
        return isinstance(self.letters, Names)

    @cached_property
    def length(self) -> int:
        """It is zero for names, which may have any length."""
        return 0 if self.are_names else len(self.secrets[0])

    def in_order(self) -> list[str]:
        """Every listed word, in the order of its tiles."""
        return [self.by_tiles[tiles] for tiles in sorted(self.by_tiles)]

    @cached_property
    def listed(self) -> frozenset[str]:
        """Every word on the game's lists."""
        return frozenset(self.by_tiles.values())

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return frozenset("".join(self.listed))

    @cached_property
    def _by_looks(self) -> dict[str, str]:
        return {upper(normalise(word)): word for word in sorted(self.listed) if not word.isascii()}

    def find(self, text: str) -> str | None:
        """The listed word that `text` stands for, if there is one."""
        if word := self.by_tiles.get(self.letters.tiles(self.letters.spell(text))):
            return word
        # Capitals can hide a difference, as KIZIL is "kızıl" in Turkish; and keyboards compose
        # what a list of symbols keeps apart, such as the jamo of a Korean syllable.
        exact = text.islower() and not self.letters.symbols
        return None if exact else self._by_looks.get(upper(normalise(text)))

    def secrets_among(self, argument: str, words: Iterable[str]) -> frozenset[str]:
        """The secrets among `words`. If there are any words, one must be a secret, or excluded."""
        spelled = self.letters.spell_all(argument, words)
        listed = frozenset(filter(None, map(self.by_tiles.get, spelled)))
        found = listed.intersection(self.secrets)
        if spelled and not found and listed.isdisjoint(self.excluded):
            raise WordsieveError(f"none of {option(argument)} is a secret; give some that are")
        return found

    def excluded_beside(self, secrets: Sequence[str]) -> frozenset[str]:
        """The words that stay excluded when `secrets` take the place of ours."""
        if not secrets or (self.length and len(self.letters.spell(secrets[0])) != self.length):
            return frozenset()
        return self.excluded.difference(map(self.find, secrets))

    def phrases(self) -> list[str]:
        """A few words on the secrets, and on the guesses."""
        listed = counted(len(self.listed), "guess", "guesses")
        guesses = "any letters as guesses" if self.free else listed
        given = [f"given {upper(self.pattern)}"] if self.pattern else []
        return [counted(len(self.secrets), "secret"), guesses, *given]


def _require_some_keep(secrets: dict[str, str], pattern: str, has_free_guesses: bool) -> None:
    given = option("given", pattern)
    if has_free_guesses:
        raise WordsieveError(f"{given} needs a list of guesses, not any letters; give one")
    if secrets and not keeping(secrets, pattern):
        lengths = set(map(len, secrets))
        fix = "check its letters"
        if len(pattern) not in lengths:
            fix = f"it must have a letter or a dot for each of {min(lengths)} places"
        raise WordsieveError(f"no secret fits {given}; {fix}")
