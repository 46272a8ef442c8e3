"""Timing whole processes."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from wordsieve._native import RELEASE_BUILD

if not RELEASE_BUILD:
    raise SystemExit("this is a debug build; run `maturin develop --release` first")

BIN = Path(sys.executable).parent
WORDSIEVE = BIN / "wordsieve"


class Run(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:7.2f} s {self.cpu:7.2f} s CPU {self.megabytes:5.0f} MB"


def run(*command: object, cwd: str | None = None) -> Run:
    """Runs a command that must succeed."""
    # An installed package has its bytecode compiled; let a checkout have it too.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    started = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, text=True, cwd=cwd, env=env
    ) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} failed")
    seconds = time.perf_counter() - started
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def median(runs: list[Run]) -> Run:
    return sorted(runs)[len(runs) // 2]
