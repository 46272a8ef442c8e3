"""A file of games. A table is read by its headers, and anything else by the engine's parser."""

import re
from dataclasses import replace
from itertools import islice

from wordsieve.game import Game
from wordsieve.reading import log_table
from wordsieve.reading.dates import Day, days_of
from wordsieve.reading.headers import Roles, roles_of, words_in
from wordsieve.reading.log_row import cell_of, game_in
from wordsieve.reading.logged import Log, parse
from wordsieve.reading.logged import Logged as Logged
from wordsieve.reading.source import Row, Rows, Source, columns_of, most
from wordsieve.reading.transcripts import as_json, is_of_models, read_transcripts
from wordsieve.support.errors import WordsieveError, notify, option
from wordsieve.support.files import AnyPath, read_text
from wordsieve.support.text import counted, listing, quote

MAX_ROWS = 100_000
_SUM = re.compile(r"(?i)(?:grand )?(?:totals?|sum|average|avg|mean|median)\b")


def read_games(
    path: AnyPath, encoding: str | None, source: Source, game: Game, by: str | None = None
) -> Log:
    """`by` is the column that names each game's player, if they are to be told apart."""
    log = _read(read_text(path, encoding), source, game, by)
    _point_out_copies(log, source)
    return log


def _point_out_copies(log: Log, source: Source) -> None:
    """A game that was pasted twice looks just like two people's same game, so both are kept."""
    seen = set()
    for one in log.games:
        content = (one.date, *one.guesses, *one.feedback, one.score, *one.cells.values())
        if one.date and one.replies is None and content in seen:
            cause = f"the game at {source.unit} {one.line:,} is just like an earlier one of its day"
            log.notices.append(f"{cause}; if it is a copy, remove it, as both were counted")
            return
        seen.add(content)


def _read(text: str, source: Source, game: Game, by: str | None) -> Log:
    asked = list(source.asked)
    table = log_table.table_in(text, source)
    if by is not None or (table and is_of_models(source.titles)):
        source.asked = asked
        table = log_table.table_in(text, source, as_json)
        if table is None:
            fix = f"give a table with the columns {quote(by or '')}, 'secret' and 'guesses'"
            raise WordsieveError(f"{source.name} has no columns for {option('by')}; {fix}")
        return read_transcripts(_rows_of(table, source), source, game, by)
    if table is None:
        _require_found(source)
        return parse(text, game)
    rows = _rows_of(table, source)
    if source.titles or source.asked:
        return _by_headers(rows, source, game)
    # Arrays of words, with no keys, are lines of guesses.
    return parse("\n".join(" ".join(" ".join(cells).split()) for _, cells in rows), game)


def _rows_of(table: Rows, source: Source) -> list[Row]:
    rows = list(islice(table, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise WordsieveError(f"{source.name} is over the limit of {MAX_ROWS:,} rows; split it")
    return rows


def _by_headers(rows: list[Row], source: Source, game: Game) -> Log:
    if not rows:
        return Log()
    table = [cells for _, cells in rows]
    columns = columns_of(source.titles, table)
    roles = roles_of(columns, source, game)
    days = days_of(table, source)
    _require_found(source)
    if not (roles.guesses or roles.squares or roles.score):
        shown = listing([str(one) for one in columns if any(one.cells)][:8], len(columns))
        fix = f"head it 'guesses', or name it with {option('column')}"
        raise WordsieveError(f"{source.name} has no column of guesses (it has {shown}); {fix}")
    _require_whole_games(roles, source, game)
    _point_out_undated(days, source)
    log = Log()
    players = set(filter(None, roles.player.cells)) if roles.player else set()
    if len(players) > 1:
        cause = f"the games of {len(players):,} players are counted together"
        log.notices.append(f"{cause}; to rank them, use {option('by')}")
    for at, (line, _) in enumerate(rows):
        try:
            logged = game_in(at, roles, game)
            if logged.score is not None:
                _require_no_sum(table[at], cell_of(roles.answer, at))
        except WordsieveError as error:
            log.skipped.append((line, str(error)))
            continue
        date = str(days[at].day) if days[at].day else logged.date
        cells = {one.title: one.cells[at] for one in columns if one.title}
        log.games.append(replace(logged, line=line, date=date, cells=cells))
    return log


def _require_found(source: Source) -> None:
    source.require_found(source.asked, "guesses, answers or dates")


def _require_whole_games(roles: Roles, source: Source, game: Game) -> None:
    """Refuses a table with a row for each turn, whose rows would pass for games of one guess."""
    if len(roles.guesses) != 1 or len(cells := roles.guesses[0].cells) == 1:
        return
    if most(len(words_in(cell, game)) == 1 for cell in cells):
        cause = f"has one guess on each row, in the column {roles.guesses[0]}"
        raise WordsieveError(f"{source.name} {cause}; put all the guesses of a game on one row")


def _require_no_sum(cells: list[str], answer: str) -> None:
    """Refuses a spreadsheet's row of totals, whose figure would pass for a score."""
    for cell in cells:
        if _SUM.match(cell) and cell != answer:
            raise WordsieveError(f"{quote(cell)} marks a sum, not a game; remove the row")


def _point_out_undated(days: list[Day], source: Source) -> None:
    if causes := [one.cause for one in days if one.cause]:
        notify(f"{source.name}: left {counted(len(causes), 'game')} undated, as {causes[0]}")
