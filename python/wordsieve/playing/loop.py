"""The game loop, for any strategy."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

from wordsieve.errors import Progress, WordsieveError
from wordsieve.game import LONGEST_GAME, Game, Position, require_game
from wordsieve.playing.strategies import DEFAULT, Greedy, Strategy, resolve
from wordsieve.text import quote
from wordsieve.tree.score import Report

# The positions handed to the engine at once.
BATCH = 256


def bench(
    game: Game,
    strategy: str | Path | Strategy = DEFAULT,
    *,
    opener: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """The score of a strategy over every secret. It is asked once at each position."""
    require_game(game)
    lengths, failures = [], 0
    for end in _endings(game, resolve(strategy, game), opener, None, progress):
        if end.won:
            lengths.append(len(end.history))
        else:
            failures += len(end)
    return Report(lengths, failures)


class Played(Position):
    """The position in which a game ended."""

    def __init__(self, end: Position, secret: str) -> None:
        super().__init__(end.game, end.history, end.engine)
        self.secret = secret
        self.guesses = tuple(guess for guess, _ in end.history)
        self.feedback = tuple(feedback for _, feedback in end.history)

    def to_json(self) -> dict[str, object]:
        """What the command prints under `--json`."""
        return {name: getattr(self, name) for name in ("secret", "won", "guesses", "feedback")}

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        return Played, (Position(self.game, self.history, self.engine), self.secret)


def play(
    game: Game,
    secret: str | None = None,
    strategy: str | Path | Strategy = DEFAULT,
    *,
    opener: str | None = None,
) -> Played:
    """Plays one game, against `secret` or a random secret."""
    require_game(game)
    word = random.choice(game.secrets) if secret is None else game.word(secret, "secret")
    if word not in game.secrets:
        raise WordsieveError(
            f"{quote(word)} is not among the secrets of {game.name}; choose another"
        )
    return Played(next(_endings(game, resolve(strategy, game), opener, word, None)), word)


def _endings(
    game: Game,
    strategy: Strategy,
    opener: str | None,
    secret: str | None,
    progress: Progress | None,
) -> Iterator[Position]:
    """Plays every game, or that of `secret`, a turn at a time; yields each final position."""
    positions = [game.start()]
    if opener is not None:
        opener = game.word(opener, "opener")
    for turn in range(1, min(game.max_guesses or LONGEST_GAME, LONGEST_GAME) + 1):
        player = (lambda _: opener) if opener is not None and turn == 1 else strategy
        following = []
        for start in range(0, len(positions), BATCH):
            if progress:
                progress(start, len(positions), f"guess {turn}")
            batch = positions[start : start + BATCH]
            for position, guess in zip(batch, _guesses(player, batch), strict=True):
                groups = position.split(guess)
                for child in [groups[game.grade(guess, secret)]] if secret else groups.values():
                    if child.won:
                        yield child
                    else:
                        following.append(child)
        positions = following
    yield from positions


def _guesses(strategy: Strategy, positions: list[Position]) -> list[str]:
    if isinstance(strategy, Greedy):
        return strategy.choose(positions)
    guesses = []
    for position in positions:
        guess: object = strategy(position)
        if not isinstance(guess, str):
            raise WordsieveError(f"a strategy must return a word, not {quote(repr(guess), 60)}")
        guesses.append(position.legal(guess))
    return guesses
