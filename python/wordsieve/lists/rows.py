"""The lines of a list, and the small judgements that its readers share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordsieve.letters import normalise
from wordsieve.lists.decoding import lines

# What a header may call its column of words.
WORD_HEADINGS = frozenset(
    {"word", "words", "wordlist", "answer", "answers", "solution", "solutions", "secret"}
    | {"secrets", "guess", "guesses", "lemma", "term", "wort", "wörter", "mot", "mots"}
    | {"palabra", "palabras", "palavra", "parola", "woord", "słowo", "kelime", "слово"}
)

# The layout is judged from this many lines, and this much of each. Titles and headers are
# looked for in the first few.
SAMPLE_LINES, SAMPLE_CHARACTERS, TOP_LINES = 200, 4000, 8

_TOKEN = re.compile(r"[^\s,;|]+")
_COMMENT = re.compile(r"""^\s*+"?(?:#|//|/\*|--|%|; )|\s(?:#|//)\s""")
_QUOTES = {'""', "''", "``", "“”", "‘’", "„“", "«»"}


class Row(NamedTuple):
    number: int
    text: str


def rows(text: str) -> Iterator[Row]:
    """The lines that hold something, without their comments."""
    for number, line in lines(text):
        comment = _COMMENT.search(line)
        kept = line[: comment.start()] if comment else line
        if _TOKEN.search(kept):
            yield Row(number, kept)


def sample_of(first: list[Row]) -> list[Row]:
    """Those of the first rows that have letters, long ones cut short between entries."""
    sample = []
    for number, text in first:
        if len(text) > SAMPLE_CHARACTERS:
            text = re.sub(r"[^\s,;|]{1,40}\Z", "", text[:SAMPLE_CHARACTERS])
        if re.search(r"[^\W\d_]", text):
            sample.append(Row(number, text))
    return sample


def body_of(sample: list[Row]) -> list[Row]:
    """The part of a sample that is surely past any title and header."""
    return sample[min(len(sample) // 2, TOP_LINES) :]


def unquote(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] + text[-1] in _QUOTES else text


def tokens(text: str) -> Iterator[str]:
    return (unquote(match[0]) for match in _TOKEN.finditer(text))


def is_word(text: str) -> bool:
    return normalise(text).isalpha()


def usual_length(texts: Iterable[str]) -> int | None:
    """The length of nine in ten of the words, if they have one."""
    lengths = Counter(len(normalise(text)) for text in texts if is_word(text))
    usual = lengths.most_common(1)
    return usual[0][0] if usual and usual[0][1] * 10 >= lengths.total() * 9 else None
