"""Where to find the classes that pickles of earlier releases name by another module."""

import sys
from importlib import import_module
from types import ModuleType

_NEW_HOMES = {
    "wordsieve.planning": "wordsieve.solving.planning",
    "wordsieve.puzzle": "wordsieve.contests",
    "wordsieve.puzzle.judging": "wordsieve.contests.referee",
    "wordsieve.ranking": "wordsieve.solving",
    "wordsieve.ranking.loop": "wordsieve.solving.openers",
    "wordsieve.report": "wordsieve.tree.score",
    "wordsieve.verifier": "wordsieve.tree.verifier",
}


class _Moved(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(import_module(_NEW_HOMES[self.__name__]), name)


def forward() -> None:
    sys.modules.update({name: _Moved(name) for name in _NEW_HOMES})
