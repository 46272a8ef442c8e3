"""A bot's process: talked to against a deadline, and ended with all that it started."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, cast

import psutil

from wordsieve.support.errors import WordsieveError
from wordsieve.support.text import quote

# Output that may wait unread before it counts as a flood, and error output that is kept.
MAX_PENDING_BYTES = 4096
ERROR_TAIL_BYTES = 2000
# Marks a bot's environment, and so that of anything it starts.
TAG = "WORDSIEVE_REFEREE"


class ForfeitError(Exception):
    """The bot lost by its own fault; the message says how."""


class BotProcess:
    def __init__(self, command: Sequence[str], tag: str) -> None:
        self._clock = time.perf_counter()
        # Left unbuffered, a Python bot that forgets to flush would pass here and fail for real.
        environment = {k: v for k, v in os.environ.items() if k != "PYTHONUNBUFFERED"}
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                env=environment | {TAG: tag},
                start_new_session=True,
            )
        except OSError as error:
            raise WordsieveError(
                f"cannot run {quote(command[0], 200)}: {error.strerror}; "
                "give a command that starts the bot, such as python3 bot.py"
            ) from None
        pipes = self._process.stdin, self._process.stdout, self._process.stderr
        self._pipes = cast(tuple[IO[bytes], IO[bytes], IO[bytes]], pipes)
        self._stdin, self._stdout, self._stderr = (pipe.fileno() for pipe in self._pipes)
        self._selector = selectors.DefaultSelector()
        for pipe in self._stdin, self._stdout, self._stderr:
            os.set_blocking(pipe, False)
        self._selector.register(self._stdout, selectors.EVENT_READ)
        self._selector.register(self._stderr, selectors.EVENT_READ)
        self._unsent = b""
        self._output = b""
        self._errors = b""
        self._ended = False
        self._first = True

    def ask(self, message: str, limit_ms: float) -> tuple[str, float]:
        """The bot's next line and the milliseconds it took; the first includes its start-up."""
        started = self._clock if self._first else time.perf_counter()
        self._first = False
        if not self._unsent:
            self._selector.register(self._stdin, selectors.EVENT_WRITE)
        self._unsent += message.encode()
        while True:
            taken = (time.perf_counter() - started) * 1000
            if len(self._output) > MAX_PENDING_BYTES:
                raise ForfeitError("flooded its output")
            if taken > limit_ms:
                raise ForfeitError(f"timeout: no answer within {limit_ms:,.0f} ms")
            if b"\n" in self._output or (self._ended and self._output):
                line, _, self._output = self._output.partition(b"\n")
                return line.decode(errors="replace").removesuffix("\r"), taken
            if self._ended:
                raise ForfeitError(self._describe_end())
            for key, _ in self._selector.select((limit_ms - taken) / 1000):
                self._serve(key.fd)

    def _serve(self, pipe: int) -> None:
        if pipe == self._stdin:
            try:
                self._unsent = self._unsent[os.write(pipe, self._unsent) :]
            except BrokenPipeError:
                self._unsent = b""
            if not self._unsent:
                self._selector.unregister(pipe)
        elif not (data := os.read(pipe, 1 << 16)):
            self._selector.unregister(pipe)
            if pipe == self._stdout:
                self._ended = True
        elif pipe == self._stdout:
            self._output += data
        else:
            self._errors = (self._errors + data)[-ERROR_TAIL_BYTES:]

    def _describe_end(self) -> str:
        try:
            status = self._process.wait(0.2)
        except subprocess.TimeoutExpired:
            return "closed its output"
        if status < 0:
            return f"crashed with signal {-status}"
        return f"crashed with exit status {status}" if status else "exited before it won"

    def end(self) -> str:
        """Kills the bot's process group, and returns the last of its error output."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        with suppress(BlockingIOError):
            self._errors += os.read(self._stderr, 1 << 20)
        self._selector.close()
        for pipe in self._pipes:
            pipe.close()
        return self._errors[-ERROR_TAIL_BYTES:].decode(errors="replace")


def end_strays(tag: str) -> None:
    """Kills what bots with this tag started outside their process groups."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(TAG) == tag:
                process.kill()
