"""Strategies: callables from a position to the word to guess."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from wordsieve import _native
from wordsieve.game import Game, Position
from wordsieve.game.positions import History
from wordsieve.support.errors import WordsieveError, require_kind
from wordsieve.support.text import quote

Strategy: TypeAlias = Callable[[Position], str]
Tick: TypeAlias = Callable[[int, int], object]

DEFAULT = "cost"


@dataclass(frozen=True)
class Greedy:
    """Looks one guess ahead. Each criterion breaks the ties of the last, then the alphabet."""

    criteria: tuple[str, ...]
    candidates_only: bool = False

    def __call__(self, position: Position) -> str:
        position.require_candidates()
        return self.choose([position])[0]

    def choose(self, positions: Sequence[Position], tick: Tick | None = None) -> list[str]:
        """The guess at each position, worked out on all threads."""
        how = self.criteria, self.candidates_only, _native.EVALUATIONS
        return _native.choose([position.engine for position in positions], how, tick)


_WIDEST_CANDIDATE = Greedy(("groups", "largest"), candidates_only=True)


@dataclass(frozen=True)
class Trace:
    """The strategies of a published answer to the Code Golf challenge."""

    set_moves: dict[History, str]
    """Guesses fixed in advance, by history; one that the game does not allow is passed over."""
    endgame: Greedy
    """Plays from the third guess on, with fewer than 100 candidates."""

    def __call__(self, position: Position) -> str:
        move = self.set_moves.get(position.history)
        if move and len(move) == position.game.length and not position.objection(move):
            return move
        left = len(position.candidates)
        late = len(position.history) >= 2 and 2 < left < 100
        return self.endgame(position) if late else _WIDEST_CANDIDATE(position)


_TRACE_HOWDY = {(): "trace", (("trace", "bybby"), ("risen", "ybbgb")): "howdy"}

STRATEGIES: dict[str, Strategy] = {
    "cost": Greedy(("cost",)),
    "groups": Greedy(("groups", "candidate")),
    "entropy": Greedy(("entropy", "candidate")),
    "expected": Greedy(("expected", "candidate")),
    "minimax": Greedy(("largest", "candidate", "groups")),
    "trace-1": Trace({(): "trace"}, _WIDEST_CANDIDATE),
    "trace-2": Trace(_TRACE_HOWDY, Greedy(("groups", "largest"))),
    "trace-3": Trace(_TRACE_HOWDY, Greedy(("groups", "candidate", "largest"))),
}


def resolve(strategy: str | Path | Strategy, game: Game) -> Strategy:
    """The strategy that a name, a strategy file, a copy of the port or a callable stands for."""
    if callable(strategy):
        return strategy
    if isinstance(strategy, str) and strategy in STRATEGIES:
        return STRATEGIES[strategy]
    require_kind("strategy", strategy, str | os.PathLike, "a name, a file or a function")
    if not os.path.lexists(strategy):
        raise WordsieveError(
            f"there is no strategy or file {quote(str(strategy), 200)}; "
            f"choose from {', '.join(STRATEGIES)}, or name a strategy file"
        )
    if Path(strategy).suffix.lower() == ".py":
        from wordsieve.playing.port_strategy import Port

        return Port(strategy, game)
    from wordsieve.tree.verifier import verify  # Only a file needs it, and start-up counts.

    return verify(game, strategy).tree(strategy)
