"""A user's file of past answers: any form of list, with or without dates."""

from collections.abc import Collection
from datetime import date

from wordsieve.game.past import Answers
from wordsieve.reading.dates import days_of
from wordsieve.reading.source import Source, most
from wordsieve.reading.words import read_entries
from wordsieve.support.errors import WordsieveError
from wordsieve.support.files import AnyPath

MAX_ANSWERS = 100_000


def read_answers(
    path: AnyPath, encoding: str | None, source: Source, legal: Collection[str]
) -> Answers:
    """The `legal` words of a file, each with the day of its row."""
    entries = []
    for line, entry, cells in read_entries(path, encoding, source, MAX_ANSWERS):
        if (word := source.letters.spell(entry)) in legal:
            entries.append((line, word, cells))
        else:
            source.skip("not in the game", line, entry)
    days = days_of([cells for _, _, cells in entries], source)
    for one in days:
        if one.is_ambiguous:
            raise WordsieveError(f"{source.name}: {one.cause}")
    is_dated = not most(one.is_blank for one in days)
    answers: list[tuple[str, date | None]] = []
    for (line, word, _), (day, _) in zip(entries, days, strict=True):
        if day or not is_dated:
            answers.append((word, day))
        else:  # It could be today's.
            source.skip("with no date", line, "?" * len(word))
    if not answers:
        cause = f"skipped {source.summary()}" if source.skipped else "it is empty"
        raise WordsieveError(
            f"{source.name} has no past answers: {cause}; give a word on each line"
        )
    source.report_skipped()
    return tuple(answers)
