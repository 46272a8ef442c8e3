"""The values in JSON, in JSON Lines, and in the literals of JavaScript and Python."""

import json
import re
from typing import Any

from wordsieve.reading.source import Source
from wordsieve.support.errors import WordsieveError
from wordsieve.support.text import quote

MAX_VALUES = 5_000_000  # Parsed, each takes some sixty bytes.
_MOST_LITERALS = 100
_TOP = 20_000  # Code is told from other text by this many characters.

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
# Comments, which may hold old literals.
_COMMENT = re.compile(r"""(?m)^[ \t]*+(?://|\#).*|(?<=[\s,\[])\#[^\n"']{0,999}+$""")
_OPENS_WITH_WORDS = re.compile(r"""\[[^\]]*?["']""")
_TOKEN = re.compile(
    r"""(?x)(?P<text>"(?:[^"\\\n]++|\\[\s\S])*+"?|'(?:[^'\\\n]++|\\[\s\S])*+'?)
    |(?P<comment>//.*|/\*[\s\S]*?(?:\*/|\Z))
    |(?P<key>[^\s"'\[\]{},:/]++(?=\s*+:))
    |(?P<number>[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)
    |[^\s"'\[\]{},:/]++|\S"""
)
_ESCAPE = re.compile(r"(?s)\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|(.))")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "\n": ""}
_DEPTHS = {"[": 1, "{": 1, "]": -1, "}": -1}


def is_code(text: str, source: Source) -> bool:
    """Whether `text` has its words in literals, and not on plain lines."""
    top = _with_arrays(text)[:_TOP] if "=" in text[:_TOP] else _with_arrays(text[:_TOP])
    found = _LITERAL.search(top)
    if not found or re.search(r"(?m)^\w+\r?$", top[: found.start()]):
        return False
    return not source.letters.symbols or bool(re.search("[\"',]", top))


def json_value(text: str, source: Source) -> Any:
    """The value in JSON, or the list of those in JSON Lines.

    It raises `json.JSONDecodeError` for other text, and `RecursionError` for one that is too deep.
    """
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        limit = f"is over the limit of {MAX_VALUES:,} values for JSON or JavaScript"
        raise WordsieveError(f"{source.name} {limit}; save it as plain text or CSV")
    with_commas = re.sub(r"([\]}])(?=[ \t\r]*+\n\s*+[\[{])", r"\1,", text)
    values = json.loads(f"[{with_commas}]", parse_int=_whole_number)
    return values[0] if len(values) == 1 else values


def values(text: str, source: Source) -> list[tuple[str, Any]]:
    """The JSON value, or each literal with its name. A broken array stands as its error."""
    try:
        return [("", json_value(text, source))]
    except json.JSONDecodeError:
        text = _with_arrays(text)
    literals: list[tuple[str, Any]] = []
    end = 0
    for _ in range(_MOST_LITERALS):
        if not (found := _LITERAL.search(text, end)):
            break
        name = found["name"] or ""
        as_json, end = _as_json(text, found.end())
        try:
            literals.append((name, json.loads(as_json, parse_int=_whole_number)))
        except json.JSONDecodeError as error:
            if not literals or _OPENS_WITH_WORDS.match(text, found.end()):
                literals.append((name, _syntax_error(error)))
    return literals


def _syntax_error(error: json.JSONDecodeError) -> SyntaxError:
    near = error.doc[max(error.pos - 12, 0) : error.pos + 12]
    cause = "a spread, whose words are elsewhere," if "..." in near else "a syntax error"
    return SyntaxError(f"has {cause} near {quote(near)}")


def _whole_number(digits: str) -> int | float:
    """Python refuses to make an `int` of thousands of digits."""
    return int(digits) if len(digits) < 100 else float(digits)


def _with_arrays(text: str) -> str:
    """`text` without comments, and with every other way to write a list made an array."""
    text = _BRACED.sub(r"=[\1]", _COMMENT.sub("", text))
    text = _STRING.sub(lambda s: s[1] + json.dumps(_SPACE.sub(" ", s[3]).split()), text)
    return text.replace("`", '"')


def _as_json(text: str, start: int) -> tuple[str, int]:
    """The literal at `start` as JSON, and where it ends. It stops at anything that is code."""
    pieces: list[str] = []
    depth = 0
    for token in _TOKEN.finditer(text, start):
        if token["comment"]:
            continue
        if token[0] in ("]", "}") and pieces[-1] == ",":
            pieces.pop()
        pieces.append(_json_of(token))
        depth += _DEPTHS.get(token[0], 0)
        is_data = token.lastgroup or token[0] in (*_DEPTHS, ",", ":", "true", "false", "null")
        if depth == 0 or not is_data:
            return "".join(pieces), token.end()
    return "".join(pieces), len(text)


def _json_of(token: re.Match[str]) -> str:
    written = token[0]
    if token["key"]:
        return json.dumps(written)
    if token["number"]:
        is_whole = written.lstrip("-").isdecimal()
        return f"{written if is_whole else float(written)} "
    if token["text"] and written[1:].endswith(written[0]):
        return json.dumps(_ESCAPE.sub(_unescaped, written[1:-1]))
    return written


def _unescaped(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2]:
        return chr(int(code, 16))
    return _CONTROLS.get(escape[3], escape[3])
