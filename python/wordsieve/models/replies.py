"""Finding the guess in what a language model wrote."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from wordsieve.game import Game, Position
from wordsieve.support.errors import WordsieveError, require_kind
from wordsieve.support.text import quote

Reply: TypeAlias = str | Mapping[str, Any]
"""A bare word, all that a model wrote, or a message of a chat."""

_TAGGED = re.compile(r"(?is)<guess>((?:(?!<guess>).)*?)</guess>")
_BRACKETED = re.compile(r"\[([^\[\]\n]+)\]")
_AROUND_A_WORD = " \t\r\n.!*`\"'"


def texts_of(replies: Iterable[Reply]) -> list[str]:
    """What the player wrote at each turn. In a chat, that is the assistant's messages."""
    if isinstance(replies, str | Mapping):
        replies = [replies]
    require_kind("replies", replies, Iterable, "a list of words, replies or messages")
    texts = []
    for reply in replies:
        if isinstance(reply, str):
            texts.append(reply)
        elif not isinstance(reply, Mapping) or "role" not in reply:
            shown = quote(repr(reply))
            raise WordsieveError(f"{shown} is no reply; give text, or a message with a role")
        elif reply["role"] == "assistant":
            texts.append(_text_in(reply.get("content")))
    return texts


def _text_in(content: object) -> str:
    """A message's content may be text, a list of parts, or nothing."""
    if isinstance(content, list):
        parts = (one.get("text") if isinstance(one, Mapping) else one for one in content)
        return "".join(map(_text_in, parts))
    return content if isinstance(content, str) else ""


def guess_in(reply: str, position: Position) -> str | None:
    """The guess in `reply`, if it has one that is legal at `position`."""
    word = _word_in(_without_thoughts(reply), position.game)
    return word if word and not position.objection(word) else None


def _without_thoughts(reply: str) -> str:
    """A chat template may have opened the thoughts, and a cut-off reply never closes them."""
    return reply.rpartition("</think>")[2].partition("<think>")[0]


def _word_in(text: str, game: Game) -> str | None:
    """The first brackets count, as in TextArena; but only within any guess tags."""
    if tagged := _TAGGED.search(text):
        text = tagged[1]
    if bracketed := _BRACKETED.search(text):
        text = bracketed[1]
    # Codes are often written with spaces, as in [1 1 2 3].
    for form in text.strip(), text.strip(_AROUND_A_WORD), "".join(text.split()):
        try:
            return game.word(form)
        except WordsieveError:
            continue
    return None
