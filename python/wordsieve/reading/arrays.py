"""The arrays and objects of JSON, JavaScript or Python, as rows."""

from collections.abc import Callable, Iterator
from typing import Any

from wordsieve.reading import literals
from wordsieve.reading.source import HEADINGS, MAX_COLUMNS, Column, Rows, Source
from wordsieve.support.errors import WordsieveError

_MOST_FIELDS = 30  # An object with more keys is a list, and no record.


def rows(text: str, source: Source) -> Rows:
    """The rows of the list of words that is meant in the code `text`."""
    try:
        found = literals.values(text, source)
        lists = [one for name, data in found for one in _lists(data, name, source)]
    except RecursionError:
        raise WordsieveError(f"{source.name} nests too deeply; keep only the words") from None
    longest = max((len(items) for _, items in lists if isinstance(items, list)), default=0)
    lists = [one for one in lists if not isinstance(one[1], dict) or len(one[1]) > longest]
    lists = lists or [("", [])]
    columns = [Column(at, name, []) for at, (name, _) in enumerate(lists)]
    headed = [one for one in columns if one.is_called("word") or one.is_called("words")]
    # With only one array, a 1 means its first column.
    means_a_column = len(lists) == 1 and "1" in source.asked
    asked = None if means_a_column else source.take_asked(columns)
    chosen = asked or source.only(columns, headed, "array of words")
    _, items = lists[chosen.at]
    if isinstance(items, SyntaxError):
        raise WordsieveError(f"{source.name} {items}; leave only quoted words and commas")
    return rows_of(items, source, _cell)


def rows_of(items: list[Any] | dict[str, Any], source: Source, cell: Callable[[Any], str]) -> Rows:
    """A row for each item, with each value made a `cell`. The keys go to `source.titles`."""
    if isinstance(items, dict):
        records = (one if isinstance(one, dict) else {"value": one} for one in items.values())
        items = [{"key": key} | record for key, record in zip(items, records, strict=True)]
    keys = (key for item in items if isinstance(item, dict) for key in item)
    source.titles = list(dict.fromkeys(keys))[:MAX_COLUMNS]
    source.unit = "item"
    source.delimiter = ","
    values = (_values(item, source.titles) for item in items)
    return ((number, list(map(cell, row))) for number, row in enumerate(values, 1))


def _values(item: Any, titles: list[str]) -> list[Any]:
    if isinstance(item, dict):
        return list(map(item.get, titles))
    return item if isinstance(item, list) else [item]


def _lists(data: Any, path: str, source: Source) -> Iterator[tuple[str, Any]]:
    """The arrays that may hold words, and the objects whose keys may be words, with their paths."""
    if isinstance(data, dict) and "key" not in source.asked and _is_record(data):
        yield path, [data]
    elif isinstance(data, dict) and not ("key" in source.asked or _is_one_list(data)):
        for key, value in data.items():
            yield from _lists(value, f"{path}.{key}".lstrip("."), source)
    elif isinstance(data, list):
        if source.letters.symbols or any(isinstance(item, str | list | dict) for item in data):
            yield path, data
    elif data and isinstance(data, dict | SyntaxError):
        yield path, data


def _is_one_list(data: dict[str, Any]) -> bool:
    """Whether each key has a plain value, or each a record like the others and no longer list."""
    records = [value for value in data.values() if isinstance(value, dict)]
    if len(records) < max(len(data), 2):
        return not any(isinstance(value, list | dict) for value in data.values())
    sizes = [len(value) for value in records[0].values() if isinstance(value, list | dict)]
    shared = records[0].keys() & records[1].keys()
    return 2 * len(shared) > len(records[0]) and max([len(shared) - 1, *sizes]) < len(data)


def _is_record(data: dict[str, Any]) -> bool:
    """Whether it is one row, as `{"word": "verge", "day": 7}` is, and its keys are no words."""
    if len(data) > _MOST_FIELDS or any(isinstance(value, list) for value in data.values()):
        return False
    words = {key for key, value in data.items() if isinstance(value, str) and value.isalpha()}
    return len(words) < len(data) and any(key.lower() in HEADINGS for key in words)


def _cell(value: Any) -> str:
    """With an exponent, a point cannot group thousands. `true` and `null` are no words."""
    if type(value) is float:
        return f"{value:.17e}"
    return str(value) if type(value) in (str, int) else ""
