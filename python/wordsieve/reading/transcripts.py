"""A table of the games of several players, who may be language models.

Such a game is never skipped for a bad guess, since that would flatter the player who made it.
"""

import ast
import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from wordsieve.game import Game
from wordsieve.models.replies import texts_of
from wordsieve.reading.dates import days_of
from wordsieve.reading.headers import Roles, is_known, names_answers, roles_of, unmarked, words_in
from wordsieve.reading.log_row import cell_of, is_hard
from wordsieve.reading.logged import Log, Logged
from wordsieve.reading.source import Column, Row, Source, columns_of
from wordsieve.support.errors import WordsieveError, option
from wordsieve.support.text import listing, quote

# The headers that only a model's log has, and all that may hold a list of replies in JSON.
_CHATS = "messages", "conversation", "completion", "completions", "replies", "responses"
_LISTS = *_CHATS, "guesses"


def is_of_models(titles: Sequence[str]) -> bool:
    """Whether the headers show chats, or models with the answers that they were to find."""
    names = {title.lower() for title in titles}
    has_models = "model" in names and any(map(names_answers, titles))
    return has_models or not names.isdisjoint(_CHATS)


def as_json(value: Any) -> str:
    """A cell that keeps the items of a list apart, whatever they hold."""
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)


def read_transcripts(rows: list[Row], source: Source, game: Game, by: str | None) -> Log:
    table = [cells for _, cells in rows]
    columns = columns_of(source.titles, table)
    names = None if by is None else _column_called(by, columns, source)
    in_json = [
        one for one in columns if any(cell.startswith(('["', "['", "[{")) for cell in one.cells)
    ]
    asked = source.take_asked(in_json)
    lists = [asked] if asked else [one for one in in_json if one.title.lower() in _LISTS]
    # Players' names may look like words, unless their header says what they are.
    unread = in_json if names is None or is_known(names.title) else [names, *in_json]
    roles = roles_of([one for one in columns if one not in unread], source, game)
    days = days_of(table, source)
    source.require_found(source.asked, "guesses, answers or dates")
    log = Log()
    for at, (line, _) in enumerate(rows):
        try:
            logged = _game_in(at, lists, roles, game)
        except WordsieveError as error:
            log.skipped.append((line, str(error)))
            continue
        date = str(days[at].day) if days[at].day else None
        player = normalize("NFC", cell_of(names, at)) if names else None
        log.games.append(replace(logged, line=line, date=date, player=player))
    return log


def _column_called(by: str, columns: list[Column], source: Source) -> Column:
    for column in columns:
        if column.is_called(by):
            return column
    shown = listing(map(str, columns[:8]), len(columns))
    cause = f"{source.name} has no column {quote(by)} (it has {shown})"
    raise WordsieveError(f"{cause}; give {option('by')} one of those")


def _game_in(at: int, lists: list[Column], roles: Roles, game: Game) -> Logged:
    cell = next(filter(None, (cell_of(one, at) for one in lists)), "")
    if cell.startswith("["):
        replies = _replies_in(cell)
    elif len(roles.guesses) > 1:
        replies = [_bare(cell_of(one, at), game) for one in roles.guesses if cell_of(one, at)]
    else:
        cells = [cell] if cell else [one.cells[at] for one in roles.guesses]
        replies = [unmarked(word, game) for one in cells for word in words_in(one, game)]
    secret = cell_of(roles.answer, at)
    if not secret:
        cause = "it has no answer, and its moves cannot be rated without one"
        raise WordsieveError(f"{cause}; give it in a column headed 'secret'")
    if not replies:
        raise WordsieveError("it has no guesses; give them in a column headed 'guesses'")
    return Logged(0, secret=game.secret(secret), replies=replies, hard=is_hard(at, roles))


def _bare(reply: str, game: Game) -> str:
    """A cell that is just one word may have the marks of a log, such as its colours."""
    words = words_in(reply, game)
    return unmarked(words[0], game) if len(words) == 1 else reply


def _replies_in(cell: str) -> list[str]:
    try:
        # pandas writes a list in a cell as Python would, with single quotes.
        items = ast.literal_eval(cell) if cell.startswith(("['", "[{'")) else json.loads(cell)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise WordsieveError("its replies are not sound JSON; mend them") from None
    return texts_of(map(_reply, items))


def _reply(item: Any) -> Any:
    """A log may have null for a model that gave no reply, or a record for each turn."""
    if isinstance(item, dict):
        return item if "role" in item else str(item.get("guess", item.get("word")) or "")
    return "" if item is None else str(item)
