"""What we know of English words: how common they are, and which are slurs."""

import codecs
from functools import cache
from pathlib import Path

PACKAGED = Path(__file__).parent.parent / "data"


@cache
def rarity(length: int) -> dict[str, int]:
    """The SCOWL size of each word of five or six letters: from 10, the commonest, to 70."""
    lines = map(str.split, (PACKAGED / "english-sizes.txt").read_text("ascii").splitlines())
    return {word: int(size) for size, *words in lines if len(words[0]) == length for word in words}


def slurs() -> list[str]:
    lines = (PACKAGED / "slurs.txt").read_text("ascii").splitlines()
    return codecs.decode(" ".join(line for line in lines if line[0] != "#"), "rot13").split()
