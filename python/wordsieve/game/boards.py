"""A position on several boards at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from wordsieve import _native
from wordsieve.game.positions import History, Position, Ranked, require_turn
from wordsieve.support import notebook
from wordsieve.support.errors import WordsieveError, require_kind
from wordsieve.support.text import encodable

if TYPE_CHECKING:
    from wordsieve.game.game import Game


class Boards(Position):
    """A position on several boards. Its candidates are those of all boards that are still open.

    A turn's feedback is a row for each of those, with "/" between them.
    """

    def __init__(self, game: Game, history: History, native: _native.Boards) -> None:
        super().__init__(game, history, native.together())
        self.several = native

    @cached_property
    def boards(self) -> tuple[Position, ...]:
        histories = _histories(self.history, self.game.boards)
        return tuple(map(self.game.one_board.replay, histories))

    @cached_property
    def chances(self) -> dict[str, float]:
        """About each candidate's chance of being the secret of some board, the likeliest first."""
        found = dict.fromkeys(self.candidates, 0.0)
        open_boards = [board for board in self.boards if not board.won]
        for board in open_boards:
            for word, chance in board.chances.items():
                found[word] = min(found[word] + chance, 1.0)
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    @property
    def won(self) -> bool:
        return all(board.won for board in self.boards)

    def after(self, guess: str, feedback: str) -> Boards:
        require_kind("feedback", feedback, str, "text such as 'bbybb/gbbbb'")
        word = self.game.word(guess)
        rows = encodable(feedback.lower())
        native = self.several.after(word, rows.split("/"))
        return Boards(self.game, (*self.history, (word, rows)), native)

    def play(self, guess: str, secret: str | Sequence[str]) -> Position:
        """`secret` is a list, with the secret of each board."""
        require_turn(self)
        word = self.legal(guess)
        require_kind("secret", secret, list | tuple, "a list of words, one for each board")
        if len(secret) != self.game.boards:
            raise WordsieveError(f"give {self.game.boards} secrets, one for each board")
        rows = []
        for board, its_secret in zip(self.boards, secret, strict=True):
            if not board.won:
                _, row = board.play(word, its_secret).history[-1]
                rows.append(row)
        return self.after(word, "/".join(rows))

    def split(self, guess: str) -> dict[str, Position]:
        raise WordsieveError("only one board can be split; take one of position.boards")

    def rank(self, top: int = 5) -> list[Ranked]:
        raise WordsieveError("rank is for one board; use advise, or take one of position.boards")

    def require_candidates(self) -> None:
        stuck = self.several.stuck()
        if not stuck:
            return
        cause = "too few words fit" if self.boards[stuck[0]].candidates else "no word fits"
        noun = "board" if len(stuck) == 1 else "boards"
        numbers = ", ".join(str(at + 1) for at in stuck)
        raise WordsieveError(f"{cause} {noun} {numbers}; check the feedback")

    def _repr_html_(self) -> str:
        cells = [notebook.position(board.history, board.candidates) for board in self.boards]
        return notebook.table([cells], "")


def _histories(history: History, boards: int) -> list[History]:
    """The turns as each board saw them, up to its win."""
    found: list[History] = [() for _ in range(boards)]
    still_open = list(range(boards))
    for guess, feedback in history:
        rows = dict(zip(still_open, feedback.split("/"), strict=False))
        for board, row in rows.items():
            found[board] += ((guess, row),)
        still_open = [board for board, row in rows.items() if row != "g" * len(guess)]
    return found
