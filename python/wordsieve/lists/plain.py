"""Word lists kept as just words: one a line, or many."""

from collections.abc import Iterable, Iterator
from itertools import islice

from wordsieve.errors import notify
from wordsieve.letters import normalise
from wordsieve.lists.rows import (
    TOP_LINES,
    WORD_HEADINGS,
    Row,
    body_of,
    is_word,
    tokens,
    usual_length,
)
from wordsieve.lists.skipped import HEADING, MISSHAPEN, Skipped
from wordsieve.text import quote

TITLE_LINES = 3


def entries(
    rows: Iterable[Row], sample: list[Row], name: str, skipped: Skipped
) -> Iterator[tuple[int, str]]:
    """What should be words, with their line numbers."""
    body = [list(tokens(row.text)) for row in body_of(sample)]
    one_a_line = len(body) > 1 and 2 * sum(len(line) == 1 for line in body) > len(body)
    length = usual_length(token for line in body for token in line)
    first = _first_line_of_words(sample, length, one_a_line, name)
    for number, text in rows:
        few = list(islice(tokens(text), 20))
        if number < first:
            skipped.add(HEADING, number, text)
        elif len(few) == 1:
            yield number, few[0]
        elif one_a_line and not (all(map(is_word, few)) and usual_length(few)):
            # "ice cream" is no word, and "cream" was not meant as one.
            skipped.add(MISSHAPEN, number, text)
        else:
            yield from ((number, token) for token in tokens(text))


def _first_line_of_words(sample: list[Row], length: int | None, one_a_line: bool, name: str) -> int:
    """The number of the line after any title and header, above words of that `length`."""
    first = 0
    for at, row in enumerate(sample[: min(len(sample) // 2, TITLE_LINES)]):
        line = list(tokens(row.text))
        rest = [token for later in sample[at + 1 :] for token in tokens(later.text)]
        odd = sum(len(normalise(token)) != length for token in line) if length else 0
        stands_out = one_a_line and _is_capitalised(line[0]) and not any(map(_is_capitalised, rest))
        if len(line) > 1 and (2 * odd >= len(line) or stands_out):
            first = row.number + 1
            continue
        if len(line) == 1 and (word := normalise(line[0])) in WORD_HEADINGS:
            following = list(map(normalise, rest))
            in_order = len(rest) >= TOP_LINES and following == sorted(following)
            if odd or stands_out or (in_order and word > following[0]):
                return row.number + 1
            if not in_order:
                notify(
                    f"{name}: {quote(line[0])} on line {row.number} was taken as a word; "
                    "if it is a header, delete it or put # before it"
                )
        break
    return first


def _is_capitalised(text: str) -> bool:
    return text[:1].isupper() and not text.isupper()
