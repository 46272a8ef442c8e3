"""A Wordle engine: it plays, plans, proves, hints and reviews.

The names here are the public interface; the modules behind them are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordsieve._native import VERSION as _VERSION
from wordsieve._native import WordsieveError as WordsieveError
from wordsieve.support.released import forward as _forward

if TYPE_CHECKING:
    from wordsieve.coach.advice import advise as advise
    from wordsieve.coach.difficulty import difficulty as difficulty
    from wordsieve.coach.history import review as review
    from wordsieve.contests.export import export as export
    from wordsieve.contests.protocol import bot as bot
    from wordsieve.contests.referee import referee as referee
    from wordsieve.game import Game as Game
    from wordsieve.game import Position as Position
    from wordsieve.models.demonstrating import demonstrations as demonstrations
    from wordsieve.models.grading import grade as grade
    from wordsieve.pages.explorer import explore as explore
    from wordsieve.playing.bench import bench as bench
    from wordsieve.playing.play import play as play
    from wordsieve.reading.words import read_words as read_words
    from wordsieve.solving.failures import Interrupted as Interrupted
    from wordsieve.solving.failures import NoTreeError as NoTreeError
    from wordsieve.solving.openers import openers as openers
    from wordsieve.solving.solve import solve as solve
    from wordsieve.tree import Tree as Tree
    from wordsieve.tree.verifier import verify as verify

__version__: str = _VERSION

_forward()

# Each name is imported on first use: start-up is a good part of a short command's time.
_HOMES = {
    "Game": "game",
    "Interrupted": "solving.failures",
    "NoTreeError": "solving.failures",
    "Position": "game",
    "Tree": "tree",
    "advise": "coach.advice",
    "bench": "playing.bench",
    "bot": "contests.protocol",
    "demonstrations": "models.demonstrating",
    "difficulty": "coach.difficulty",
    "explore": "pages.explorer",
    "export": "contests.export",
    "grade": "models.grading",
    "openers": "solving.openers",
    "play": "playing.play",
    "read_words": "reading.words",
    "referee": "contests.referee",
    "review": "coach.history",
    "solve": "solving.solve",
    "verify": "tree.verifier",
}

if not TYPE_CHECKING:
    __all__ = ["WordsieveError", *_HOMES]

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'wordsieve' has no attribute {name!r}")
        return getattr(import_module(f"wordsieve.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
