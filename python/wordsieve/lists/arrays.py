"""Word lists kept as JSON or JavaScript."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from wordsieve.errors import WordsieveError
from wordsieve.lists.rows import WORD_HEADINGS
from wordsieve.lists.skipped import Skipped

_COMMENT = r"//[^\r\n]*+|\#[^\r\n]*+|/\*.*?(?:\*/|\Z)"
_GAP = rf"(?>\s+|{_COMMENT})*+"
_START = re.compile(
    rf"""{_GAP}(?:["']use\ strict["'];?{_GAP})?
    (?:export\s+default\s*|[\w$.\ :<>\[\]]{{1,100}}=\s*(?:new\s+Set\(|Object\.freeze\()?)?
    [\[{{]{_GAP}(?:["'`\[\]{{}}]|\w+\s*:)""",
    re.DOTALL | re.VERBOSE,
)
_TOKEN = re.compile(
    rf"""{_COMMENT}|(?P<open>[\[{{])|(?P<close>[\]}}])
    |(?:(?P<mark>["'`])(?P<text>(?:(?!(?P=mark))[^\\\r\n]|\\.)*+)(?P=mark)
       |(?P<bare>[^\s,:;=()\[\]{{}}]++))
     (?P<key>\s*+:(?P<number>(?=\s*[-\d]))?)?""",
    re.DOTALL | re.VERBOSE,
)


def is_array(text: str) -> bool:
    return bool(_START.match(text))


def entries(text: str, name: str, skipped: Skipped) -> Iterator[tuple[int, str]]:
    """The strings of the one list in `text`, with their line numbers.

    That is an array of strings, of rows or of objects with a "word", or an object of counts.
    """
    newline, counts_only = "\n" if "\n" in text else "\r", "[" not in text
    nesting, key, line, scanned = "", "", 1, 0
    began = chosen = (0, 0)  # The offset and line of the outermost array, and of the list.
    for token in _TOKEN.finditer(text):
        line += text.count(newline, scanned, token.start())
        scanned = token.start()
        if token["open"]:
            began = began if "[" in nesting else (scanned, line)
            nesting += token["open"]
            if len(nesting) > 100:
                raise WordsieveError(f"{name} nests too deeply; keep only the array of words")
        elif token["close"]:
            nesting = nesting[:-1]
        elif token["mark"] or token["bare"]:
            value = token["bare"] or _unescape(token["text"])
            inside = nesting.lstrip("{")
            if token["key"]:
                key = value.lower()
                wanted = nesting == "{" and token["number"] is not None and counts_only
            elif token["bare"]:
                wanted = False
                if _is_stray(token, nesting):
                    skipped.add("not in quotes in the array", line, value)
            else:
                wanted = inside in ("[", "[[") or (inside == "[{" and key in WORD_HEADINGS)
            if wanted:
                chosen = began if chosen == (0, 0) else chosen
                if began != chosen:
                    raise WordsieveError(
                        f"{name} has more than one array of words (lines {chosen[1]} and "
                        f"{began[1]}); save the one that you mean in a file of its own"
                    )
                yield line, value


def _is_stray(token: re.Match[str], nesting: str) -> bool:
    """Whether unquoted text may be meant as a word: in an array, or alone on its line."""
    if nesting:
        return nesting.endswith("[") and token[0][0] not in "-0123456789"
    text = token.string
    around = text[token.start() - 1 : token.start()] + text[token.end() : token.end() + 1]
    return not around.strip("\r\n")


def _unescape(text: str) -> str:
    if "\\" in text:
        with suppress(ValueError):
            return str(json.loads(f'"{text}"'))
    return text
