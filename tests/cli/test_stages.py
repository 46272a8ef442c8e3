"""Each finished result is saved or shown before the next stage begins."""

from pathlib import Path

import pytest

import wordsieve as ws
from support import FIVES, cli
from wordsieve import _native


class Killed(BaseException):
    """Stands for a kill: nothing in the product catches it."""


def kill_at(monkeypatch, is_fatal):
    """Kills the first call to a solver that `is_fatal`, by its method and its arguments."""
    real = _native.Solver

    class Solver:
        def __init__(self, *arguments):
            self.real = real(*arguments)

        def __getattr__(self, method):
            def call(*arguments):
                if is_fatal(method, arguments):
                    raise Killed
                return getattr(self.real, method)(*arguments)

            return call

    monkeypatch.setattr(_native, "Solver", Solver)


@pytest.mark.parametrize(
    ("flags", "is_fatal"),
    [
        ("--exact --certificate proof", lambda method, _: method == "certificate"),
        ("--exact --effort high", lambda _, arguments: "exact" in arguments),
        ("--exact --effort high --results results", lambda _, arguments: "exact" in arguments),
        ("", lambda method, _: method == "drop_stragglers"),
    ],
)
def test_a_kill_in_a_later_stage_leaves_the_tree(write, tmp_path, monkeypatch, flags, is_fatal):
    monkeypatch.chdir(tmp_path)
    kill_at(monkeypatch, is_fatal)
    game = "--words", write(FIVES[::60])
    with pytest.raises(Killed):
        cli("solve", *game, "-o", "tree", *flags.split())
    assert cli("verify", *game, "tree").exit_code == 0


def test_a_stream_gets_one_tree_and_a_file_ends_with_the_last(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    solve = "solve", "--words", write(FIVES[::60]), "--exact", "--effort", "low"
    streamed = cli(*solve, "--certificate", "proof", "-o", "-").stdout
    cli(*solve, "-o", "tree")
    assert streamed == Path("tree").read_text()
    assert len(streamed.splitlines()) == len(FIVES[::60])


@pytest.mark.parametrize("form", [[], ["--csv"], ["--json"]])
@pytest.mark.parametrize(("failure", "status"), [(KeyboardInterrupt, 130), (ws.WordsieveError, 2)])
def test_bench_shows_the_players_that_finished(write, monkeypatch, form, failure, status):
    real = ws.bench

    def bench(game, strategy, opener, **how):
        if opener == "fill":
            raise failure("no more")
        return real(game, strategy, opener=opener, **how)

    monkeypatch.setattr(ws, "bench", bench)
    words = write(["bill", "fill", "hill", "mill"])
    shown = cli("bench", "--words", words, "--opener", "bill", "--opener", "fill", *form)
    assert shown.exit_code == status and "2.5" in shown.stdout
    assert "finished only BILL" in shown.stderr
