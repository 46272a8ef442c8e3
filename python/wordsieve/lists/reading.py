"""Reading a word list as people keep it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice

from wordsieve._native import MAX_LENGTH, MAX_WORDS, MIN_LENGTH
from wordsieve.errors import WordsieveError, notify, option
from wordsieve.files import AnyPath, label
from wordsieve.letters import normalise
from wordsieve.lists import arrays, plain
from wordsieve.lists.decoding import read_text
from wordsieve.lists.rows import SAMPLE_LINES, rows, sample_of
from wordsieve.lists.skipped import Skipped
from wordsieve.lists.tables import find_table

# Words of all lengths are kept, to be counted, until there are this many.
MAX_MIXED_WORDS = 2 * MAX_WORDS


def read_words(
    path: AnyPath, *, length: int | None = None, encoding: str | None = None
) -> list[str]:
    """The different words of a file, or of standard input for "-", normalised and in order.

    `length` picks the words of one length from a list of several. Whatever is skipped is summed
    up in one warning. The forms that are read are in docs/word-lists.md.
    """
    if length is not None:
        _require_length(length, f"{option('length')} asks for")
    name, skipped = label(path), Skipped()
    text = _resolve_capital_i(read_text(path, encoding), name)
    by_length: defaultdict[int, set[str]] = defaultdict(set)
    kept = 0
    for line, entry in _entries(text, name, skipped):
        word = normalise(entry)
        if not word.isalpha():
            skipped.add("not made of letters", line, entry)
        elif length and len(word) != length:
            skipped.add("of other lengths", line, entry, examples=2)
        elif word in (words := by_length[len(word)]):
            skipped.add("repeated", line, entry, examples=2)
        else:
            words.add(word)
            kept += 1
            if len(words) > MAX_WORDS or kept > MAX_MIXED_WORDS:
                fix = (
                    f"pick one length with {option('length')}"
                    if len(by_length) > 1
                    else "shorten it"
                )
                raise WordsieveError(f"{name} is over the limit of {MAX_WORDS:,} words; {fix}")
    words = _only_length(by_length, name, length, skipped)
    if summary := skipped.summary():
        notify(f"{name}: skipped {summary}")
    return sorted(words)


def _entries(text: str, name: str, skipped: Skipped) -> Iterator[tuple[int, str]]:
    """What should be words, with their line numbers, read only as far as they are wanted."""
    if arrays.is_array(text):
        return arrays.entries(text, name, skipped)
    rest = rows(text)
    first = list(islice(rest, SAMPLE_LINES))
    if first and first[0].text.strip().isdecimal():
        del first[0]  # The puzzle's input begins with the number of words.
    sample = sample_of(first)
    if table := find_table(sample, name):
        return table.entries(chain(first, rest), name, skipped)
    return plain.entries(chain(first, rest), sample, name, skipped)


def _resolve_capital_i(text: str, name: str) -> str:
    """In Turkish the capital of i is İ, which leaves I as the capital of ı."""
    text = text.replace("I\u0307", "İ")
    turkish, capitals = text.count("İ") + text.count("ı"), text.count("I")
    # A borrowed name or two does not make a list Turkish.
    if not capitals or turkish * 10 < capitals + text.count("i"):
        return text
    notify(
        f"{name} looks Turkish, so I was read as the capital of ı; if not, save it in lower case"
    )
    return text.replace("I", "ı")


def _only_length(
    by_length: dict[int, set[str]], name: str, length: int | None, skipped: Skipped
) -> set[str]:
    if not by_length:
        what = f"words of {length} letters" if length else "words"
        cause = f"skipped {summary}" if (summary := skipped.summary()) else "it is empty"
        raise WordsieveError(f"{name} has no {what}: {cause}; give a list with a word on each line")
    if len(by_length) > 1:
        counts = sorted((size, len(words)) for size, words in by_length.items())
        shown = [f"{count:,} of {size}" for size, count in counts if size <= MAX_LENGTH]
        if longer := sum(count for size, count in counts if size > MAX_LENGTH):
            shown.append(f"{longer:,} of over {MAX_LENGTH}")
        raise WordsieveError(
            f"{name} has words of different lengths ({', '.join(shown)} letters); "
            f"pick one with {option('length')}"
        )
    ((size, words),) = by_length.items()
    _require_length(size, f"{name} has")
    return words


def _require_length(length: int, subject: str) -> None:
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise WordsieveError(
            f"{subject} words of length {length:,}, but the limit is "
            f"{MIN_LENGTH} to {MAX_LENGTH} letters; use words of another length"
        )
