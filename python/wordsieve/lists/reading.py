"""Reading a word list as people keep it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from unicodedata import is_normalized

from wordsieve._native import MAX_LENGTH, MAX_WORDS, MIN_LENGTH
from wordsieve.errors import Progress, WordsieveError, notify, option, require_kind
from wordsieve.files import AnyPath, label, read_text
from wordsieve.letters import MAX_CHARACTERS, Letters
from wordsieve.lists import arrays, layout, rows
from wordsieve.lists.source import Rows, Source
from wordsieve.text import listing

# Words of all lengths are kept, to be counted, until there are this many.
MAX_MIXED_WORDS = 2 * MAX_WORDS

_NOT_LETTERS, _NO_LETTERS, _OTHER_LENGTH = (
    "not made of letters",
    "with no letters",
    "of other lengths",
)
_BLOCK_COMMENT = re.compile(r"(?<!\S)/\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/")


def read_words(
    path: AnyPath,
    *,
    length: int | None = None,
    encoding: str | None = None,
    symbols: bool = False,
    fold_accents: bool = False,
    progress: Progress | None = None,
) -> list[str]:
    """The different words of a file, or of standard input for "-", normalised and in order.

    `length` picks the words of one length from a list of several. Whatever is skipped is summed
    up in one warning. The forms that are read are in docs/word-lists.md.
    """
    if length is not None:
        require_kind("length", length, int, "a whole number")
    source = Source(label(path), length, Letters(symbols, fold_accents))
    return words_of(path, encoding, source, progress)


def rows_of(text: str, source: Source, progress: Progress | None = None) -> Rows:
    text = re.sub(r"```\w*", "", text if "\n" in text else text.replace("\r", "\n"))
    if "/*" in text:
        text = _BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    text = _resolve_letters(text, source)
    return arrays.rows(text, source) or rows.rows(text, source, progress)


def words_of(
    path: AnyPath, encoding: str | None, source: Source, progress: Progress | None
) -> list[str]:
    if source.length is not None:
        _require_length(source.length, f"{option('length')} asks for")
    text = read_text(path, encoding)
    by_length = _collect(layout.entries(rows_of(text, source, progress), source), source)
    _require_most(sum(map(len, by_length.values())), source, is_text="\0" not in text)
    if len(by_length) > 1:
        counts = [f"{len(by_length[size]):,} of {size}" for size in sorted(by_length)[:MAX_LENGTH]]
        cause = f"has words of different lengths ({listing(counts, len(by_length))} letters)"
        raise WordsieveError(f"{source.name} {cause}; pick one with {option('length')}")
    ((size, words),) = by_length.items()
    _require_length(size, f"{source.name} has")
    if summary := source.summary():
        notify(f"{source.name}: skipped {summary}")
    return sorted(words)


def _collect(entries: Iterable[tuple[int, str]], source: Source) -> dict[int, set[str]]:
    by_length: defaultdict[int, set[str]] = defaultdict(set)
    letters, length, kept, others = source.letters, source.length, 0, 0
    for line, entry in entries:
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
                fix = (
                    f"pick one length with {option('length')}"
                    if len(by_length) > 1
                    else "shorten it"
                )
                raise WordsieveError(
                    f"{source.name} is over the limit of {MAX_WORDS:,} words; {fix}"
                )
    if others:
        source.skipped[_OTHER_LENGTH] = others
    return by_length


def _resolve_letters(text: str, source: Source) -> str:
    """In Turkish the capital of i is İ, which leaves I as the capital of ı."""
    if not source.letters.symbols and re.search("[\u1100-\u11ff]", text):
        notify(
            f"{source.name} spells Korean in jamo, which were joined into syllables; "
            f"{option('symbols', True)} makes each jamo a tile"
        )
    text = text.replace("I\u0307", "İ")
    turkish, capitals = text.count("İ") + text.count("ı"), text.count("I")
    # A borrowed name or two does not make a list Turkish.
    if not capitals or turkish * 10 < capitals + text.count("i"):
        return text
    notify(
        f"{source.name} looks Turkish, so I was read as the capital of ı; "
        "if not, save it in lower case"
    )
    return text.replace("I", "ı")


def _require_most(kept: int, source: Source, is_text: bool) -> None:
    """Refuses a list with no words, or with fewer than it has entries that were meant as words."""
    skipped = source.skipped
    dropped, words = (
        skipped[_NOT_LETTERS] + skipped[layout.MISSHAPEN],
        kept + skipped["repeated"] + skipped[_OTHER_LENGTH],
    )
    if kept and words >= dropped:
        return
    if not is_text:
        raise WordsieveError(f"{source.name} is not a text file; save it as plain text or CSV")
    fix = "give a list with just a word on each line"
    if not source.letters.symbols and (skipped[_NOT_LETTERS] or skipped[_NO_LETTERS]):
        fix += f", or give {option('symbols', True)} if digits, signs or marks are tiles"
    what = f"no words of {source.length} letters" if source.length else "no words"
    what = "more entries that are not words than entries that are" if kept else what
    cause = f"skipped {summary}" if (summary := source.summary()) else "it is empty"
    raise WordsieveError(f"{source.name} has {what}: {cause}; {fix}")


def _require_length(length: int, subject: str) -> None:
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise WordsieveError(
            f"{subject} words of length {length:,}, but the limit is "
            f"{MIN_LENGTH} to {MAX_LENGTH} letters; use words of another length"
        )
