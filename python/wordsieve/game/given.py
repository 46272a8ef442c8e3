"""Letters that are known from the start, as in Sutom and Lingo."""

from wordsieve.support.errors import WordsieveError, option, require_kind
from wordsieve.support.letters import Letters
from wordsieve.support.text import quote

OPEN = "."
"""Stands for a letter that is not given."""


def pattern_of(given: str, letters: Letters) -> str:
    """The tiles of the argument `given`, which may also have `_` or `?` for an open place."""
    require_kind("given", given, str, "text such as 'm......'")
    pattern = letters.tiles(letters.spell(given.replace("_", OPEN).replace("?", OPEN)))
    if not letters.is_word(pattern.replace(OPEN, "a")):
        raise WordsieveError(
            f"{option('given')} cannot be {quote(given)}; give each letter that is known in its "
            "place, and a dot for each of the others, as in m......"
        )
    return pattern


def keeps(tiles: str, pattern: str) -> bool:
    """Whether a word has the given letters. One of another length has not."""
    pairs = zip(pattern, tiles, strict=False)
    return len(tiles) == len(pattern) and all(given in (OPEN, tile) for given, tile in pairs)


def keeping(words: dict[str, str], pattern: str) -> dict[str, str]:
    """Those of some `words`, which are listed by their tiles, that have the given letters."""
    return {tiles: word for tiles, word in words.items() if keeps(tiles, pattern)}
