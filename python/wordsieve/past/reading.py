"""A user's file of past answers: any form of list, with or without dates."""

import re
from collections.abc import Collection, Iterable
from datetime import date

from wordsieve.errors import WordsieveError, notify
from wordsieve.files import AnyPath
from wordsieve.lists.reading import read_entries
from wordsieve.lists.source import Source
from wordsieve.past import Answers
from wordsieve.text import quote

MAX_ANSWERS = 100_000

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"""(?ix)(?<![\w.])(?:20\d\d[-/.]\d\d?[-/.]\d\d?|20[2-9]\d[01]\d[0-3]\d
    |(?P<one>\d\d?)[-/.](?P<other>\d\d?)[-/.](?:20)?\d\d
    |{_DAY}[-\ ]{_MONTH}[-,\ ]+(?:20)?\d\d|{_MONTH}\ {_DAY}[,\ ]+20\d\d)(?!\d)"""
)


def read_answers(
    path: AnyPath, encoding: str | None, source: Source, legal: Collection[str]
) -> Answers:
    """The `legal` words of a file, each with the date on its row."""
    rows = []
    for line, entry, cells in read_entries(path, encoding, source, MAX_ANSWERS):
        if (word := source.letters.spell(entry)) in legal:
            rows.append((line, word, _DATE.search(" ".join(cells))))
        else:
            source.skip("not in the game", line, entry)
    dates = [found for _, _, found in rows if found]
    day_first = _is_day_first(dates, source.name)
    answers: list[tuple[str, date | None]] = []
    for line, word, found in rows:
        day = found and _parse(found[0], day_first and found["one"] is not None)
        if day or 2 * len(dates) < len(rows):
            answers.append((word, day))
        else:  # It could be today's.
            source.skip("with no date", line, "?" * len(word))
    if not answers:
        cause = f"skipped {source.summary()}" if source.skipped else "it is empty"
        raise WordsieveError(
            f"{source.name} has no past answers: {cause}; give a word on each line"
        )
    if source.skipped.keys() - {"as a title or header"}:
        notify(f"{source.name}: skipped {source.summary()}")
    return tuple(answers)


def _is_day_first(dates: Iterable[re.Match[str]], name: str) -> bool:
    """Whether 01/02/2026 is in February, as the file's other dates show."""
    numeric = [found for found in dates if found["one"] and found["one"] != found["other"]]
    day_first, month_first = (
        any(int(one[part]) > 12 for one in numeric) for part in ("one", "other")
    )
    if numeric and day_first == month_first:
        cause = f"{quote(numeric[0][0])} may have the day or the month first"
        raise WordsieveError(f"{name}: {cause}; write the dates as YYYY-MM-DD")
    return day_first


def _parse(text: str, day_first: bool) -> date | None:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):  # The usual form needs no slow import.
            return date.fromisoformat(text)
        from dateutil.parser import parse

        return parse(text, dayfirst=day_first).date()
    except ValueError:
        return None
