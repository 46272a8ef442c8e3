"""A file of games. A table is read by its headers, and anything else by the engine's parser."""

import json
import re
from dataclasses import dataclass, field, replace
from itertools import islice

from wordsieve.game import Game
from wordsieve.reading import log_table
from wordsieve.reading.dates import Day, days_of
from wordsieve.reading.headers import Roles, roles_of, unmarked, words_in
from wordsieve.reading.source import Column, Row, Source, columns_of, most
from wordsieve.support.errors import WordsieveError, notify, option
from wordsieve.support.files import AnyPath, read_text
from wordsieve.support.text import counted, encodable, listing, quote

MAX_ROWS = 100_000

_SCORE = re.compile(r"(\d{1,3})(?:\.0+)?(?: ?/ ?\d+)?\*?", re.ASCII)
_LOSS = re.compile(r"(?i)x(?: ?/ ?\d+)?\*?|0|l|n|no|false|loss|lost|lose|fail(?:ed)?|dnf")
_WIN = re.compile(r"(?i)w|y|yes|true|win|won|solved|success")
_SUM = re.compile(r"(?i)(?:grand )?(?:totals?|sum|average|avg|mean|median)\b")
_YES = re.compile(r"(?i)1|x|y|yes|true|on|hard(?: mode)?|[*✓✔]")


@dataclass(frozen=True)
class Logged:
    """A game as a file has it."""

    line: int
    """Where it begins; in JSON, its number among the games."""
    date: str | None = None
    guesses: list[str] = field(default_factory=list)
    secret: str | None = None
    """The answer, if the last guess was not."""
    hard: bool = False
    feedback: list[str] = field(default_factory=list)
    """The rows of a shared result that has no words."""
    score: int | None = None
    """In a row with neither words nor colours: the guesses that won, or 0 for a loss."""
    cells: dict[str, str] = field(default_factory=dict)
    """In a table, the whole row by its headers."""
    notices: list[str] = field(default_factory=list)
    """What was in doubt in that row."""


@dataclass
class Log:
    games: list[Logged] = field(default_factory=list)
    skipped: list[tuple[int, str]] = field(default_factory=list)
    """Each line that is no game, with the cause."""
    notices: list[str] = field(default_factory=list)
    """What was in doubt, and how it was read."""


def read_games(path: AnyPath, encoding: str | None, source: Source, game: Game) -> Log:
    log = _read(read_text(path, encoding), source, game)
    _point_out_copies(log, source)
    return log


def _point_out_copies(log: Log, source: Source) -> None:
    """A game that was pasted twice looks just like two people's same game, so both are kept."""
    seen = set()
    for one in log.games:
        content = (one.date, *one.guesses, *one.feedback, one.score, *one.cells.values())
        if one.date and content in seen:
            cause = f"the game at {source.unit} {one.line:,} is just like an earlier one of its day"
            log.notices.append(f"{cause}; if it is a copy, remove it, as both were counted")
            return
        seen.add(content)


