"""How a game ended."""

from collections.abc import Callable

from wordsieve.game import Boards, Position


class Played(Position):
    """The position in which a game ended."""

    def __init__(self, end: Position, *secrets: str) -> None:
        vars(self).update(vars(end))
        self.secrets = secrets
        """One for each board."""
        self.secret = secrets[0]
        self.guesses = tuple(guess for guess, _ in end.history)
        self.feedback = tuple(feedback for _, feedback in end.history)

    def to_json(self) -> dict[str, object]:
        """What the command prints under `--json`."""
        secret = "secret" if self.game.boards == 1 else "secrets"
        return {name: getattr(self, name) for name in (secret, "won", "guesses", "feedback")}

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        return type(self), (self.game.replay(self.history), *self.secrets)


class PlayedBoards(Played, Boards):
    """The same, on several boards."""
