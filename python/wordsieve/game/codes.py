"""The secrets of Mastermind, and of Bulls and Cows."""

import re
from itertools import permutations, product

from wordsieve._native import MAX_LENGTH, MAX_WORDS, MIN_LENGTH
from wordsieve.support.errors import WordsieveError
from wordsieve.support.text import quote

COLOURS = "1234567890abcdefghijklmnopqrstuvwxyz"


def codes_of(name: str) -> list[str] | None:
    """The codes of the game with that `name`, if it is a game of codes."""
    if name == "bulls-and-cows":
        return list(map("".join, permutations("0123456789", 4)))
    if name == "mastermind":
        name = "mastermind-4x6"
    if not name.startswith("mastermind-"):
        return None
    size = re.fullmatch(r"mastermind-([0-9]{1,9})[x×]([0-9]{1,9})", name)
    if not size:
        raise WordsieveError(
            f"there is no game {quote(name)}; give the numbers of pegs and colours, "
            "as in mastermind-5x8"
        )
    pegs, colours = map(int, size.groups())
    if not (MIN_LENGTH <= pegs <= MAX_LENGTH and 1 <= colours <= len(COLOURS)):
        raise WordsieveError(
            f"Mastermind can have {MIN_LENGTH} to {MAX_LENGTH} pegs and 1 to {len(COLOURS)} "
            f"colours, so {name} cannot be played; choose another size"
        )
    if colours**pegs > MAX_WORDS:
        raise WordsieveError(
            f"{name} has {colours**pegs:,} codes, but the limit is {MAX_WORDS:,}; "
            "choose fewer pegs or colours"
        )
    return list(map("".join, product(COLOURS[:colours], repeat=pegs)))
