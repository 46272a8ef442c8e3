"""A Wordle engine: it plays, plans, proves, hints and reviews.

The names here are the public interface; the modules behind them are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordsieve._native import VERSION as _VERSION
from wordsieve._native import WordsieveError as WordsieveError

if TYPE_CHECKING:
    from wordsieve.coach.advice import advise as advise
    from wordsieve.coach.reviewing import review as review
    from wordsieve.driver import bench as bench
    from wordsieve.driver import play as play
    from wordsieve.explorer import explore as explore
    from wordsieve.exporter import export as export
    from wordsieve.game import Game as Game
    from wordsieve.game import Position as Position
    from wordsieve.lists.reading import read_words as read_words
    from wordsieve.planning import Interrupted as Interrupted
    from wordsieve.planning import NoTreeError as NoTreeError
    from wordsieve.planning import solve as solve
    from wordsieve.puzzle.judging import referee as referee
    from wordsieve.puzzle.protocol import bot as bot
    from wordsieve.ranking.loop import openers as openers
    from wordsieve.tree import Tree as Tree
    from wordsieve.verifier import verify as verify

__version__: str = _VERSION

# Each name is imported on first use: start-up is a good part of a short command's time.
_HOMES = {
    "Game": "game",
    "Interrupted": "planning",
    "NoTreeError": "planning",
    "Position": "game",
    "Tree": "tree",
    "advise": "coach.advice",
    "bench": "driver",
    "bot": "puzzle.protocol",
    "explore": "explorer",
    "export": "exporter",
    "openers": "ranking.loop",
    "play": "driver",
    "read_words": "lists.reading",
    "referee": "puzzle.judging",
    "review": "coach.reviewing",
    "solve": "planning",
    "verify": "verifier",
}

if not TYPE_CHECKING:
    __all__ = ["WordsieveError", *_HOMES]

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'wordsieve' has no attribute {name!r}")
        return getattr(import_module(f"wordsieve.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
