"""Timing whole processes."""

import os
import subprocess
import sys
import time
import venv
from pathlib import Path
from typing import Any, NamedTuple

import click

from wordsieve._native import RELEASE_BUILD

if not RELEASE_BUILD:
    raise SystemExit("this is a debug build; run `maturin develop --release` first")

BIN = Path(sys.executable).parent
WORDSIEVE = BIN / "wordsieve"
ROOT = Path(__file__).parent.parent
BASELINE_OPTION = click.option(
    "--baseline", default="8890319", show_default=True, help="The commit to compare with."
)


class Run(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:7.2f} s {self.cpu:7.2f} s CPU {self.megabytes:5.0f} MB"


def run(*command: object, cwd: str | None = None) -> Run:
    """Runs a command, which must not refuse its input."""
    # An installed package has its bytecode compiled; let a checkout have it too.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    started = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, text=True, cwd=cwd, env=env
    ) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"{command[0]} failed")
    seconds = time.perf_counter() - started
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def median(runs: list[Run]) -> Run:
    return sorted(runs)[len(runs) // 2]


def in_turn(rounds: int, *commands: list[Any]) -> list[Run]:
    """The median run of each command. They take turns, so a busy machine slows them alike."""
    runs = [[run(*command) for command in commands] for _ in range(rounds)]
    return [median(list(column)) for column in zip(*runs, strict=True)]


def release(commit: str | None) -> Path:
    """The command of that commit, or else of the working tree, built with no AVX-512 kernels."""
    folder = ROOT / "target" / "releases" / (commit or "working")
    if not (commit and (folder / "bin" / "wordsieve").exists()):
        venv.create(folder, with_pip=True)
        source = f"git+{ROOT.resolve().as_uri()}@{commit}" if commit else ROOT
        flags = {
            "RUSTFLAGS": "--cfg disable_dispatch_avx512",
            "CARGO_TARGET_DIR": f"{folder}/build",
        }
        subprocess.run(
            [folder / "bin" / "pip", "install", "-q", source], env=os.environ | flags, check=True
        )
    return folder / "bin" / "wordsieve"


class Deadline:
    """For the engine to call as it works. It raises `TimeoutError` after so many CPU seconds."""

    def __init__(self, seconds: float) -> None:
        self._end = time.process_time() + seconds

    def __call__(self, _done: int, _total: int) -> None:
        if time.process_time() > self._end:
            raise TimeoutError
