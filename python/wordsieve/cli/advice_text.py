"""Advice as text."""

from collections.abc import Sequence

from wordsieve.cli import display
from wordsieve.cli.display import prose
from wordsieve.coach.advice import Advice, Suggestion, described
from wordsieve.coach.records import Board
from wordsieve.game import Position
from wordsieve.support.text import counted, listing, upper

WORDS_SHOWN = 12
BOARD_WORDS = 3


def percent(chance: float) -> str:
    """It is rounded to 0% or 100% only if it is so."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def show_advice(advice: Advice, said: Sequence[str] = ()) -> list[str]:
    """Leaves out the notes that were just `said`, and returns those that apply now."""
    position = advice.position
    boards = described(position)["boards"]
    if position.game.boards == 1:
        for turn in position.history:
            display.show(display.turn(position.game, *turn))
    elif position.history:
        display.boards(position, list(map(_board_notes, boards)))
    if position.won:
        _show_win(position)
        return []
    if advice.trouble:
        prose(advice.trouble)
    notes = _notes(advice, boards)
    if advice.suggestions:
        if position.game.boards == 1 or not position.history:
            _show_words(position, boards[0])
        _show_guesses(advice)
    if fresh := [note for note in notes if note not in said]:
        prose(" ".join(fresh))
    for one in advice.tried:
        prose(one.verdict)
    _show_corrections(advice)
    return notes


def _show_corrections(advice: Advice) -> None:
    # Real games have answers that our lists lack, so a slip of the finger is the second thought.
    if advice.corrections:
        display.show("Or was a tile mistyped?" if advice.suggestions else "Was a tile mistyped?")
    for guess, feedback, left in advice.corrections:
        turn = advice.position.game.start().after(guess, feedback).moves()
        prose(f"{turn} would leave {listing(map(upper, left[:3]), len(left))}.")


def _show_win(position: Position) -> None:
    played = len(position.history)
    guesses = counted(played, "guess", "guesses")
    is_late = played > (position.game.max_guesses or played)
    display.show(f"Found in {guesses}, which was too late." if is_late else f"Solved in {guesses}.")


def _notes(advice: Advice, boards: list[Board]) -> list[str]:
    """What the marks in the table mean, and what the advice promises."""
    notes = []
    if not all(one.exact for one in _rated(advice)):
        notes.append("A figure with ~ is an estimate.")
    if any(one.familiar is False for one in _rated(advice)):
        notes.append("A word with * is rare.")
    if advice.suggestions and any(board["in_scope"] < board["count"] for board in boards):
        notes.append("The figures count only the likely words.")
    return [*notes, *advice.promises]


def _rated(advice: Advice) -> list[Suggestion]:
    every = [*advice.suggestions, advice.familiar, *advice.tried]
    return list({one.word: one for one in every if one}.values())


def _board_notes(board: Board) -> list[str]:
    if board["won"]:
        return []
    likely = board["likely"][: min(board["in_scope"], BOARD_WORDS)]
    lines = [f"{word} {percent(chance):>4}" for word, chance in likely]
    title = board["brief"].replace("likely words", "likely")
    if lines:
        title += ":"
    if board["in_scope"] > len(lines):
        lines.append("...")
    return [title, *lines]


def _show_words(position: Position, board: Board) -> None:
    likely = dict(board["likely"][: min(board["in_scope"], WORDS_SHOWN)])
    if not position.history and len(position) > WORDS_SHOWN:
        prose(board["left"])
    elif position.game.weights:
        names = (f"{word}\0{percent(chance)}" for word, chance in likely.items())
        prose(f"{board['brief']} left: {listing(names, board['in_scope'])}")
    else:
        each = f" ({percent(1 / len(position))}\0each)" if len(position) > 1 else ""
        prose(f"{board['left']}: {listing(likely, len(position))}{each}")


def _show_guesses(advice: Advice) -> None:
    by_chance = advice.suggestions[0].win_chance is not None
    titles = ["play", "guesses\nneeded", "is the\nanswer"]
    titles.append("wins in\ntime" if by_chance else "most words\nleft")
    if advice.position.game.boards > 1:
        titles.append("on\nboard")
    cells = [_row(one, by_chance)[: len(titles)] for one in _rated(advice)]
    display.table(titles, cells, "<>>><"[: len(titles)])


def _row(one: Suggestion, by_chance: bool) -> list[str]:
    last = percent(one.win_chance or 0) if by_chance else f"{one.largest:,}"
    chance = percent(one.chance) if one.can_win else "-"
    boards = ",".join(map(str, one.boards)) if len(one.boards) < 4 else "many"
    word = upper(one.word)
    if one.familiar is False:
        word += "*"
    expected = f"{one.expected:.2f}" if one.exact else f"~{one.expected:.2f}"
    return [word, expected, chance, last, boards or "-"]
