"""The game loop, for any strategy."""

from collections.abc import Container, Iterator, Sequence
from functools import partial

from wordsieve.game import Game, Position, require_game
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.playing.strategies import DEFAULT, Greedy, Strategy
from wordsieve.support.errors import Progress, WordsieveError, option
from wordsieve.support.text import quote

# The positions handed to the engine at once.
BATCH = 256


def has_boards(game: Game, strategy: object) -> bool:
    """Whether `game` has several boards, which leave no choice of `strategy`."""
    require_game(game, boards=True)
    if game.boards > 1 and strategy != DEFAULT:
        raise WordsieveError(
            f"{option('strategy')} cannot go with {option('boards')}, "
            "which has a strategy of its own; leave one out"
        )
    return game.boards > 1


def endings(
    root: Position,
    strategy: Strategy,
    opener: str | None,
    secrets: Container[str] | None,
    progress: Progress | None,
    forfeit: bool = False,
) -> Iterator[Position]:
    """Plays every game, or those of `secrets`, a turn at a time; yields each final position."""
    game = root.game
    player = strategy
    if opener is not None:
        player = partial(_always, game.word(opener, "opener"))
    positions = [root]
    for turn in range(len(root.history) + 1, (game.max_guesses or LONGEST_GAME) + 1):
        following = []
        for position, guess in _moves(player, positions, turn, progress, forfeit):
            if guess is None:
                yield position
                continue
            for child in position.split(guess).values():
                if not _is_wanted(child, secrets):
                    continue
                if child.won:
                    yield child
                else:
                    following.append(child)
        positions = following
        player = strategy
    yield from positions


def _always(word: str, _position: Position) -> str:
    return word


def _is_wanted(position: Position, secrets: Container[str] | None) -> bool:
    return secrets is None or any(word in secrets for word in position.candidates)


def _moves(
    strategy: Strategy,
    positions: list[Position],
    turn: int,
    progress: Progress | None,
    forfeit: bool,
) -> Iterator[tuple[Position, str | None]]:
    """Each position with its guess. With `forfeit`, a guess that is not allowed is None."""
    for start in range(0, len(positions), BATCH):
        batch = positions[start : start + BATCH]
        tick = None
        if progress:
            tick = partial(_tell, progress, start, len(positions), f"guess {turn}")
            tick(0, 1)
        guesses: Sequence[str | None]
        if isinstance(strategy, Greedy):
            guesses = strategy.choose(batch, tick)
        else:
            guesses = [_checked(position, strategy(position), forfeit) for position in batch]
        yield from zip(batch, guesses, strict=True)


def _tell(
    progress: Progress, before: int, positions: int, note: str, done: int, steps: int
) -> None:
    """The engine counts positions, or the parts of a lone one."""
    if positions == 1:
        progress(done, steps, note)
    else:
        progress(min(before + done, positions), positions, note)


def _checked(position: Position, guess: object, forfeit: bool) -> str | None:
    try:
        if not isinstance(guess, str):
            raise WordsieveError(f"a strategy must return a word, not {quote(repr(guess), 60)}")
        return position.legal(guess)
    except WordsieveError:
        if forfeit:
            return None
        raise
