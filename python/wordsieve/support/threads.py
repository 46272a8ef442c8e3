"""Many short calls of the engine at once, as it releases the GIL."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from wordsieve.support.errors import Progress

Item = TypeVar("Item")
Value = TypeVar("Value")


def in_threads(
    work: Callable[[Item], Value],
    items: Sequence[Item],
    threads: int | None,
    progress: Progress | None,
) -> list[Value]:
    """What `work` gives for each item, in order."""
    executor = ThreadPoolExecutor(threads or os.cpu_count())
    values = []
    try:
        for value in executor.map(work, items):
            values.append(value)
            if progress:
                progress(len(values), len(items), "")
    finally:
        executor.shutdown(wait=False, cancel_futures=True)
    return values
