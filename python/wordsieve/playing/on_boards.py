"""Playing several boards at once."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice

from wordsieve import _native
from wordsieve.game import Game
from wordsieve.playing.ending import PlayedBoards
from wordsieve.playing.strategies import Tick
from wordsieve.support.errors import Progress, WordsieveError, require_kind
from wordsieve.tree.score import Report

GAMES = 1000
MAX_GAMES = 1_000_000
# The games handed to the engine at once, which bounds the memory.
BATCH = 5000


def draw(game: Game, games: int, seed: int | None) -> Iterator[list[str]]:
    """The secrets of some games. Each board's is drawn, by weight, from those not yet taken."""
    chance = random.Random(seed)
    units = dict(zip(game.secrets, game.units or [1] * len(game.secrets), strict=True))
    sums = list(accumulate(units.values()))
    for _ in range(games):
        taken: list[str] = []
        while len(taken) < game.boards:
            (word,) = chance.choices(game.secrets, cum_weights=sums)
            if word in taken:
                (word,) = chance.choices(game.secrets, [units[w] * (w not in taken) for w in units])
            taken.append(word)
        yield taken


def guesses(
    game: Game, games: Sequence[Sequence[str]], opener: str | None, tick: Tick | None = None
) -> list[list[str]]:
    """How each of `games`, given as its secrets, is played."""
    first = None if opener is None else game.start().legal(opener)
    return _native.Boards(game.engine.start(), game.boards).play(
        games, game.max_guesses, first, tick
    )


def bench(
    game: Game, opener: str | None, games: int | None, seed: int | None, progress: Progress | None
) -> Report:
    games = games or GAMES
    drawn = draw(game, games, seed or 0)
    lengths: Counter[int] = Counter()
    finished = 0

    def tick(done: int, _of_batch: int) -> None:
        if progress:
            progress(finished + done, games, "")

    while batch := list(islice(drawn, BATCH)):
        for secrets, words in zip(batch, guesses(game, batch, opener, tick), strict=True):
            if set(secrets) <= set(words):
                lengths[len(words)] += 1
        finished += len(batch)
    won = lengths.total()
    report = Report(lengths.elements(), games - won)
    if won > 1:
        report.standard_error = statistics.stdev(lengths.elements()) / math.sqrt(won)
    report.weighted_mean = report.mean if game.weights else None  # They were drawn by weight.
    return report


def play(game: Game, secrets: Iterable[str] | None, opener: str | None) -> PlayedBoards:
    if secrets is None:
        (secrets,) = draw(game, 1, None)
    require_kind("secret", secrets, Iterable, "a list of words, one for each board")
    words = [game.secret(word) for word in ([secrets] if isinstance(secrets, str) else secrets)]
    if not len(words) == len(set(words)) == game.boards:
        raise WordsieveError(f"give {game.boards} different secrets, one for each board, or none")
    position, left = game.start(), list(words)
    for guess in guesses(game, [words], opener)[0]:
        position = position.after(guess, "/".join(game.grade(guess, word) for word in left))
        left = [word for word in left if word != guess]
    return PlayedBoards(position, *words)
