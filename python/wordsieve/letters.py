"""One spelling for each word, whatever its case and however its accents were typed."""

import unicodedata
from collections.abc import Iterable

from wordsieve.errors import WordsieveError
from wordsieve.text import quote


def normalise(text: str) -> str:
    """`text` in lower case, with accents composed. No letter turns into two."""
    if text.isascii():
        return text.lower()
    # Composed again at the end: some accented letters exist in lower case only.
    lower = unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    return unicodedata.normalize("NFC", lower)


def normalise_all(words: Iterable[str]) -> tuple[str, ...]:
    """The different words, normalised and in order. Refuses anything but letters."""
    if isinstance(words, str):
        raise WordsieveError(f"give a list of words, not the single text {quote(words)}")
    found = list(words)
    letters = "".join(found)
    if not (letters.isascii() and letters.isalpha() and letters.islower()):
        found = [normalise(word) for word in found]
        for word in found:
            require_letters(word)
    return tuple(sorted(dict.fromkeys(found)))


def require_letters(word: str) -> None:
    if not word.isalpha():
        raise WordsieveError(f"{quote(word)} is not a word; use letters only")


def upper(word: str) -> str:
    """`word` in capitals, except for letters such as ß whose capital is two letters."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)
