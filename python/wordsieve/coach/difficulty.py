"""`difficulty`: how simulated typical players do on a word."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

from wordsieve.game import Game, require_game
from wordsieve.support.errors import WordsieveError, option, require_kind


@dataclass(frozen=True)
class Difficulty:
    """How simulated typical players do when a word is the secret."""

    word: str
    mean: float
    """Their mean guesses, where a lost game counts one more than the limit."""
    histogram: list[float]
    """The share of them who win in 1 guess, in 2, and so on."""
    lost: float
    """The share who lose."""
    percentile: float
    """From 0 to 100: the share of the likely secrets that are easier, with ties counting half."""


def difficulty(game: Game, words: Iterable[str] = (), *, seed: int = 0) -> list[Difficulty]:
    """How hard each of `words` is. With none, every likely secret is listed, the hardest first."""
    require_game(game)
    require_kind("words", words, Iterable, "a list of words")
    require_kind("seed", seed, Integral, "a whole number")
    if game.past:
        cause = "typical players do not keep track of past answers"
        raise WordsieveError(f"{cause}; leave out {option('past')}")
    asked = [game.word(word) for word in ([words] if isinstance(words, str) else words)]
    return [Difficulty(**one) for one in game.coach.difficulty(asked, int(seed) % 2**64, None)]
