"""Reading the files of a game under a user's own rule: the rule itself, and its names."""

import csv
import json
import math
import runpy
import sys
from pathlib import Path

from wordsieve.game.own_rule import Grade, described
from wordsieve.reading.numerals import read_numbers
from wordsieve.reading.rows import delimiter_of, unfenced
from wordsieve.reading.source import Row
from wordsieve.support.errors import WordsieveError
from wordsieve.support.files import STANDARD, AnyPath, label, lines, read_bytes, read_text

_MOST_HEADER_LINES = 5


def read_rule(path: AnyPath) -> Grade:
    """Runs a Python file, and gives its function `grade`."""
    name = label(path)
    if path == STANDARD:
        raise WordsieveError("a rule cannot come from standard input; save it in a file")
    read_bytes(path)  # This marks it as an input, which no result may replace.
    sys.path.insert(0, str(Path(path).resolve().parent))  # As when Python runs it as a script.
    try:
        defined = runpy.run_path(str(path), run_name="wordsieve_rule")
    except (Exception, SystemExit) as error:
        raise WordsieveError(f"{name} raised {described(error)}; mend it") from None
    grade: Grade | None = defined.get("grade")
    if not callable(grade):
        raise WordsieveError(f"{name} has no rule; define grade(guess, secret) in it")
    return grade


def read_names(path: AnyPath, encoding: str | None) -> list[str]:
    """A name on each line, or JSON: a list of names, or an object that has them for its keys."""
    text = read_text(path, encoding)
    found = _json_in(text, path)
    names = list(filter(str.strip, lines(text)) if found is None else found)
    if not names or not all(isinstance(name, str) for name in names):
        raise WordsieveError(f"{label(path)} is no list of names; give one on each line")
    return names


def read_weights(path: AnyPath, encoding: str | None) -> dict[str, float]:
    """A name and a number on each line, under any header; or a JSON object."""
    text = read_text(path, encoding)
    if isinstance(found := _json_in(text, path), dict):
        return found
    table = _rows_in(unfenced(text), path)
    numbers = read_numbers([cells[-1] for _, cells in table], label(path))
    weights = {}
    for (line, cells), number in zip(table, numbers, strict=True):
        if len(cells) == 2 and not math.isnan(number):
            weights[cells[0].strip()] = number
        elif weights or line > _MOST_HEADER_LINES:
            cause = f"{label(path)}, line {line}, is not a name and a weight"
            raise WordsieveError(f"{cause}; write it as in: Mr. Mime,2.5")
    return weights


def _rows_in(text: str, path: AnyPath) -> list[Row]:
    """The cells that are filled. A name may begin with `#`, so no line is a comment."""
    rows = csv.reader(lines(text), delimiter=delimiter_of(text) or ",")
    try:
        filled = [(rows.line_num, list(filter(str.strip, cells))) for cells in rows]
    except csv.Error as error:
        raise WordsieveError(f"{label(path)} is not sound CSV ({error}); mend it") from None
    return [(line, cells) for line, cells in filled if cells]


def _json_in(text: str, path: AnyPath) -> list[str] | dict[str, float] | None:
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        found: list[str] | dict[str, float] = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise WordsieveError(f"{label(path)} is not sound JSON ({error}); mend it") from None
    return found
