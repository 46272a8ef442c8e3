"""How games end with best play, kept by game in memory and in the cache folder."""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from wordsieve.game import Game, Position
from wordsieve.support.cache import remembered

_GAMES_KEPT = 8
_MOVES_KEPT = 50_000
# With so few candidates, a search is quicker than a look in the cache folder.
_QUICK_UP_TO = 30


class Outlook(NamedTuple):
    """How the games from some position end with best play."""

    guesses: float
    """The mean still to play, with lost games played to their end."""
    lost: float
    """The chance of losing."""
    exact: bool
    """Whether that is proven to be the best there is."""


class Rated(NamedTuple):
    """How the games end after one guess."""

    outlook: Outlook
    """The guess itself is counted."""
    after: dict[str, Outlook]
    """That which follows each feedback."""


class Outlooks:
    """Those of one game. Each depends only on what is asked, so keeping it changes nothing."""

    def __init__(self, game: Game) -> None:
        self._coach = game.coach
        self._has_limit = game.max_guesses is not None
        self._key = game.fingerprint, sha256(" ".join(sorted(game.answers)).encode()).hexdigest()
        self._rated = lru_cache(_MOVES_KEPT)(self._work_out)

    def at(self, position: Position, wasted: int) -> Outlook:
        """That of `position`, which took so many `wasted` turns besides its own."""
        return self.of_guess(position, wasted, None).after[""]

    def of_guess(self, position: Position, wasted: int, guess: str | None) -> Rated:
        is_large = len(position) > _QUICK_UP_TO
        return self._rated(position.history, self._counted(wasted), guess, is_large)

    def _counted(self, wasted: int) -> int:
        """With no limit, wasted turns change nothing."""
        return wasted if self._has_limit else 0

    def _work_out(
        self, history: tuple[tuple[str, str], ...], wasted: int, guess: str | None, is_large: bool
    ) -> Rated:
        def search() -> list[tuple[str, float, float, float, bool]]:
            found = self._coach.outlooks(history, wasted, guess)
            return [
                (one["feedback"], one["chance"], one["guesses"], one["lost"], one["exact"])
                for one in found
            ]

        key = self._key, history, wasted, guess
        groups = remembered("rewards", key, search) if is_large else search()
        after = {
            feedback: Outlook(guesses, lost, exact) for feedback, _, guesses, lost, exact in groups
        }
        chances = {feedback: chance for feedback, chance, *_ in groups}
        mean = Outlook(
            guesses=1 + sum(chances[one] * after[one].guesses for one in after),
            lost=sum(chances[one] * after[one].lost for one in after),
            exact=all(one.exact for one in after.values()),
        )
        return Rated(mean, after)


@lru_cache(_GAMES_KEPT)
def outlooks_of(game: Game) -> Outlooks:
    """Equal games share theirs, so a copy that came in a pickle does not begin again."""
    return Outlooks(game)
