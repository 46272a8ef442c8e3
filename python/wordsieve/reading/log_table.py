"""A log of games that is a table, as rows under its headers."""

import json
import re
from collections.abc import Callable
from itertools import islice
from typing import Any

from wordsieve.reading import arrays, headers, literals, rows
from wordsieve.reading.source import Column, Rows, Source
from wordsieve.support.errors import WordsieveError
from wordsieve.support.files import lines
from wordsieve.support.text import SQUARE

_TOP = 8  # The header is among so many rows.
_JSON = re.compile(r"""\s*+(?:\{|\[\s*+["\[\]{])""")
_COMMENT = re.compile(r"(?m)^[ \t]*+(?://|#).*")
_EMPHASIS = re.compile(r"^(\*\*|__|`|\*(?=\w))(.+)\1$")
_HEADING = re.compile(r"\s[\dX]/\d")


def table_in(text: str, source: Source, cell: Callable[[Any], str] | None = None) -> Rows | None:
    """The rows of games, whose headers go to `source.titles`. None if `text` is no table.

    `cell` turns each value of JSON into text.
    """
    if not _JSON.match(text):  # A model's replies may have fences of their own.
        text = rows.unfenced(text)
    if _JSON.match(code := _COMMENT.sub("", text)):
        return _json_rows(code.rstrip().removesuffix(","), source, cell or _cell)
    for delimiter in (*rows.DELIMITERS, None):
        top = islice(rows.split(lines(text[:200_000]), delimiter, None), _TOP)
        for number, cells in top:
            if _is_header(cells, delimiter, source):
                source.titles = list(map(_bare, cells))
                return _below(number, rows.delimited(text, delimiter, source), source)
    if any(name.isdecimal() for name in source.asked):
        return _below(0, rows.delimited(text, rows.delimiter_of(text), source), source)
    return None


def _is_header(cells: list[str], delimiter: str | None, source: Source) -> bool:
    """Whether a row names columns, and is no game, no shared result and no remark."""
    titles = [title for title in map(_bare, cells) if title]
    line = " ".join(titles)
    if not titles or SQUARE.search(line) or _HEADING.search(line):
        return False
    asked = {name.lower() for name in source.asked if not name.isdecimal()}
    if len(titles) > 1 and delimiter and asked & {title.lower() for title in titles}:
        return True
    if delimiter and _numbers_turns(titles):
        return True
    known = [title for title in titles if headers.is_known(title)]
    # A game may well be "guess, words, score".
    may_be_played = all(len(title) == source.length and title.isalpha() for title in known)
    if len(known) < 2 or may_be_played:
        return False
    return bool(delimiter) or (known == titles and any(map(headers.names_guesses, known)))


def _numbers_turns(titles: list[str]) -> bool:
    """Whether there are headers such as "Versuch 1" and "Versuch 2"."""
    firsts = {title[:-1] for title in titles if re.fullmatch(r"\D*1", title)}
    return any(f"{stem}2" in titles for stem in firsts)


def _below(header: int, all_rows: Rows, source: Source) -> Rows:
    """The rows after the line `header`. A header that comes again is no row, and if it has the
    same titles in another order, the rows below it are put back in the first order.

    Under a last header such as "guesses" or "guess6", the words may run on into further cells.
    """
    last = max((at for at, title in enumerate(source.titles) if title), default=0)
    runs_on = last > 0 and headers.names_guesses(source.titles[last])
    latest_titles = source.titles
    for number, cells in all_rows:
        bare = list(map(_bare, cells))
        if number <= header or not any(bare):
            continue
        if sorted(bare) == sorted(source.titles):
            latest_titles = bare
            continue
        if latest_titles != source.titles:
            by_title = dict(zip(latest_titles, bare, strict=False))
            bare = [by_title.get(title, "") for title in source.titles]
        if runs_on and len(bare) > last:
            bare[last:] = [" ".join(bare[last:]).strip()]
        yield number, bare


def _bare(cell: str) -> str:
    """A cell without the emphasis that Markdown may give it."""
    return _EMPHASIS.sub(r"\2", cell.strip())


def _json_rows(text: str, source: Source, cell: Callable[[Any], str]) -> Rows:
    try:
        games = _games_in(literals.json_value(text, source), source)
        return iter(list(arrays.rows_of(games, source, cell)))
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON on line {error.lineno:,}"
        raise WordsieveError(f"{source.name} {cause}; mend that line, or remove it") from None
    except RecursionError:
        raise WordsieveError(f"{source.name} nests too deeply; keep only the games") from None


def _games_in(data: Any, source: Source) -> list[Any] | dict[str, Any]:
    """The games: an array, an object with a key for each, one alone, or an array in an object."""
    if isinstance(data, list):
        is_one_game = all(isinstance(item, str) and " " not in item for item in data)
        return [data] if data and is_one_game else data
    if any(map(headers.names_guesses, data)):
        return [data]
    inner = [key for key, value in data.items() if _is_many(value)]
    if not inner:
        is_keyed = all(isinstance(value, dict) for value in data.values())
        return data if is_keyed else [{"key": key, "guesses": data[key]} for key in data]
    columns = [Column(at, key, []) for at, key in enumerate(inner)]
    headed = [one for one in columns if one.is_called("games")]
    chosen = source.take_asked(columns) or source.only(columns, headed, "array of games")
    return _games_in(data[chosen.title], source)


def _is_many(value: Any) -> bool:
    """Whether it is an array or an object of nothing but arrays and objects."""
    items = list(value.values()) if isinstance(value, dict) else value
    is_filled = isinstance(items, list) and bool(items)
    return is_filled and all(isinstance(item, list | dict) for item in items)


def _cell(value: Any) -> str:
    """An array of guesses has spaces between them. What is nested otherwise stays JSON."""
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list):
        words = [_guess(item) for item in value]
        if all(isinstance(word, str) for word in words):
            between = "\n" if SQUARE.search("".join(words)) else " "
            return between.join(words)
    return json.dumps(value)


def _guess(item: Any) -> Any:
    return item.get("guess", item.get("word")) if isinstance(item, dict) else item
