"""The game loop, for any strategy."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from wordsieve.game import Game, Position, require_game
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.playing.ending import Played
from wordsieve.playing.strategies import DEFAULT, Greedy, Strategy, Tick, resolve
from wordsieve.support.errors import Progress, WordsieveError, option, require_count, require_kind
from wordsieve.support.text import quote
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
    forfeit: bool = False,
    given_away: bool = False,
) -> Report:
    """The score of a strategy over every secret. It is asked once at each position.

    With `games` or a `seed`, and on several boards, it is the score of a sample: by default 1,000
    games. With `forfeit`, a guess that is not allowed loses its games, rather than being an error.
    `given_away` rates each move after the first against best play, exactly.
    """
    from wordsieve.playing import on_boards, per_secret

    require_count("games", games, on_boards.MAX_GAMES)
    require_kind("seed", seed, int | None, "a whole number")
    if _has_boards(game, strategy):
        if forfeit or given_away:
            given = option("forfeit" if forfeit else "given_away", True)
            raise WordsieveError(f"{given} is for one board; leave it out, or play on one")
        return on_boards.bench(game, opener, games, seed, progress)
    is_sample = games is not None or seed is not None
    drawn = (
        on_boards.draw(game, games or on_boards.GAMES, seed or 0) if is_sample else [game.secrets]
    )
    times = Counter(chain.from_iterable(drawn))
    player = resolve(strategy, game)
    earlier_book_moves = getattr(player, "moves_from_book", 0)
    ends = list(
        endings(game.start(), player, opener, times if is_sample else None, progress, forfeit)
    )
    cost = per_secret.rate_moves(game, ends, progress) if given_away else None
    each = [
        per_secret.result(end, secret, cost)
        for end in ends
        for secret in end.candidates
        for _ in range(times[secret])
    ]
    report = per_secret.Results(each, None if is_sample else game.weights)
    if is_sample:
        report.mark_as_sample(bool(game.weights))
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
        from wordsieve.playing import on_boards

        return on_boards.play(game, secret, opener)
    if secret is None:
        import random

        (secret,) = random.choices(game.secrets, game.units or None)
    require_kind("secret", secret, str, "a word")
    word = game.secret(str(secret))
    return Played(next(endings(game.start(), resolve(strategy, game), opener, {word}, None)), word)


def endings(
    root: Position,
    strategy: Strategy,
    opener: str | None,
    secrets: Container[str] | None,
    progress: Progress | None,
    forfeit: bool = False,
) -> Iterator[Position]:
    """Plays every game, or those of `secrets`, a turn at a time; yields each final position."""
    game, positions, first = root.game, [root], len(root.history) + 1
    if opener is not None:
        opener = game.word(opener, "opener")
    for turn in range(first, min(game.max_guesses or LONGEST_GAME, LONGEST_GAME) + 1):
        player = (lambda _: opener) if opener is not None and turn == first else strategy
        following = []
        for start in range(0, len(positions), BATCH):
            batch = positions[start : start + BATCH]
            tick = progress and partial(_tell, progress, start, len(positions), f"guess {turn}")
            for position, guess in zip(batch, _guesses(player, batch, tick, forfeit), strict=True):
                if guess is None:
                    yield position
                    continue
                for child in position.split(guess).values():
                    if secrets is not None and not any(
                        word in secrets for word in child.candidates
                    ):
                        continue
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


def _guesses(
    strategy: Strategy, positions: list[Position], tick: Tick | None, forfeit: bool
) -> Sequence[str | None]:
    """With `forfeit`, a guess that is not allowed is None."""
    if tick:
        tick(0, 1)
    if isinstance(strategy, Greedy):
        return strategy.choose(positions, tick)
    return [_checked(position, strategy(position), forfeit) for position in positions]


def _checked(position: Position, guess: object, forfeit: bool) -> str | None:
    with suppress(*[WordsieveError] * forfeit):
        if not isinstance(guess, str):
            raise WordsieveError(f"a strategy must return a word, not {quote(repr(guess), 60)}")
        return position.legal(guess)
    return None
