"""The engine's coach for a game."""

import json
from functools import lru_cache

from wordsieve import _native
from wordsieve.game import Game
from wordsieve.lists.named import PACKAGED

OPENINGS = PACKAGED / "openings.json"


@lru_cache(maxsize=2)
def coach_of(game: Game, stored: bool = True) -> _native.Coach:
    openings = json.loads(OPENINGS.read_text("ascii")) if stored else {}
    openers = openings.get(game.fingerprint, {}).get("openers", {})
    return _native.Coach(
        game.engine.start(), game.max_guesses, list(game.answers), list(openers.items())
    )
