import json
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

import wordsieve as ws
from support import FIVES, ROOT, cli, in_terminal, process, refusal
from wordsieve.cli import main, program

SCORE_KEYS = {"games", "total", "mean", "histogram", "failures"}


@pytest.mark.parametrize("name", program.list_commands(None))
@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_every_command_has_help(name, flag):
    out, _ = process(name, flag).communicate()
    assert f"{name} [OPTIONS]" in out


def test_several_strategies(write):
    arguments = (
        "bench",
        "--words",
        write(FIVES[::30]),
        "--strategy",
        "cost",
        "--strategy",
        "minimax",
    )
    reports = [json.loads(line) for line in cli(*arguments, "--json").stdout.splitlines()]
    assert [report["strategy"] for report in reports] == ["cost", "minimax"]
    assert all(report.keys() >= SCORE_KEYS for report in reports)
    assert re.search(
        rf"total +{reports[0]['total']} +{reports[1]['total']}\n", cli(*arguments).stdout
    )


def test_a_lost_game_exits_with_1(write):
    game = "--words", write(["ab", "ba"]), "--max-guesses", 1
    assert cli("bench", *game).exit_code == cli("play", *game, "ba").exit_code == 1


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ("bench --game wordel", "choose from english6"),
        ("bench --strategy best", "choose from cost"),
        ("bench --words no-such-file", "check the path"),
        ("bench --words .", "check the path"),
        ("bench --game english5 --words x", "not both"),
        ("bench --length 5", "goes with --words"),
        ("bench --opener abc", "have 6"),
        ("bench --game english5 --opener zzzzz", "choose another"),
        ("bench --threads 0", "from 1 to"),
        ("play zzzzzz", "choose another"),
        ("solve --max-guesses 0", "--max-guesses must be from 1 to"),
        ("solve --memory 99999999999999999999", "--memory must be from 1 to"),
        ("assist --game english5 crane", "GUESS=FEEDBACK"),
        ("export --game golf --no-book -o x", "only the CodinGame bot"),
    ],
)
def test_bad_input_names_the_fix(arguments, fix):
    assert fix in refusal(*arguments.split())


def test_colour_only_on_a_terminal_that_wants_it():
    arguments = "play", "--game", "english5", "crane"
    assert b"\x1b[48;5;28m" in in_terminal(*arguments)[0]
    assert b"48;5" not in in_terminal(*arguments, env={"NO_COLOR": "1"})[0]
    out, errors = process(*arguments).communicate()
    assert "GGGGG" in out and "\x1b" not in out and errors == ""


@pytest.mark.parametrize(("platform", "calls"), [("win32", 1), ("linux", 0)])
def test_the_windows_console_is_told_to_show_colours(monkeypatch, platform, calls):
    seen = []
    colorama = SimpleNamespace(just_fix_windows_console=lambda: seen.append("colours"))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(sys, "platform", platform)
    for name in "signal.signal", "gc.set_threshold", "wordsieve.cli._prepare_streams":
        monkeypatch.setattr(name, lambda *_: None)
    monkeypatch.setattr("wordsieve.cli.program", lambda **_: seen.append("command"))
    main()
    assert seen == ["colours"] * calls + ["command"]


@pytest.mark.parametrize("command", ["bench", "play", "assist --top 1 --try сова"])
def test_a_console_that_lacks_the_letters(write, command):
    words, env = write(["сова", "роза"]), {"PYTHONIOENCODING": "ascii"}
    shown, status = in_terminal(*command.split(), "--words", words, env=env)
    assert status == 0 and shown.isascii() and b"Traceback" not in shown


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize(
    "env",
    [{"PYTHONIOENCODING": "cp1252"}, {"LC_ALL": "C", "PYTHONUTF8": "0"}],
    ids=["windows", "c"],
)
def test_pipes_carry_utf_8_in_any_locale(write, env, mark):
    words = write(["сова", "роза"])
    run = process("assist", "--words", words, env=env, stdin=subprocess.PIPE, encoding="utf-8")
    out, errors = run.communicate(f"{mark}сова ⬛🟩⬛🟩\nжук ⬛⬛⬛\nроза 🟩🟩🟩🟩\nreview\n")
    assert "⬛🟩⬛🟩\n🟩🟩🟩🟩" in out and "РОЗА" in out and "жук" in errors


def test_long_work_shows_progress_and_ctrl_c_ends_it():
    shown, status = in_terminal(
        "solve", "--game", "english5", "--exact", interrupt_at=b"best so far"
    )
    assert status == 130 and b"not proven" in shown and b"Traceback" not in shown


def test_the_public_names():
    assert all(getattr(ws, name).__doc__ for name in ws.__all__)
    assert all(name in (ROOT / "docs" / "python.md").read_text() for name in ws.__all__)


def test_the_help_has_headings():
    shown = cli("solve", "--help").stdout
    assert shown.index("--exact") < shown.index("Choosing the game:") < shown.index("--words FILE")
