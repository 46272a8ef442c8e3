"""What the engine's coach is told about a game's words."""

import json
from functools import lru_cache
from typing import NamedTuple

from wordsieve import _native
from wordsieve.game import Game
from wordsieve.lists import english

OPENINGS = english.PACKAGED / "openings.json"
FAMILIAR = 50


class Lore(NamedTuple):
    coach: _native.Coach
    rarity: dict[str, int]
    """Empty unless the game is of English words whose rarity is known."""
    slurs: frozenset[str]


@lru_cache(maxsize=2)
def lore_of(game: Game, answers: frozenset[str], stored: bool = True) -> Lore:
    """`answers` are the game's own. They are given as they are no part of its value."""
    rarity, expected = english.rarity(game.length), answers or game.secrets
    if 3 * len(rarity.keys() & expected) < 2 * len(expected):
        rarity = {}
    elif answers and game.weights:
        # The likeliest answers were picked as well known, and some are newer than SCOWL's sizes.
        most = max(game.weights.values())
        likeliest = (word for word in answers if game.weights[word] == most)
        rarity = rarity | {word: min(rarity.get(word, FAMILIAR), FAMILIAR) for word in likeliest}
    slurs = frozenset(word for word in english.slurs() if len(word) == game.length)
    openings = json.loads(OPENINGS.read_text("ascii")) if stored else {}
    openers = openings.get(game.fingerprint, {}).get("openers", {})
    # The engine cannot tell apart words with letters that the game lacks.
    known = [(word, size) for word, size in rarity.items() if word in game.listed]
    banned = list(filter(game.alphabet.issuperset, slurs))
    coach = _native.Coach(
        game.start().engine, game.max_guesses, known, banned, list(answers), list(openers.items())
    )
    return Lore(coach, rarity, slurs)
