"""Finding the guess in what a language model wrote."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from wordsieve.game import Game, Position
from wordsieve.support.errors import WordsieveError, require_kind
from wordsieve.support.text import quote

Reply: TypeAlias = str | Mapping[str, Any]
"""A bare word, all that a model wrote, or a message of a chat."""

_PLAYERS = "assistant", "model"
_OTHERS = "system", "developer", "user", "tool"
_THOUGHTS = "reasoning", "thinking"
_THOUGHT_BEGINS = re.compile(r"(?i)<think(?:ing)?>")
_THOUGHT_ENDS = re.compile(r"(?i)</think(?:ing)?>")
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
        elif _role_of(reply) in _PLAYERS:
            texts.append(_text_in(reply.get("content")))
    return texts


def _role_of(message: object) -> str:
    """A role that we do not know is refused, since to skip its moves would flatter the player."""
    role = str(message.get("role")).lower() if isinstance(message, Mapping) else None
    if role not in (*_PLAYERS, *_OTHERS):
        fix = "give text, or a message whose role is 'user' or 'assistant'"
        raise WordsieveError(f"{quote(repr(message))} is no reply; {fix}")
    return str(role)


def _text_in(content: object) -> str:
    """A message's content may be text, a part, a list of parts, or nothing."""
    if isinstance(content, str):
        return content
    if isinstance(content, Mapping):
        return "" if content.get("type") in _THOUGHTS else _text_in(content.get("text"))
    return "".join(map(_text_in, content)) if isinstance(content, Iterable) else ""


def guess_in(reply: str, position: Position) -> str | None:
    """The guess in `reply`, if it has one that is legal at `position`."""
    word = _word_in(_without_thoughts(reply), position.game)
    return word if word and not position.objection(word) else None


def _without_thoughts(reply: str) -> str:
    """A chat template may have opened the thoughts, and a cut-off reply never closes them."""
    after_thinking = _THOUGHT_ENDS.split(reply)[-1]
    return _THOUGHT_BEGINS.split(after_thinking)[0]


def _word_in(text: str, game: Game) -> str | None:
    """The first brackets count, as in TextArena; but only within any guess tags."""
    if tagged := _TAGGED.search(text):
        text = tagged[1]
    if bracketed := _BRACKETED.search(text):
        text = bracketed[1]
    # Codes are often written with spaces or commas, as in [1 1 2 3].
    for form in text.strip(), text.strip(_AROUND_A_WORD), re.sub(r"[\s,]", "", text):
        try:
            return game.word(form)
        except WordsieveError:
            continue
    return None
