"""JSON and JavaScript, as rows. Our part is to find the key that holds the words."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from wordsieve.errors import WordsieveError, notify
from wordsieve.lists.layout import HEADINGS
from wordsieve.lists.source import Rows, Source
from wordsieve.text import quote

MAX_VALUES = 5_000_000  # Parsed, each takes some sixty bytes.

# Where an array or an object begins: at the start of a line, or as the value of a name.
_LITERAL = re.compile(
    r"""(?mx)(?:^|\b(?P<name>\w{1,50}+)(?::[\w \[\]<>]{1,50}+)?\ *+=|\bexport\ default)
    [ \t]*+(?:new\ Set\(|Object\.freeze\()?(?=[\[{]\s*+(?:["'`\[\]{}]|//|\.\.\.|[^\s:]+:|\d+,))"""
)
# Comments, which may hold old literals. JSON5 does not know those of Python.
_COMMENT = re.compile(r"""(?m)^[ \t]*+(?://|\#).*|(?<=[\s,\[])\#[^\n"']{0,999}+$""")


def rows(text: str, source: Source) -> Rows | None:
    """The rows of the one list in `text`; None if that is neither JSON nor JavaScript."""
    top = _COMMENT.sub("", text[:20_000])
    if not (found := _LITERAL.search(top)) or re.search(r"(?m)^\w+\r?$", top[: found.start()]):
        return None
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        limit = f"is over the limit of {MAX_VALUES:,} values for JSON or JavaScript"
        raise WordsieveError(f"{source.name} {limit}; save it with a word on each line")
    try:
        lists = dict(_lists(_parse(text, source), "", source))
    except RecursionError:
        raise WordsieveError(f"{source.name} nests too deeply; keep only the words") from None
    lists = {key: items for key, items in lists.items() if isinstance(items, list)} or lists
    keys = [key for key in lists if key.lower().endswith((".word", ".words"))] or list(lists)
    if len(keys) > 1:
        shown = ", ".join(quote(key[1:]) for key in keys[:6])
        raise WordsieveError(
            f"{source.name} has more than one array of words ({shown}); "
            "rename the one that you mean to 'words', or save it in a file of its own"
        )
    if len(lists) > 1:
        notify(f"{source.name} has several arrays of words; read {quote(keys[0][1:])}")
    source.unit, items = "item", lists[keys[0]] if keys else []
    return enumerate(map(_cells, items.items() if isinstance(items, dict) else items), 1)


def _parse(text: str, source: Source) -> Any:
    """The JSON value, or the JavaScript literals by their names."""
    try:
        return json.loads(text)
    except ValueError:
        import pyjson5
    text = _COMMENT.sub("", text).replace("`", '"')
    stream, literals = io.StringIO(text), dict[str, Any]()
    while found := _LITERAL.search(text, stream.tell()):
        stream.seek(found.end())
        name = (
            found["name"] if found["name"] not in (None, *literals) else f"no. {len(literals) + 1}"
        )
        try:
            literals[name] = pyjson5.decode_io(stream, some=True)
        except pyjson5.Json5NestingTooDeep:
            raise RecursionError from None
        except (pyjson5.Json5Exception, ValueError):
            near = text[max(stream.tell() - 12, 0) : stream.tell() + 12]
            cause = (
                "has a spread, whose words are elsewhere,"
                if "..." in near
                else "has a syntax error"
            )
            raise WordsieveError(
                f"{source.name} {cause} near {quote(near)}; leave only quoted words and commas"
            ) from None
        if len(literals) > 100:
            break
    return literals


def _lists(data: Any, key: str, source: Source) -> Iterator[tuple[str, Any]]:
    """The arrays that may hold words, and the objects whose keys may be words, by their keys."""
    values = data.values() if isinstance(data, dict) else data
    if isinstance(data, dict) and any(isinstance(value, list | dict) for value in values):
        for name, value in data.items():
            yield from (
                _lists(value, f"{key}.{name}", source) if isinstance(value, list | dict) else ()
            )
    elif (
        isinstance(data, dict) or source.letters.symbols or {str, list, dict} & set(map(type, data))
    ):
        yield key, data


def _cells(item: Any) -> list[str]:
    if isinstance(item, dict):
        named = [item[key] for key in item if key.lower() == "word"]
        item = named or [item[key] for key in item if key.lower() in HEADINGS] or [*item.values()]
    values = item if isinstance(item, list | tuple) else [item]
    # Whatever is no text stands as a number does, so that `true` is not taken for a word.
    return [str(value) if type(value) in (str, int, float) else "0" for value in values]
