"""Nothing is lost, nothing is unbounded, and whatever goes wrong gets a message."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest

import wordsieve as ws
from support import cli, cli_json, in_terminal, process, refusal
from wordsieve.cli import program

WORDS = ["abacus", "banana", "cactus"]
TREE = ["abacus", "abacus,banana", "abacus,cactus"]
GAME = ws.Game(WORDS)


@pytest.mark.parametrize("alias", [None, os.symlink, os.link])
@pytest.mark.parametrize(
    "line",
    [
        "solve --words words -o {words}",
        "solve --words tree.txt --guesses words -o {words}",
        "openers --words words --results {words}",
        "explore tree.txt -o {tree}",
        "explore --words words tree.txt -o {words}",
        "export --tree tree.txt -o {tree}",
    ],
)
def test_no_output_replaces_an_input(write, tmp_path, monkeypatch, line, alias):
    monkeypatch.chdir(tmp_path)
    names = {"words": write(WORDS, "words"), "tree": write(TREE, "tree.txt")}
    for key, path in list(names.items()) if alias else []:
        names[key] = f"other-{key}"
        alias(path, names[key])
    assert "would replace the input" in refusal(*line.format(**names).split())
    assert [Path(name).read_text().split() for name in ("words", "tree.txt")] == [WORDS, TREE]


def test_the_library_guards_its_input_too(write):
    with pytest.raises(ws.WordsieveError, match="would replace"):
        ws.explore(None, path := write(TREE), path)


@pytest.mark.parametrize("output", ["-", "/dev/stdout"])
def test_a_tree_goes_to_standard_output_alone(write, tmp_path, output):
    with Path(write(["# mine"], "log")).open("a") as log:
        run = process("solve", "--words", write(WORDS), "-o", output, stdout=log, cwd=tmp_path)
        assert "total 5" in run.communicate()[1]
    assert (tmp_path / "log").read_text().splitlines() == ["# mine", *TREE]
    assert not (tmp_path / "-").exists()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_saves_what_ctrl_c_saves(tmp_path, number):
    arguments = "solve", "--game", "english5", "--exact", "-o", tmp_path / "tree"
    shown, status = in_terminal(*arguments, interrupt_at=b"best so far", interrupt=number)
    assert status == 130 and shown.rfind(b"\x1b[?25h") > shown.rfind(b"\x1b[?25l")
    assert cli_json("verify", "--game", "english5", tmp_path / "tree")["problems"] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("assist --words words.txt < /dev/zero", "limit of 2,000 characters"),
        ("bot < /dev/zero", "limit of 4,000,000 characters"),
        ("bench --words - < /dev/zero", "limit of 64 MB"),
        ("bench --words - <&-", "empty"),
        ("bench --words words.txt > /dev/full", "No space"),
        ("bench --words words.txt --json > /dev/full", "No space"),
        ("--help > /dev/full", "No space"),
        ("export -o /dev/full", "No space"),
        ("export -o " + "x" * 300, "too long"),
        ("bench --strategy " + "x" * 300, "no strategy or file"),
        ("export -o loop", "symbolic links"),
        ("openers --words words.txt --results loop", "symbolic links"),
    ],
)
def test_streams_and_names_that_cannot_work(write, tmp_path, line, cause):
    write(WORDS)
    (tmp_path / "loop").symlink_to("loop")
    command = f"{sys.executable} -m wordsieve {line}"
    run = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 2 and cause in run.stderr
    assert "Traceback" not in run.stderr and "Exception" not in run.stderr


def test_a_file_name_is_shown_as_text(write):
    words = write([*WORDS, "a1"], "\x1b]0;x\a.txt")
    for arguments in [["bench"], ["verify", words], ["solve", "-o", words + "\x1b[2J"]]:
        shown = cli(*arguments, "--words", words).output
        assert "\\x1b]0;x" in shown and "\x1b" not in shown


def test_a_repeated_option_is_compared_or_refused(write):
    twice = "--words", write(WORDS), "--opener", "banana", "--opener", "cactus"
    assert "BANANA  CACTUS" in cli("bench", *twice).stdout
    assert "only once; put commas between the words" in refusal("solve", *twice)
    assert "only once; leave one out" in refusal("play", *twice)


@pytest.mark.parametrize("name", program.list_commands(None))
def test_no_option_drops_a_value_in_silence(name):
    for option in program.get_command(None, name).params:
        if isinstance(option, click.Option) and not (option.multiple or option.is_flag):
            flag = option.opts[-1]
            message = cli(name, option.opts[0], "1", f"{flag}=2", "--help").stderr
            assert f"{flag} takes one value" in message or f"{flag} can be given only" in message


def test_the_options_of_a_bot_are_its_own(write):
    shown = cli("referee", "--words", write(WORDS), "true", "--seed", 1, "--seed", 2)
    assert shown.exit_code == 1 and "one value" not in shown.output


@pytest.mark.parametrize(
    ("call", "argument"),
    [
        (lambda: GAME.start().after("abacus", [0, 1, 2, 0, 0, 0]), "feedback"),
        (lambda: GAME.start().after(5, "gggggg"), "guess"),
        (lambda: GAME.grade("abacus", None), "secret"),
        (lambda: ws.Game(WORDS, max_guesses=2.5), "max_guesses"),
        (lambda: ws.Game([1, 2]), "secrets"),
        (lambda: ws.Game(WORDS, guesses=None), "guesses"),
        (lambda: ws.solve("wordle"), "game"),
        (lambda: ws.solve(GAME, opener=1), "opener"),
        (lambda: ws.openers(GAME, top="3"), "top"),
        (lambda: ws.bench("wordle"), "game"),
        (lambda: ws.bench(GAME, 3), "strategy"),
        (lambda: ws.verify(GAME, TREE), "tree"),
        (lambda: ws.advise(GAME), "position"),
        (lambda: ws.review(GAME.start(), WORDS), "game"),
        (lambda: ws.read_words(WORDS), "path"),
    ],
)
def test_a_wrong_kind_of_argument_is_named(call, argument):
    with pytest.raises(ws.WordsieveError, match=f"^{argument} must"):
        call()


@pytest.mark.parametrize(
    "line",
    [
        "bench",
        "play",
        "solve",
        "openers",
        "verify {}",
        "assist abacus=gggggg",
        "review abacus",
        "referee true",
    ],
)
def test_every_report_names_its_game(write, line):
    command, *rest = line.format(write(TREE, "tree")).split()
    arguments = command, "--words", write(WORDS, "mine.txt")
    assert "mine.txt: 3 secrets" in cli(*arguments, *rest).stdout
    assert 'mine.txt", ' in cli(*arguments, "--json", *rest).stdout


def test_a_wrong_length_names_the_game():
    assert "the words of english6 have 6" in refusal("play", "crane")
