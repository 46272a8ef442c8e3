"""Advice as text, in 40 columns."""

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


def show_advice(advice: Advice) -> None:
    position = advice.position
    boards = described(position)["boards"]
    if position.game.boards == 1:
        for turn in position.history:
            display.show(display.turn(position.game, *turn))
    elif position.history:
        display.boards(position, list(map(_board_notes, boards)))
    if position.won:
        _show_win(position)
        return
    if advice.trouble:
        prose(advice.trouble)
    if advice.suggestions:
        _show_suggestions(advice, boards)
    # Real games have answers that our lists lack, so a slip of the finger is the second thought.
    if advice.corrections:
        display.show("Or was a tile mistyped?" if advice.suggestions else "A mistyped tile?")
    for guess, feedback, left in advice.corrections:
        names = listing(map(upper, left[:3]), len(left))
        display.show(
            f"{advice.position.game.start().after(guess, feedback).moves()} would leave {names}."
        )


def _show_win(position: Position) -> None:
    played = len(position.history)
    guesses = counted(played, "guess", "guesses")
    is_late = played > (position.game.max_guesses or played)
    display.show(f"Found in {guesses}, which was too late." if is_late else f"Solved in {guesses}.")


def _show_suggestions(advice: Advice, boards: list[Board]) -> None:
    position = advice.position
    if position.game.boards == 1 or not position.history:
        _show_words(position, boards[0])
    _show_guesses(advice, any(board["in_scope"] < board["count"] for board in boards))
    for sentence in [*advice.promises, *(one.verdict for one in advice.tried)]:
        prose(sentence)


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
    likely = dict(board["likely"][:WORDS_SHOWN])
    if not position.history and len(position) > WORDS_SHOWN:
        prose(board["left"])
    elif position.game.weights:
        names = (f"{word}\0{percent(chance)}" for word, chance in likely.items())
        prose(f"{board['left']}: {listing(names, len(position))}")
    else:
        each = f" ({percent(1 / len(position))}\0each)" if len(position) > 1 else ""
        prose(f"{board['left']}: {listing(likely, len(position))}{each}")


def _show_guesses(advice: Advice, is_narrowed: bool) -> None:
    rows = {one.word: one for one in [*advice.suggestions, advice.familiar, *advice.tried] if one}
    by_chance = advice.suggestions[0].win_chance is not None
    titles = ["play", "guesses", "answer?", "win" if by_chance else "left"]
    notes = ["Guesses: to finish, on average"]
    notes.append("win: the chance of winning in time" if by_chance else "left: words, at worst")
    if is_narrowed:
        notes.append("both count only the likely words")
    if advice.position.game.boards > 1:
        titles.append("board")
        notes.append("board: where it could be the answer")
    cells = [_row(one, by_chance)[: len(titles)] for one in rows.values()]
    display.table(titles, cells, "<>>><"[: len(titles)])
    legend = ["; ".join(notes) + "."]
    if not all(one.exact for one in rows.values()):
        legend.append("~\0An estimate.")
    if any(one.familiar is False for one in rows.values()):
        legend.append("*\0An obscure word.")
    prose(" ".join(legend))


def _row(one: Suggestion, by_chance: bool) -> list[str]:
    last = percent(one.win_chance or 0) if by_chance else f"{one.largest:,}"
    chance = percent(one.chance) if one.can_win else "-"
    boards = ",".join(map(str, one.boards)) if len(one.boards) < 4 else "many"
    word = upper(one.word)
    if one.familiar is False:
        word += "*"
    expected = f"{one.expected:.2f}" if one.exact else f"~{one.expected:.2f}"
    return [word, expected, chance, last, boards or "-"]