def _read(text: str, source: Source, game: Game) -> Log:
    table = log_table.table_in(text, source)
    if table is None:
        _require_found(source)
        return _parse(text, game)
    rows = list(islice(table, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise WordsieveError(f"{source.name} is over the limit of {MAX_ROWS:,} rows; split it")
    if source.titles or source.asked:
        return _by_headers(rows, source, game)
    # Arrays of words, with no keys, are lines of guesses.
    return _parse("\n".join(" ".join(" ".join(cells).split()) for _, cells in rows), game)


def _parse(text: str, game: Game) -> Log:
    """Lines of guesses, shared results and chats, as the site reads them too."""
    found = json.loads(game.coach.read_log(encodable(text), game.spelling))
    names = "line", "date", "guesses", "secret", "hard", "feedback"
    games = [Logged(**{name: one[name] for name in names}) for one in found["games"]]
    return Log(games, [(one["line"], one["cause"]) for one in found["skipped"]], found["notices"])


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
        log.notices.append(f"the games of {len(players):,} players are counted together")
    for at, (line, _) in enumerate(rows):
        try:
            logged = _game_in(at, roles, game)
            if logged.score is not None:
                _require_no_sum(table[at], _cell(roles.answer, at))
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


def _game_in(at: int, roles: Roles, game: Game) -> Logged:
    """The game in the row `at`, without its line and the day of its row."""
    turns = [turn for one in roles.guesses for turn in words_in(one.cells[at], game)]
    answers = words_in(_cell(roles.answer, at), game)
    squares = [one.cells[at] for one in roles.squares if one.cells[at]]
    outcome = "lost" if _YES.fullmatch(_cell(roles.defeat, at)) else _cell(roles.outcome, at)
    score = _score(_cell(roles.score, at), outcome, game)
    if turns or squares:
        logged = _played(turns, answers, squares, game)
        logged = _with_score(logged, score, bool(_WIN.fullmatch(outcome)), game)
    elif score is not None:
        logged = Logged(0, score=score)
    else:
        raise WordsieveError("it has no guesses and no score; add them, or remove the row")
    is_marked = _YES.fullmatch(_cell(roles.hard, at))
    is_starred = _cell(roles.score, at).endswith("*")
    return replace(logged, hard=bool(logged.hard or is_marked or is_starred))


def _cell(column: Column | None, at: int) -> str:
    return column.cells[at].strip() if column else ""


def _played(turns: list[str], answers: list[str], squares: list[str], game: Game) -> Logged:
    """The game of some words, of a shared result, or of both if they agree."""
    if not squares:
        return _one_game(_line_of(turns, answers, game), game)
    shared = _one_game("\n".join(squares), game)
    if not turns:
        return shared
    logged = _one_game(_line_of(turns, answers, game), game)
    secret = logged.secret or logged.guesses[-1]
    feedback = [game.grade(guess, secret) for guess in logged.guesses]
    if shared.feedback != feedback and shared.guesses != logged.guesses:
        cause = f"its squares are not those of its guesses against {quote(secret)}"
        raise WordsieveError(f"{cause}; check the words, and give the answer of a lost game")
    return replace(logged, date=shared.date, hard=logged.hard or shared.hard)


def _line_of(turns: list[str], answers: list[str], game: Game) -> str:
    """The words of a row, as a line of a file of games. None may pass for a comment or a date."""
    for turn in turns:
        if turn != "*":
            game.word(unmarked(turn, game))
    if len(answers) > 1:
        raise WordsieveError(f"its answer {quote(' '.join(answers))} is several words; give one")
    if len(turns) == 1 and not answers:
        answers = turns
    return " ".join([*turns, *(f"({game.word(unmarked(answer, game))})" for answer in answers)])


def _one_game(text: str, game: Game) -> Logged:
    log = _parse(text, game)
    if log.skipped:
        raise WordsieveError(log.skipped[0][1])
    if len(log.games) != 1:
        raise WordsieveError("its cells do not make one game; check its guesses and squares")
    return replace(log.games[0], notices=log.notices)


def _score(score: str, outcome: str, game: Game) -> int | None:
    """The guesses that won, 0 for a loss, or None if the cells do not say."""
    if _LOSS.fullmatch(score) or _LOSS.fullmatch(outcome):
        return 0
    if not (found := _SCORE.fullmatch(score)):
        return None
    count = int(found[1])
    limit = game.max_guesses or count
    if count > limit + 1:  # Points, perhaps.
        return None
    return count if count <= limit else 0


def _with_score(logged: Logged, score: int | None, is_won: bool, game: Game) -> Logged:
    """`logged`, if it ends as its row says. A score can supply the winning guess."""
    count = len(logged.guesses)
    if not count:
        return logged
    if logged.secret is not None and score == count + 1:
        return replace(logged, guesses=[*logged.guesses, logged.secret], secret=None)
    if score and score != count:
        guesses = counted(count, "guess", "guesses")
        raise WordsieveError(f"its score is {score}, but it has {guesses}; check the row")
    if logged.secret is not None and is_won:
        raise WordsieveError("the game was won, but its last guess is not the answer; add that")
    if logged.secret is None and score == 0 and count <= (game.max_guesses or count):
        cause = "the game was lost, so its last guess is not the answer"
        raise WordsieveError(f"{cause}; give the answer in a column")
    return logged
