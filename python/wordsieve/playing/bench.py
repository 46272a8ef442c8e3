"""`bench`: the score of a strategy over many games."""

from collections import Counter
from itertools import chain
from pathlib import Path

from wordsieve.game import Game
from wordsieve.playing import on_boards, per_secret, samples
from wordsieve.playing.loop import endings, has_boards
from wordsieve.playing.strategies import DEFAULT, Strategy, resolve
from wordsieve.support.errors import Progress, WordsieveError, option, require_count, require_kind
from wordsieve.tree.score import Report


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
    require_count("games", games, samples.MAX_GAMES)
    require_kind("seed", seed, int | None, "a whole number")
    if has_boards(game, strategy):
        if forfeit or given_away:
            given = option("forfeit" if forfeit else "given_away", True)
            raise WordsieveError(f"{given} is for one board; leave it out, or play on one")
        return on_boards.bench(game, opener, games, seed, progress)

    is_sample = games is not None or seed is not None
    if is_sample:
        drawn = samples.draw(game, games or samples.GAMES, seed or 0)
        times = Counter(chain.from_iterable(drawn))
    else:
        times = Counter(game.secrets)
    player = resolve(strategy, game)
    earlier_book_moves = getattr(player, "moves_from_book", 0)
    wanted = times if is_sample else None
    ends = list(endings(game.start(), player, opener, wanted, progress, forfeit))
    costs = per_secret.rate_moves(game, ends, progress) if given_away else None
    each = []
    for end in ends:
        for secret in end.candidates:
            each += [per_secret.result(end, secret, costs) for _ in range(times[secret])]

    report = per_secret.Results(each, None if is_sample else game.weights)
    if is_sample:
        report.mark_as_sample(bool(game.weights))
    if hasattr(player, "moves_from_book"):
        report.book_moves = player.moves_from_book - earlier_book_moves
    return report
