"""Handing over each finished tree while `solve` goes on, so that a kill cannot take it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from wordsieve.tree import Tree

_keeper: ContextVar[Callable[[Tree], None] | None] = ContextVar("keeper", default=None)


@contextmanager
def keeping_trees(keeper: Callable[[Tree], None]) -> Iterator[None]:
    """Within this, `solve` hands each finished tree to `keeper` before it begins another stage."""
    before = _keeper.set(keeper)
    try:
        yield
    finally:
        _keeper.reset(before)


def keep(tree: Tree | None) -> None:
    if tree is not None and (keeper := _keeper.get()):
        keeper(tree)
