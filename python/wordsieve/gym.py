"""A Gymnasium environment: `gymnasium.make("wordsieve.gym:Wordle-v0", game=game)`."""

import string
from bisect import bisect
from itertools import accumulate
from typing import Any

from wordsieve._native import LONGEST_GAME
from wordsieve.game import Game, require_game
from wordsieve.models import prompts
from wordsieve.models.grading import Referee
from wordsieve.models.replies import texts_of
from wordsieve.support.errors import WordsieveError
from wordsieve.support.text import quote, upper

try:
    import gymnasium
except ImportError as error:
    raise ImportError(
        "this needs Gymnasium; install it from a clone of wordsieve with: pip install '.[gym]'"
    ) from error

LOSS = 10
"""A reward counts a lost game as so many guesses, as the `cost` in a review does."""
_LONGEST_TEXT = 100_000


class WordleEnv(gymnasium.Env[str, str]):
    """Any game of one board, as text. A move's reward is minus its regret and its weighed risk."""

    def __init__(self, game: Game | str = "wordle", render_mode: None = None) -> None:
        self.game = Game.named(game) if isinstance(game, str) else game
        require_game(self.game)
        if render_mode is not None:
            raise WordsieveError("the observations are already text; leave out render_mode")
        self._secrets = self.game.likely() if self.game.answers else self.game
        self._sums = list(accumulate(self._secrets.units or [1] * len(self._secrets.secrets)))
        self._referee: Referee | None = None
        words = "".join(self.game.listed)
        labels = "".join(self.game.own_rule.labels) if self.game.own_rule else ""
        characters = "".join(sorted({*string.printable, *words, *upper(words), *labels}))
        self.observation_space = gymnasium.spaces.Text(_LONGEST_TEXT, charset=characters)
        self.action_space = gymnasium.spaces.Text(_LONGEST_TEXT, min_length=0, charset=characters)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Draws a secret by its weight, unless `options` has the `secret`."""
        super().reset(seed=seed)
        options = options or {}
        for name in options.keys() - {"secret"}:
            raise WordsieveError(f"there is no option {quote(name)}; the only one is 'secret'")
        drawn = bisect(self._sums, self.np_random.integers(self._sums[-1]))
        secret = options.get("secret", self._secrets.secrets[drawn])
        self._referee = Referee(self.game, secret)
        return prompts.opening(self.game), {"secret": self._referee.sitting.secret}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Plays the guess in a reply. A game with no limit is truncated after 300 turns."""
        if self._referee is None or self._referee.sitting.is_over:
            raise WordsieveError("no game is going on; call reset() first")
        sitting = self._referee.sitting
        move = self._referee.rate("".join(texts_of([action])))
        info = {
            "regret": move.regret,
            "risk": move.risk,
            "exact": move.exact,
            "illegal": move.guess is None,
            "won": sitting.position.won,
        }
        is_too_long = len(sitting.position.history) + sitting.wasted >= LONGEST_GAME
        reward = 0.0 - move.regret - LOSS * move.risk
        text = prompts.answer(sitting, move.guess)
        return text, reward, sitting.is_over, is_too_long and not sitting.is_over, info


gymnasium.register("Wordle-v0", entry_point="wordsieve.gym:WordleEnv")
