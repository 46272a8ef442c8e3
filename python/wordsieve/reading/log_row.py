"""The game in one row of a table."""

import re
from dataclasses import replace

from wordsieve.game import Game
from wordsieve.reading.headers import Roles, unmarked, words_in
from wordsieve.reading.logged import Logged, parse
from wordsieve.reading.source import Column
from wordsieve.support.errors import WordsieveError
from wordsieve.support.text import counted, quote

_SCORE = re.compile(r"(\d{1,3})(?:\.0+)?(?: ?/ ?\d+)?\*?", re.ASCII)
_LOSS = re.compile(r"(?i)x(?: ?/ ?\d+)?\*?|0|l|n|no|false|loss|lost|lose|fail(?:ed)?|dnf")
_WIN = re.compile(r"(?i)w|y|yes|true|win|won|solved|success")
_YES = re.compile(r"(?i)1|x|y|yes|true|on|hard(?: mode)?|[*✓✔]")


def game_in(at: int, roles: Roles, game: Game) -> Logged:
    """The game in the row `at`, without its line and the day of its row."""
    turns = [turn for one in roles.guesses for turn in words_in(one.cells[at], game)]
    answers = words_in(cell_of(roles.answer, at), game)
    squares = [one.cells[at] for one in roles.squares if one.cells[at]]
    outcome = "lost" if _YES.fullmatch(cell_of(roles.defeat, at)) else cell_of(roles.outcome, at)
    score = _score(cell_of(roles.score, at), outcome, game)
    if turns or squares:
        logged = _played(turns, answers, squares, game)
        is_won = _WIN.fullmatch(outcome) is not None
        logged = _with_score(logged, score, is_won, game)
    elif score is not None:
        logged = Logged(0, score=score)
    else:
        raise WordsieveError("it has no guesses and no score; add them, or remove the row")
    return replace(logged, hard=logged.hard or is_hard(at, roles))


def is_hard(at: int, roles: Roles) -> bool:
    """Whether the row `at` marks its game as one of hard mode."""
    is_marked = _YES.fullmatch(cell_of(roles.hard, at)) is not None
    return is_marked or cell_of(roles.score, at).endswith("*")


def cell_of(column: Column | None, at: int) -> str:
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
    log = parse(text, game)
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
