"""The game loop, for any strategy."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from wordsieve.errors import Progress, WordsieveError, option, require_kind
from wordsieve.game import Game, Position, require_game
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.playing.played import Played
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
    games: int | None = None,
    seed: int | None = None,
) -> Report:
    """The score of a strategy over every secret. It is asked once at each position.

    On several boards it is the score of so many `games`, by default 1,000, drawn with `seed`.
    """
    if _has_boards(game, strategy):
        from wordsieve.playing import boards

        return boards.bench(game, opener, games, seed, progress)
    if games is not None or seed is not None:
        raise WordsieveError(
            f"{option('seed' if games is None else 'games')} goes with {option('boards')}; "
            "on one board every secret is played"
        )
    player = resolve(strategy, game)
    earlier_book_moves = getattr(player, "moves_from_book", 0)
    lengths, failures = {}, 0
    for end in endings(game.start(), player, opener, None, progress):
        if end.won:
            lengths[end.candidates[0]] = len(end.history)
        else:
            failures += len(end)
    report = Report(lengths.values(), failures)
    report.weigh(lengths.items(), game.weights)
    if hasattr(player, "moves_from_book"):
        report.book_moves = player.moves_from_book - earlier_book_moves
    return report


def _has_boards(game: Game, strategy: object) -> bool:
    require_game(game, boards=True)
    if game.boards > 1 and strategy != DEFAULT:
        raise WordsieveError(
            f"{option('strategy')} cannot go with {option('boards')}, "
            "which has a strategy of its own; leave one out"
        )
    return game.boards > 1


def play(
    game: Game,
    secret: str | Sequence[str] | None = None,
    strategy: str | Path | Strategy = DEFAULT,
    *,
    opener: str | None = None,
) -> Played:
    """Plays one game, against `secret` or a random secret. Several boards take a list of them."""
    if _has_boards(game, strategy):
        from wordsieve.playing import boards

        return boards.play(game, secret, opener)
    if secret is None:
        import random

        (secret,) = random.choices(game.secrets, game.units or None)
    require_kind("secret", secret, str, "a word")
    word = game.secret(str(secret))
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
