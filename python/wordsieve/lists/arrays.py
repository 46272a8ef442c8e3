"""JSON, JavaScript and Python literals, as rows."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from wordsieve.errors import WordsieveError
from wordsieve.lists.source import Column, Rows, Source
from wordsieve.text import quote

MAX_VALUES = 5_000_000  # Parsed, each takes some sixty bytes.

# Where an array or an object begins: at the start of a line, or as the value of a name.
_LITERAL = re.compile(
    r"""(?mx)(?:^|\b(?P<name>\w{1,50}+)(?::[^=\n]{1,100}+)?\ *+\+?=\s*+|\bexport\ default
    |\+|concat\()[ \t]*+(?:new\ Set(?:<\w+>)?\(|Object\.freeze\()?
    (?=[\[{]\s*+(?:["'`\[\]{}]|//|\.\.\.|[^\s:]+:|\d+,))"""
)
# A string that is itself a list: one of several lines, or one that is then split.
_STRING = re.compile(r"""(?s)(=|default )\s*+(`|"{3}|'{3}|["'](?=[^"'\n]*+.\.split))(.*?)\2""")
_SPACE = re.compile(r"\\[nrt]|[,;|]")
# A set or a tuple of words.
_BRACED = re.compile(r"""=\s*+[({]((?:\s*+(?:"[^"\n]*+"|'[^'\n]*+')\s*+,?)++)\s*+[)}]""")
# Comments, which may hold old literals. JSON5 does not know those of Python.
_COMMENT = re.compile(r"""(?m)^[ \t]*+(?://|\#).*|(?<=[\s,\[])\#[^\n"']{0,999}+$""")
_OPENS_WITH_WORDS = re.compile(r"""\[[^\]]*?["']""")


def rows(text: str, source: Source) -> Rows | None:
    """The rows of the list that is meant in `text`; None if that is no such code."""
    top = _with_arrays(text)[:20_000] if "=" in text[:20_000] else _with_arrays(text[:20_000])
    found = _LITERAL.search(top)
    is_code = found and not re.search(r"(?m)^\w+\r?$", top[: found.start()])
    if not is_code or (source.letters.symbols and not re.search("[\"',]", top)):
        return None
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        limit = f"is over the limit of {MAX_VALUES:,} values for JSON or JavaScript"
        raise WordsieveError(f"{source.name} {limit}; save it with a word on each line")
    try:
        lists = [one for name, data in _parse(text) for one in _lists(data, name, source)]
    except RecursionError:
        raise WordsieveError(f"{source.name} nests too deeply; keep only the words") from None
    longest = max((len(items) for _, items in lists if isinstance(items, list)), default=0)
    lists = [one for one in lists if not isinstance(one[1], dict) or len(one[1]) > longest]
    lists = lists or [("", [])]
    columns = [Column(at, name, []) for at, (name, _) in enumerate(lists)]
    headed = [one for one in columns if one.is_called("word") or one.is_called("words")]
    asked = source.take_asked(columns) if len(lists) > 1 or "1" not in source.asked else None
    items = lists[(asked or source.only(columns, headed, "array of words")).at][1]
    if isinstance(items, SyntaxError):
        raise WordsieveError(f"{source.name} {items}; leave only quoted words and commas")
    return _rows(items, source)


def _with_arrays(text: str) -> str:
    """`text` without comments, and with every other way to write a list made an array."""
    text = _BRACED.sub(r"=[\1]", _COMMENT.sub("", text))
    text = _STRING.sub(lambda s: s[1] + json.dumps(_SPACE.sub(" ", s[3]).split()), text)
    return text.replace("`", '"')


def _parse(text: str) -> list[tuple[str, Any]]:
    """The JSON value, or each literal with its name. A broken array stands as its error."""
    try:
        values = json.loads("[" + re.sub(r"}\r?\n(?={)", "},", text) + "]")  # Or JSON Lines.
        return [("", values[0] if len(values) == 1 else values)]
    except ValueError:
        import pyjson5
    stream, literals = io.StringIO(text := _with_arrays(text)), list[tuple[str, Any]]()
    for _ in range(100):
        if not (found := _LITERAL.search(text, stream.tell())):
            break
        stream.seek(found.end())
        try:
            literals.append((found["name"] or "", pyjson5.decode_io(stream, some=True)))
        except pyjson5.Json5NestingTooDeep:
            raise RecursionError from None
        except (pyjson5.Json5Exception, ValueError):
            near = text[max(stream.tell() - 12, 0) : stream.tell() + 12]
            cause = "a spread, whose words are elsewhere," if "..." in near else "a syntax error"
            if not literals or _OPENS_WITH_WORDS.match(text, found.end()):
                error = SyntaxError(f"has {cause} near {quote(near)}")
                literals.append((found["name"] or "", error))
    return literals


def _lists(data: Any, path: str, source: Source) -> Iterator[tuple[str, Any]]:
    """The arrays that may hold words, and the objects whose keys may be words, with their paths."""
    if isinstance(data, dict) and not ("key" in source.asked or _is_one_list(data)):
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


def _rows(items: list[Any] | dict[str, Any], source: Source) -> Rows:
    if isinstance(items, dict):
        records = (one if isinstance(one, dict) else {"value": one} for one in items.values())
        items = [{"key": key} | record for key, record in zip(items, records, strict=True)]
    keys = (key for item in items[:200] if isinstance(item, dict) for key in item)
    source.unit, source.titles = "item", list(dict.fromkeys(keys))[:500]

    def cells(item: Any) -> list[str]:
        values = list(map(item.get, source.titles)) if isinstance(item, dict) else item
        return list(map(_cell, values if isinstance(values, list) else [values]))

    return ((number, cells(item)) for number, item in enumerate(items, 1))


def _cell(value: Any) -> str:
    """With an exponent, a point cannot group thousands. `true` and `null` are no words."""
    return f"{value:.17e}" if type(value) is float else str(value) * (type(value) in (str, int))
