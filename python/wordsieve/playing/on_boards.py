"""Playing several boards at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice

from wordsieve import _native
from wordsieve.game import Game
from wordsieve.playing import samples
from wordsieve.playing.ending import PlayedBoards
from wordsieve.playing.strategies import Tick
from wordsieve.support.errors import Progress, WordsieveError, require_kind
from wordsieve.tree.score import Report

# The games handed to the engine at once, which bounds the memory.
BATCH = 5000


def guesses(
    game: Game, games: Sequence[Sequence[str]], opener: str | None, tick: Tick | None = None
) -> list[list[str]]:
    """How each of `games`, given as its secrets, is played."""
    first = None if opener is None else game.start().legal(opener)
    start = _native.Boards(game.engine.start(), game.boards)
    return start.play(games, game.max_guesses, first, tick)


def bench(
    game: Game, opener: str | None, games: int | None, seed: int | None, progress: Progress | None
) -> Report:
    games = games or samples.GAMES
    drawn = samples.draw(game, games, seed or 0)
    lengths: Counter[int] = Counter()
    for finished in range(0, games, BATCH):
        batch = list(islice(drawn, BATCH))
        tick = partial(_tell, progress, finished, games)
        for secrets, words in zip(batch, guesses(game, batch, opener, tick), strict=True):
            if set(secrets) <= set(words):
                lengths[len(words)] += 1
    report = Report(lengths.elements(), games - lengths.total())
    samples.complete(report, bool(game.weights))
    return report


def _tell(progress: Progress | None, before: int, games: int, done: int, _of_batch: int) -> None:
    if progress:
        progress(before + done, games, "")


def play(game: Game, secrets: Iterable[str] | None, opener: str | None) -> PlayedBoards:
    if secrets is None:
        (secrets,) = samples.draw(game, 1, None)
    require_kind("secret", secrets, Iterable, "a list of words, one for each board")
    if isinstance(secrets, str):
        secrets = [secrets]
    words = [game.secret(word) for word in secrets]
    if not len(words) == len(set(words)) == game.boards:
        raise WordsieveError(f"give {game.boards} different secrets, one for each board, or none")
    position = game.start()
    left = words
    for guess in guesses(game, [words], opener)[0]:
        position = position.after(guess, "/".join(game.grade(guess, word) for word in left))
        left = [word for word in left if word != guess]
    return PlayedBoards(position, *words)
