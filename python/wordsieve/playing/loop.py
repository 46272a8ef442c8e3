"""The game loop, for any strategy."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from wordsieve.errors import Progress, WordsieveError
from wordsieve.game import LONGEST_GAME, Game, Position, require_game
from wordsieve.playing.strategies import DEFAULT, Greedy, Strategy, Tick, resolve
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
    lengths, failures = {}, 0
    for end in endings(game.start(), resolve(strategy, game), opener, None, progress):
        if end.won:
            lengths[end.candidates[0]] = len(end.history)
        else:
            failures += len(end)
    report = Report(lengths.values(), failures)
    report.weigh(lengths.items(), game.weights)
    return report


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
    if secret is None:
        import random

        (secret,) = random.choices(game.secrets, game.units or None)
    word = game.secret(secret)
    return Played(next(endings(game.start(), resolve(strategy, game), opener, word, None)), word)


def endings(
    root: Position,
    strategy: Strategy,
    opener: str | None,
    secret: str | None,
    progress: Progress | None,
) -> Iterator[Position]:
    """Plays every game, or that of `secret`, a turn at a time; yields each final position."""
    game, positions, first = root.game, [root], len(root.history) + 1
    if opener is not None:
        opener = game.word(opener, "opener")
    for turn in range(first, min(game.max_guesses or LONGEST_GAME, LONGEST_GAME) + 1):
        player = (lambda _: opener) if opener is not None and turn == first else strategy
        following = []
        for start in range(0, len(positions), BATCH):
            batch = positions[start : start + BATCH]
            tick = progress and partial(_tell, progress, start, len(positions), f"guess {turn}")
            for position, guess in zip(batch, _guesses(player, batch, tick), strict=True):
                groups = position.split(guess)
                for child in [groups[game.grade(guess, secret)]] if secret else groups.values():
                    if child.won:
                        yield child
                    else:
                        following.append(child)
        positions = following
    yield from positions


def _tell(
    progress: Progress, before: int, positions: int, note: str, done: int, steps: int
) -> None:
    """The engine counts positions, or the parts of a lone one."""
    progress(
        *((done, steps) if positions == 1 else (min(before + done, positions), positions)), note
    )


def _guesses(strategy: Strategy, positions: list[Position], tick: Tick | None) -> list[str]:
    if tick:
        tick(0, 1)
    if isinstance(strategy, Greedy):
        return strategy.choose(positions, tick)
    guesses = []
    for position in positions:
        guess: object = strategy(position)
        if not isinstance(guess, str):
            raise WordsieveError(f"a strategy must return a word, not {quote(repr(guess), 60)}")
        guesses.append(position.legal(guess))
    return guesses
