"""The game loop, for any strategy."""

from collections.abc import Iterator
from pathlib import Path

from wordsieve.game import LONGEST_GAME, Game, Position
from wordsieve.messages import Progress, WordsieveError, quote
from wordsieve.report import Report
from wordsieve.strategies import DEFAULT, Greedy, Strategy, resolve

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
    lengths, failures = [], 0
    for end in _endings(game, resolve(strategy, game), opener, None, progress):
        if is_won(end):
            lengths.append(len(end.history))
        else:
            failures += len(end._native)
    return Report(lengths, failures)


def play(
    game: Game, secret: str, strategy: str | Path | Strategy = DEFAULT, *, opener: str | None = None
) -> Position:
    """The position in which one game ends; its `history` holds the guesses."""
    word = game._word(secret)
    if word not in game.secrets:
        raise WordsieveError(f"{quote(word)} is not among this game's secrets; choose another")
    return next(_endings(game, resolve(strategy, game), opener, word, None))


def is_won(position: Position) -> bool:
    return bool(position.history) and position.history[-1][1] == "g" * position.game.length


def _endings(
    game: Game,
    strategy: Strategy,
    opener: str | None,
    secret: str | None,
    progress: Progress | None,
) -> Iterator[Position]:
    """Plays every game, or that of `secret`, a turn at a time; yields each final position."""
    positions = [game.start()]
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
                    if is_won(child):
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
        guesses.append(position._legal(guess))
    return guesses
