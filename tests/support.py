"""Naive rules, generated lists, and ways to run the command line."""

import codecs
import json
import os
import pty
import runpy
import signal
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from zlib import crc32

import pytest
from click.testing import CliRunner
from hypothesis import strategies as st

import wordsieve as ws
from wordsieve.cli import program
from wordsieve.game import named

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "wordsieve"]
FIVES = named.load("english5-secrets.txt")
SIXES = named.load("english6.txt")
_LINES = (ROOT / "rust/coach/data/offensive.txt").read_text().splitlines()
OFFENSIVE = {
    word for line in _LINES if line[0] != "#" for word in codecs.decode(line, "rot13").split()
}

rules = st.sampled_from(["counted", "positional"])


def feedback(guess, secret, rule="counted"):
    spare = Counter(s for g, s in zip(guess, secret, strict=True) if g != s)
    colours = ""
    for g, s in zip(guess, secret, strict=True):
        if g == s:
            colours += "g"
        else:
            colours += "y" if (spare[g] > 0 if rule == "counted" else g in secret) else "b"
            spare[g] -= 1
    return colours


def sizes(guess, secrets, rule="counted"):
    return list(Counter(feedback(guess, secret, rule) for secret in secrets).values())


@st.composite
def word_lists(draw, most=40, lengths=(2, 3, 5, 6, 7, 12), letters="abcdefgh"):
    """Sorted lists over a few letters, so that they repeat."""
    length = draw(st.sampled_from(lengths))
    alphabet = letters[: draw(st.integers(2, len(letters)))]
    chance = draw(st.randoms(use_true_random=True))
    count = draw(st.integers(1, most))
    return sorted({"".join(chance.choices(alphabet, k=length)) for _ in range(count)})


def follow(position, secrets, familiar=False, quick=False):
    """The length of each secret's game when the first suggestion is always played.

    Where the `secrets` are all the likely words, most advice is on the last of them that is left.
    If `quick`, that is asked for on every last turn, but otherwise only for one word in ten.
    """
    secrets = set(secrets)
    guess = first_suggestion(position, familiar)
    lengths = {}
    for child in position.split(guess).values():
        left = secrets.intersection(child.candidates)
        if not left:
            continue
        if child.won:
            lengths[guess] = len(child.history)
        elif quick and len(left) == 1 and child.turns_left > 1 and crc32(min(left).encode()) % 10:
            lengths[min(left)] = len(child.history) + 1
        else:
            lengths |= follow(child, left, familiar, quick)
    return lengths


@cache
def first_suggestion(position, familiar):
    """Several tests follow the same game, and advice is the same each time."""
    return ws.advise(position, 1, familiar=familiar).suggestions[0].word


def cli(*arguments, input=None):
    """Runs the command line in this process. Any uncaught exception fails the test."""
    return CliRunner().invoke(program, list(map(str, arguments)), input, catch_exceptions=False)


def cli_json(*arguments, status=0):
    result = cli(arguments[0], "--json", *arguments[1:])
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)


def refusal(*arguments, input=None):
    """The message of a command that must be refused as bad input."""
    result = cli(*arguments, input=input)
    assert result.exit_code == 2, result.output
    return result.stderr


def process(*arguments, env=None, **options):
    """Starts the command line in a process of its own."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | (env or {}), **pipes | options)


def load_module(path):
    return SimpleNamespace(**runpy.run_path(str(path)))


def in_terminal(*arguments, env=None, interrupt_at=None, interrupt=signal.SIGINT):
    """What a command shows on a terminal, and its exit status."""
    ours, theirs = pty.openpty()
    env = {"TERM": "xterm-256color", "NO_COLOR": ""} | (env or {})
    shown = b""
    with process(*arguments, env=env, stdout=theirs, stderr=theirs) as run:
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
                if interrupt_at and interrupt_at in shown:
                    run.send_signal(interrupt)
                    interrupt_at = None
    os.close(ours)
    return shown, run.returncode


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
