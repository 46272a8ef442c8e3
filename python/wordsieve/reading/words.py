"""Reading a word list as people keep it. Words and weights come from the same entries."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from unicodedata import is_normalized

from wordsieve._native import MAX_LENGTH, MAX_WORDS, MIN_LENGTH
from wordsieve.reading import layout, rows, weight_column
from wordsieve.reading.source import Entry, Source
from wordsieve.support.errors import Progress, WordsieveError, notify, option, require_kind
from wordsieve.support.files import AnyPath, label, read_text
from wordsieve.support.letters import MAX_CHARACTERS, Letters
from wordsieve.support.text import listing

MAX_MIXED_WORDS = 2 * MAX_WORDS  # Words of all lengths are kept, to be counted, up to this many.

_NOT_LETTERS = "not made of letters"
_NO_LETTERS = "with no letters"
_OTHER_LENGTH = "of other lengths"


def read_words(
    path: AnyPath,
    *,
    length: int | None = None,
    encoding: str | None = None,
    symbols: bool = False,
    fold_accents: bool = False,
    progress: Progress | None = None,
    column: str | int | None = None,
) -> list[str]:
    """The different words of a file, or of standard input for "-", normalised and in order.

    `length` and `column` pick among them, and what is skipped gets a warning: docs/word-lists.md.
    """
    require_kind("length", length, int | None, "a whole number")
    asked = [] if column is None else [str(column)]
    source = Source(label(path), length, Letters(symbols, fold_accents), asked)
    words = words_of(path, encoding, source, progress)
    source.require_found(source.asked)
    return words


def read_entries(path: AnyPath, encoding: str | None, source: Source, most: int) -> list[Entry]:
    letters = source.letters
    text = letters.resolve(read_text(path, encoding), source.name)
    entries = list(islice(layout.entries(rows.rows(text, source), source), most + 1))
    if len(entries) > most:
        raise WordsieveError(f"{source.name} is over the limit of {most:,} rows; shorten it")
    words = []
    for line, entry, cells in entries:
        if letters.is_word(letters.spell(entry)):
            words.append((line, entry, cells))
        elif any(map(str.isalpha, entry[:MAX_CHARACTERS])):
            source.skip(_NOT_LETTERS, line, entry)
    return words


def words_of(
    path: AnyPath, encoding: str | None, source: Source, progress: Progress | None
) -> list[str]:
    text = source.letters.resolve(read_text(path, encoding), source.name)
    asked = list(source.asked)
    by_length = _collect(layout.entries(rows.rows(text, source, progress), source), source)
    _require_most(sum(map(len, by_length.values())), source, is_text="\0" not in text)
    if len(by_length) > 1:
        counts = [f"{len(by_length[size]):,} of {size}" for size in sorted(by_length)[:MAX_LENGTH]]
        cause = f"has words of different lengths ({listing(counts, len(by_length))} letters)"
        raise WordsieveError(f"{source.name} {cause}; pick one with {option('length')}")
    ((size, words),) = by_length.items()
    if not MIN_LENGTH <= size <= MAX_LENGTH:
        limit = f"the limit is {MIN_LENGTH} to {MAX_LENGTH} letters; use another length"
        raise WordsieveError(f"{source.name} has words of length {size:,}, but {limit}")
    if summary := source.summary():
        notify(f"{source.name}: skipped {summary}")
    if source.asked == asked:  # Unless the user chose the column.
        _point_out_unread(text, size, words, source)
    return sorted(words)


def _point_out_unread(text: str, size: int, words: set[str], source: Source) -> None:
    """Whatever the form was taken to be, most of its words are never left out in silence."""
    found = set(re.findall(rf"\b[^\W\d_]{{{size}}}\b", source.letters.spell_text(text[:1_000_000])))
    unread = found - words
    if 2 * len(unread) > len(found):
        others = f"other words of {size} letters ({listing(sorted(unread)[:3], len(unread))})"
        notify(f"{source.name}: left out its {others}; if they are meant, give {option('column')}")


def _collect(entries: Iterable[Entry], source: Source) -> dict[int, set[str]]:
    by_length: defaultdict[int, set[str]] = defaultdict(set)
    letters = source.letters
    length = source.length
    kept = 0
    others = 0
    last: Entry = 0, "", []
    for last in entries:
        line, entry, _ = last
        # Most of a dictionary has other lengths, so this is the loop that must be quick.
        if others > 2 and len(entry) != length and entry.isalpha() and is_normalized("NFC", entry):
            others += 1
        elif not letters.is_word(word := letters.spell(entry)):
            has_letters = any(map(str.isalpha, entry[:MAX_CHARACTERS]))
            source.skip(_NOT_LETTERS if has_letters else _NO_LETTERS, line, entry)
        elif length and len(word) != length:
            source.skip(_OTHER_LENGTH, line, entry, examples=2)
            others += 1
        elif word in (words := by_length[len(word)]):
            source.skip("repeated", line, entry, examples=2)
        else:
            words.add(word)
            kept += 1
            if len(words) > MAX_WORDS or kept > MAX_MIXED_WORDS:
                fix = f"pick one {option('length')}" if len(by_length) > 1 else "shorten it"
                limit = f"is over the limit of {MAX_WORDS:,} words"
                raise WordsieveError(f"{source.name} {limit}; {fix}")
    if others:
        source.skipped[_OTHER_LENGTH] = others
    weight_column.point_out_sum(last, source)
    return by_length


def _require_most(kept: int, source: Source, is_text: bool) -> None:
    """Refuses a list with no words, or with fewer than it has entries that were meant as words."""
    skipped = source.skipped
    dropped = skipped[_NOT_LETTERS] + skipped[layout.MISSHAPEN]
    words = kept + skipped["repeated"] + skipped[_OTHER_LENGTH]
    is_header_of_numbers = words == 1 and skipped[_NO_LETTERS] > 1
    if kept and words >= dropped and not is_header_of_numbers:
        return
    if not is_text:
        raise WordsieveError(f"{source.name} is not a text file; save it as plain text or CSV")
    fix = "give a list with just a word on each line"
    if not source.letters.symbols and (skipped[_NOT_LETTERS] or skipped[_NO_LETTERS]):
        fix += f", or give {option('symbols', True)} if digits, signs or marks are tiles"
    if 0 < words < dropped:
        what = "more entries that are not words than entries that are"
    elif source.length:
        what = f"no words of {source.length} letters"
    else:
        what = "no words"
    summary = source.summary()
    cause = f"skipped {summary}" if summary else "it is empty, or all comments"
    raise WordsieveError(f"{source.name} has {what}: {cause}; {fix}")
