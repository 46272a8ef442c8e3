"""A progress bar on standard error, for work that lasts."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from wordsieve.cli.display import say
from wordsieve.support.errors import Progress

# Quick work shows no bar. Away from a terminal, long work gets a plain line now and then.
DELAY_SECONDS = 0.4
LINE_SECONDS = 30


def seconds_left(moments: list[tuple[float, int]], total: int) -> int | None:
    """The time that the steps left will take, if a tenth are done and the pace is steady.

    A proof meets its hardest openers first, and its pace then says nothing of the rest.
    """
    began, _ = moments[0]
    now, done = moments[-1]
    if 10 * done < total or done >= total:
        return None
    half, done_by_half = _first_since(moments, now - (now - began) / 2)
    late, done_by_late = _first_since(moments, now - (now - began) / 4)
    if not half < late < now:
        return None
    pace_before = (done_by_late - done_by_half) / (late - half)
    pace = (done - done_by_late) / (now - late)
    is_steady = pace != 0 and 0.75 < pace_before / pace < 1.33
    return round((total - done) / pace) if is_steady else None


def _first_since(moments: list[tuple[float, int]], since: float) -> tuple[float, int]:
    return next(moment for moment in moments if moment[0] >= since)


class _Display(Thread):
    """Shows the latest state from a thread of its own, so that the work never waits for it."""

    def __init__(self, title: str) -> None:
        super().__init__(daemon=True)
        self.title = title
        self.state = (0, 0, "")
        self.finished = Event()
        self._moments = [(time.monotonic(), 0)]
        """Some moments of this stage, and how far it was then."""

    def update(self, done: int, total: int, note: str) -> None:
        now = time.monotonic()
        done_before, total_before, _ = self.state
        began, _ = self._moments[0]
        latest, _ = self._moments[-1]
        is_new_stage = total != total_before or done < done_before
        if is_new_stage:
            self._moments = [(now, done)]
        elif now - latest > max(0.2, (now - began) / 50):
            self._moments.append((now, done))
        self.state = (done, total, note)

    def run(self) -> None:
        if not sys.stderr.isatty():
            while not self.finished.wait(LINE_SECONDS):
                say(f"{self.title}: {self._describe()}")
        elif not self.finished.wait(DELAY_SECONDS):
            with suppress(OSError):  # The terminal may hang up.
                self._draw()

    def _describe(self) -> str:
        done, total, note = self.state
        parts = [f"{done:,}/{total:,}" if total else "", note]
        if left := seconds_left([*self._moments, (time.monotonic(), done)], total):
            parts.insert(1, f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02} left")
        return ", ".join(filter(None, parts))

    def _draw(self) -> None:
        from rich import console, progress

        with progress.Progress(
            progress.TextColumn(self.title, markup=False),
            progress.BarColumn(bar_width=12),
            progress.TextColumn("{task.description}", markup=False),
            console=console.Console(stderr=True),
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
        ) as bar:
            task = bar.add_task("", total=None)
            while True:
                done, total, _ = self.state
                text = self._describe()
                bar.update(
                    task, completed=done, total=total or None, description=text, refresh=True
                )
                if self.finished.wait(0.1):
                    break


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    display = _Display(title)
    display.start()
    try:
        yield display.update
    finally:
        display.finished.set()
        display.join()
