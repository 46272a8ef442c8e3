"""The least totals of Mastermind and its kin. docs/figures.md gives their sources."""

import os
import subprocess
import sys
from itertools import permutations
from pathlib import Path

import pytest

import wordsieve as ws
from support import FIVES, ROOT

QUICK = {"2x6": 132, "5x2": 97, "5x3": 816, "5x4": 3954, "6x2": 224}
QUICK |= {f"3x{n}": total for n, total in enumerate([73, 206, 451, 854, 1474, 2359, 3596], 3)}
QUICK |= {f"4x{n}": total for n, total in enumerate([44, 246, 905, 2463, 5625, 11_228], 2)}
SLOW = {"4x8": 20_471, "5x5": 13_496, "6x4": 17_281, "4x9": 34_666, "5x6": 36_721}
SLOW |= {"4x10": 55_632}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(("size", "total"), [*QUICK.items(), *(slow(*one) for one in SLOW.items())])
def test_mastermind(size, total):
    game = ws.Game.named(f"mastermind-{size}")
    assert ws.verify(game, ws.solve(game, exact=True)).total == total


@pytest.mark.parametrize(
    ("options", "total"), [({"max_guesses": 5}, 5626), ({"strict": True}, 5660)]
)
def test_mastermind_under_other_rules(options, total):
    game = ws.Game.named("mastermind", **options)
    assert ws.verify(game, ws.solve(game, exact=True)).total == total


@pytest.mark.parametrize(("digits", "total"), [(6, 1446), (7, 3639), (8, 7817), slow(10, 26_274)])
def test_bulls_and_cows(digits, total):
    codes = list(map("".join, permutations("0123456789"[:digits], 4)))
    game = ws.Game.named("bulls-and-cows").replace(secrets=codes, guesses=())
    assert ws.solve(game, exact=True).total == total


def example(name, data):
    command = [sys.executable, ROOT / "examples" / name, data]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.samples
def test_squirdle():
    pokedex = Path(os.environ["WORDSIEVE_DATA"], "../samples/pokedex.json")
    assert "4,040 guesses" in example("squirdle.py", pokedex)


def test_wordle_peaks(write):
    assert example("wordle_peaks.py", write(FIVES[::20])).startswith("Open with")
