"""Several boards at once. A turn's feedback is a row for each open board, with "/" between."""

from collections.abc import Iterable, Mapping, Sequence

from wordsieve.game.positions import Clues, History
from wordsieve.support import notebook
from wordsieve.support.errors import WordsieveError
from wordsieve.support.text import board_names


def histories(history: History, boards: int) -> list[History]:
    """The turns as each board saw them, up to its win."""
    found: list[History] = [()] * boards
    still_open = list(range(boards))
    for guess, feedback in history:
        rows = dict(zip(still_open, feedback.split("/"), strict=False))
        for board, row in rows.items():
            found[board] += ((guess, row),)
        still_open = [board for board, row in rows.items() if row != "g" * len(guess)]
    return found


def chances_on_any(
    candidates: Iterable[str], open_boards: Iterable[Mapping[str, float]]
) -> dict[str, float]:
    """About each candidate's chance of being the secret of some board, the likeliest first."""
    found = dict.fromkeys(candidates, 0.0)
    for chances in open_boards:
        for word, chance in chances.items():
            found[word] = min(found[word] + chance, 1.0)
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def stuck_error(boards: Sequence[Clues], stuck: list[int]) -> WordsieveError:
    """Says that the boards numbered `stuck` cannot each have a secret of their own."""
    cause = "too few words fit" if boards[stuck[0]].candidates else "no word fits"
    return WordsieveError(f"{cause} {board_names(stuck)}; check the feedback")


def side_by_side(boards: Iterable[Clues]) -> str:
    """The boards as HTML."""
    row = [notebook.position(board.history, board.candidates) for board in boards]
    return notebook.table([row], "")
