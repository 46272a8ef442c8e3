"""What each column of a log of games holds, as its header and its cells show."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordsieve.game import Game
from wordsieve.reading.source import Column, Source, most
from wordsieve.support.errors import WordsieveError, notify, option
from wordsieve.support.text import SQUARE

_TURN = "guess|word|try|attempt|turn|row|line|move|play"
_ORDINALS = "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"
# These match a header in lower case, with only its letters and digits.
_ONE_GUESS = re.compile(rf"(?:{_TURN}|guesses|g|w)?\d\d?|\d\d?(?:{_TURN})")
_ALL_GUESSES = re.compile(rf"(?:my|all)?(?:(?:{_TURN})s|guess|guesses|tries|boardstate|path)")
_OPENER = re.compile(r"opener|starter|(?:start|starting|opening)(?:word|guess)")
_LAST_GUESS = re.compile(rf"(?:final|last|winning)(?:{_TURN})")
_ANSWER = re.compile(r"(?:the|correct)?(?:answer|solution|secret|target)(?:word)?")
_WORD = re.compile(r"(?:the|correct|daily|todays|hidden)?word(?:le|oftheday)?")
_SCORE = re.compile(r"score|result")
_COUNT = re.compile(r"(?:n|num|no|number)?(?:of)?(?:guesses|tries|attempts|turns)|guesscount")
_OUTCOME = re.compile(r"result|outcome|(?:game)?status|(?:is)?(?:won|win|solved|success)")
_DEFEAT = re.compile(r"(?:is)?(?:lost|loss|failed|fail|dnf)")
_PLAYER = re.compile(r"player|name|user|who|model")
_HARD = re.compile(r"(?:is)?hard(?:mode)?|mode")
_OTHER = re.compile(r"date|day|(?:puzzle|wordle|game)(?:no|number|id)?|player|share|grid")
_OF_MODELS = re.compile(r"model|messages|conversation|replies|responses|completions?")
_OF_WORDS = _ONE_GUESS, _ALL_GUESSES, _OPENER, _LAST_GUESS, _ANSWER, _WORD
_KNOWN = *_OF_WORDS, _SCORE, _COUNT, _OUTCOME, _DEFEAT, _HARD, _OTHER, _OF_MODELS
_SYMBOLS = re.compile(r"""[^\s,;|'"]+""")
_LETTERS = re.compile(r"""\(\w+\)|\[\w+\]|\w++=[^\s,;|'"]+|[^\s,;|'"\[\]()/>→.-]+""")


class Roles(NamedTuple):
    """The columns that make up a game. Each kind may be missing."""

    guesses: list[Column]
    """In the order of play. A cell may have several."""
    answer: Column | None
    squares: list[Column]
    """A shared result, or its rows."""
    score: Column | None
    """The number of guesses."""
    outcome: Column | None
    """Whether the game was won."""
    defeat: Column | None
    """Whether it was lost."""
    hard: Column | None
    player: Column | None


def is_known(title: str) -> bool:
    """Whether logs have such a header. A bare number may as well be a cell."""
    name = _plain(title)
    return not name.isdecimal() and any(kind.fullmatch(name) for kind in _KNOWN)


def names_guesses(title: str) -> bool:
    name = _plain(title)
    return is_known(title) and bool(_ALL_GUESSES.fullmatch(name) or _ONE_GUESS.fullmatch(name))


def names_answers(title: str) -> bool:
    return _ANSWER.fullmatch(_plain(title)) is not None


def words_in(cell: str, game: Game) -> list[str]:
    """The words of a cell, with any marks that a file of games allows. A dash stands for none."""
    if cell.upper() in ("NA", "N/A"):
        return []
    words = (_SYMBOLS if game.letters.symbols else _LETTERS).findall(cell)
    return [word for word in words if word.strip("-–—.")]


def unmarked(word: str, game: Game) -> str:
    """`word` without its colours, the brackets of an answer, or the star of hard mode."""
    if len(word) == game.length and game.letters.symbols:
        return word
    return word.partition("=")[0].removesuffix("*").strip("()[]")


def roles_of(columns: Sequence[Column], source: Source, game: Game) -> Roles:
    """The columns that the user named come first, and then those whose headers tell."""
    filled = [one for one in columns if any(one.cells)]
    # A turn that no game reached may be named, though it has no words.
    while source.take_asked([one for one in columns if one not in filled]):
        pass
    squares = [one for one in filled if most(map(SQUARE.search, filter(None, one.cells)))]
    wordy = [one for one in filled if one not in squares and _has_words(one, game)]
    asked = []
    while column := source.take_asked(wordy):
        asked.append(column)
    guesses = _guesses(wordy, asked, source, game)
    answer = _answer([one for one in wordy if one not in guesses], asked, source)
    others = [one for one in filled if one not in [*guesses, *squares, answer]]
    _point_out_unread([one for one in others if one in wordy], guesses, source, game)
    return Roles(
        guesses,
        answer,
        squares,
        score=_first(others, _COUNT) or _first(others, _SCORE),
        outcome=_first(others, _OUTCOME),
        defeat=_first(others, _DEFEAT),
        hard=_first(others, _HARD),
        player=_first(others, _PLAYER),
    )


def _plain(title: str) -> str:
    """A header as the patterns know it: "First guess" and "1st guess" are both `1guess`."""
    name = re.sub(r"[\W_]", "", title.lower())
    for number, ordinal in enumerate(_ORDINALS, 1):
        name = name.replace(ordinal, str(number))
    return re.sub(r"(?<=\d)(?:st|nd|rd|th)", "", name)


def _headed(columns: Sequence[Column], kind: re.Pattern[str]) -> list[Column]:
    return [one for one in columns if kind.fullmatch(_plain(one.title))]


def _first(columns: Sequence[Column], kind: re.Pattern[str]) -> Column | None:
    return next(iter(_headed(columns, kind)), None)


def _sample(column: Column, game: Game) -> list[list[str]]:
    """The words in each of the first cells that have any."""
    cells = [cell for cell in column.cells if cell][:200]
    found = ([unmarked(word, game) for word in words_in(cell, game)] for cell in cells)
    return list(filter(None, found))


def _has_words(column: Column, game: Game) -> bool:
    """Under a header for one word, any letters will do, so that a mistyped word is not lost."""
    is_headed = _headed([column], _ONE_GUESS) or _headed([column], _ANSWER)
    words = [game.letters.spell(word) for cell in _sample(column, game) for word in cell]
    if is_headed:
        return any(map(game.letters.is_word, words))
    return most(len(word) == game.length and game.letters.is_word(word) for word in words)


def _has_several(column: Column, game: Game) -> bool:
    return most(len(words) > 1 for words in _sample(column, game))


def _is_listed(column: Column, game: Game) -> bool:
    return most(game.find(word) for words in _sample(column, game) for word in words)


def _guesses(wordy: list[Column], asked: list[Column], source: Source, game: Game) -> list[Column]:
    """A column for each turn, or one column for all."""
    answers = [*_headed(wordy, _ANSWER), *_headed(wordy, _WORD)]
    named = [one for one in asked if one not in answers]
    if whole := [one for one in named if _has_several(one, game)]:
        return whole
    by_turn = _by_turn([one for one in wordy if one not in answers], named, source, game)
    # Unless a header tells which column has the answers, the last that was named may be it.
    surely_guesses = named if answers else named[:-1]
    if len(named) > 1 and any(one not in by_turn for one in surely_guesses):
        return named
    if by_turn:
        return by_turn
    likely = _headed(wordy, _ALL_GUESSES)
    likely = likely or [one for one in wordy if _has_several(one, game) and _is_listed(one, game)]
    if not likely:
        return named
    chosen = source.only(likely, [], "column of guesses")
    if not names_guesses(chosen.title):
        notify(f"{source.name}: the column {chosen} was taken for the guesses")
    return [chosen]


def _by_turn(wordy: list[Column], named: list[Column], source: Source, game: Game) -> list[Column]:
    """The columns whose headers number the turns, in any language, in the order of play."""
    turns: dict[int, list[Column]] = {}
    for column in wordy:
        number = re.search(r"(?<!\d)\d\d?$|^\d\d?(?!\d)", _plain(column.title))
        if number and (_headed([column], _ONE_GUESS) or _is_listed(column, game)):
            turns.setdefault(int(number[0]), []).append(column)
    if turns and min(turns) == 2 and (openers := _headed(wordy, _OPENER)):
        turns[1] = openers
    chosen = []
    for turn, rivals in sorted(turns.items()):
        meant = [one for one in rivals if one in named] or rivals
        chosen.append(source.only(meant, [], f"column for guess {turn}"))
    if chosen:
        chosen += _headed(wordy, _LAST_GUESS)[:1]
    return chosen


def _answer(wordy: list[Column], asked: list[Column], source: Source) -> Column | None:
    named = [one for one in wordy if one in asked]
    if likely := named or _headed(wordy, _ANSWER) or _headed(wordy, _WORD):
        if len(likely) > 1:
            shown = " and ".join(map(str, likely[:2]))
            fix = f"say which with {option('column')}, by its name or number"
            raise WordsieveError(f"{source.name} may have its answers in {shown}; {fix}")
        return likely[0]
    return None


def _point_out_unread(
    unread: list[Column], guesses: list[Column], source: Source, game: Game
) -> None:
    """Names a column of listed words that has no role, as it may be a guess or the answer."""
    has_all_in_one = len(guesses) == 1 and _has_several(guesses[0], game)
    for column in unread:
        is_repeated = has_all_in_one and _headed([column], _OPENER)
        is_about_the_game = _headed([column], _OUTCOME) or _headed([column], _OTHER)
        if _is_listed(column, game) and not (is_repeated or is_about_the_game):
            fix = f"if it has guesses or the answers, name the columns with {option('column')}"
            notify(f"{source.name}: left out the words in the column {column}; {fix}")
            return
