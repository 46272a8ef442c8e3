"""A progress bar on standard error, for work that lasts."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from wordsieve.cli.display import say
from wordsieve.errors import Progress

# Quick work shows no bar. Away from a terminal, long work gets a plain line now and then.
DELAY_SECONDS = 0.4
LINE_SECONDS = 30


class _Display(Thread):
    """Shows the latest state from a thread of its own, so that the work never waits for it."""

    def __init__(self, title: str) -> None:
        super().__init__(daemon=True)
        self.title = title
        self.state = (0, 0, "")
        self.finished = Event()
        # Two earlier moments of this stage, and how far it was then. The pace is taken from the
        # older, so it is that of the last half or so: the first steps are often the slowest.
        self._since = self._midway = (time.monotonic(), 0)
        self._began = self._since[0]

    def update(self, done: int, total: int, note: str) -> None:
        now = time.monotonic()
        if total != self.state[1] or done < self.state[0]:
            self._began, self._since, self._midway = now, (now, done), (now, done)
        elif now - self._began > 1.5 * (self._midway[0] - self._began) and done > self._midway[1]:
            self._since, self._midway = self._midway, (now, done)
        self.state = (done, total, note)

    def run(self) -> None:
        if not sys.stderr.isatty():
            while not self.finished.wait(LINE_SECONDS):
                say(f"{self.title}: {self._describe()}")
        elif not self.finished.wait(DELAY_SECONDS):
            with suppress(OSError):  # The terminal may hang up.
                self._draw()

    def _describe(self) -> str:
        (done, total, note), (since, first) = self.state, self._since
        parts = [f"{done:,}/{total:,}" if total else "", note]
        if first < done < total:
            left = round((time.monotonic() - since) * (total - done) / (done - first))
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
