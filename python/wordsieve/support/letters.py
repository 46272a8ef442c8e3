"""What counts as a letter. The engine, the verifier, the explorer and all input ask here."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from wordsieve.support.errors import WordsieveError, notify, option, require_kind
from wordsieve.support.text import quote

# Longer text is no word however it composes, and composing takes quadratic time.
MAX_CHARACTERS = 100

FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
# These part words in strategy files and typed turns.
_SEPARATORS = frozenset(" ,;|\"'\ufffd")


class Letters(NamedTuple):
    """How text becomes tiles. The fields are the arguments of `Game` of the same names."""

    symbols: bool = False
    fold_accents: bool = False
    keep_letters: str = ""

    def checked(self) -> "Letters":
        require_kind("keep_letters", self.keep_letters, str, "text")
        if self.keep_letters and not self.fold_accents:
            raise WordsieveError(
                f"{option('keep_letters')} goes with {option('fold_accents', True)}"
            )
        kept = "".join(sorted(set(filter(str.isalpha, normalise(self.keep_letters)))))
        return Letters(bool(self.symbols), bool(self.fold_accents), kept)

    def spell(self, text: str) -> str:
        """`text` as a game keeps and shows it: in lower case, with a character for each tile."""
        word = text.replace("İ", "i").lower() if self.symbols else normalise(text)
        if self.fold_accents and not word.isalpha():  # Some accents have no composed form.
            return "".join(mark for mark in word if not unicodedata.combining(mark))
        return word

    def spell_text(self, text: str) -> str:
        """As `spell`, for the many words of a long text."""
        return re.sub(r"\S+", lambda word: self.spell(word[0]), text)

    def resolve(self, text: str, name: str) -> str:
        """The `text` of a list, with the letters that only the whole of it can settle."""
        if not self.symbols and re.search("[\u1100-\u11ff]", text):
            notify(
                f"{name} spells Korean in jamo, which were joined into syllables; "
                f"{option('symbols', True)} makes each jamo a tile"
            )
        # In Turkish the capital of i is İ, which leaves I as the capital of ı.
        text = text.replace("I\u0307", "İ")
        turkish = text.count("İ") + text.count("ı")
        capitals = text.count("I")
        # A borrowed name or two does not make a list Turkish.
        if not capitals or turkish * 10 < capitals + text.count("i"):
            return text
        notify(
            f"{name} looks Turkish, so I was read as the capital of ı; "
            "if not, save it in lower case"
        )
        return text.replace("I", "ı")

    def is_word(self, word: str) -> bool:
        """Whether each character of a spelled word can be a tile."""
        if not self.symbols:
            return word.isalpha()
        return bool(word) and word.isprintable() and _SEPARATORS.isdisjoint(word)

    def require_word(self, word: str) -> None:
        if self.is_word(word):
            return
        fix = f"use letters only, or play with {option('symbols', True)}"
        if self.symbols:
            fix = "leave out spaces, quotes, commas, semicolons and bars"
        raise WordsieveError(f"{quote(word)} is not a word; {fix}")

    def objection(self, text: str) -> str | None:
        """Why some `text` that was typed for one word of a game is none."""
        if self.is_word(word := self.spell(text)):
            return None
        if len(re.findall(r"[^\s,;|]+", word)) > 1:
            return f"{quote(word)} is more than one word; give just one here"
        if re.search(r"\w\.[a-z]{2,4}$", word):
            return f"{quote(text)} looks like the name of a file; give the words themselves"
        mark = next((mark for mark in word if not self.is_word(mark)), "")
        cause = f", as {quote(mark)} is no tile of this game" if mark else ""
        return f"{quote(word)} is not a word{cause}; check its spelling"

    def tile(self, letter: str) -> str:
        """The letter that `letter` counts as."""
        if self.fold_accents and letter not in self.keep_letters:
            letter = _unaccented(letter)
        return letter if self.symbols else FINAL_FORMS.get(letter, letter)

    def tiles(self, word: str) -> str:
        """A spelled word as it is graded. Spellings with the same tiles are one word."""
        return word if word.isascii() else "".join(map(self.tile, word))

    def aliases(self, letters: Iterable[str]) -> dict[str, str]:
        """Those of `letters` that count as another, with that other."""
        return {one: self.tile(one) for one in sorted(set(letters)) if self.tile(one) != one}

    def spell_all(self, name: str, words: Iterable[str]) -> dict[str, str]:
        """The words of the argument `name`, by their tiles. The least spelling stands for all."""
        found = _texts(name, words)
        letters = "".join(found)
        if letters.isascii() and letters.isalpha() and letters.islower():
            return dict(zip(found, found, strict=True))
        found = sorted(map(self.spell, found), reverse=True)
        for word in found:
            self.require_word(word)
        return {self.tiles(word): word for word in found}


class Names(Letters):
    """For a game whose words are names. A name keeps its spelling, but is found in any case."""

    def checked(self) -> "Names":
        for argument, value in self._asdict().items():
            if value:
                raise WordsieveError(
                    f"{option(argument)} is about letters, which a rule of your own does not "
                    "look at; leave it out"
                )
        return self

    def spell(self, text: str) -> str:
        return text.strip()

    def is_word(self, word: str) -> bool:
        return bool(word) and word.isprintable() and "," not in word

    def require_word(self, word: str) -> None:
        if objection := self.objection(word):
            raise WordsieveError(objection)

    def objection(self, text: str) -> str | None:
        if self.is_word(text.strip()):
            return None
        return f"{quote(text)} cannot be a name; give printable text with no comma in it"

    def tiles(self, word: str) -> str:
        return normalise(word)

    def aliases(self, letters: Iterable[str]) -> dict[str, str]:
        return {}

    def spell_all(self, name: str, words: Iterable[str]) -> dict[str, str]:
        found: dict[str, str] = {}
        for word in map(self.spell, _texts(name, words)):
            self.require_word(word)
            if (other := found.setdefault(self.tiles(word), word)) != word:
                raise WordsieveError(
                    f"{quote(other)} and {quote(word)} would be typed alike; rename one of them"
                )
        return found


def _texts(name: str, words: Iterable[str]) -> list[str]:
    """The argument `name`, which must be some texts."""
    if isinstance(words, str):
        raise WordsieveError(f"{name} must be a list of words, not the text {quote(words)}")
    require_kind(name, words, Iterable, "a list of words")
    found = list(words)
    if not all(issubclass(kind, str) for kind in set(map(type, found))):
        raise WordsieveError(f"{name} must hold only words, as text")
    return found


def normalise(text: str) -> str:
    """`text` in lower case, with accents composed. No letter turns into two."""
    if text.isascii() or len(text) > MAX_CHARACTERS:
        return text.lower()
    # Composed again at the end: some accented letters exist in lower case only.
    lower = unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    return unicodedata.normalize("NFC", lower)


@cache
def _unaccented(letter: str) -> str:
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if not all(map(unicodedata.combining, marks)):  # A Korean syllable, say.
        return letter
    # A stroke, as in ø and ł, is no mark of its own, but the letter's name tells of it.
    plain = re.match(r"LATIN SMALL LETTER (\w) WITH ", unicodedata.name(base, ""))
    return plain[1].lower() if plain else base
