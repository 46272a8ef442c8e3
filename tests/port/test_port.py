"""The standard-library bots, as they are exported."""

import ast
import json
import math
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import given

import wordsieve as ws
from support import FIVES, ROOT, SIXES, cli, cli_json, feedback, load_module, refusal, word_lists
from wordsieve.port import codingame, golf


def puzzle(words):
    return ws.Game(words, guesses="any", feedback="positional")


def capitals(words):
    return [word.upper() for word in words]


def lengths(bot, words, first=True, turn=1):
    """The length of every game that an exported bot plays, with no clock to stop it."""
    guess, groups = bot.choose(words, first, math.inf), defaultdict(list)
    for word in words:
        groups[feedback(guess, word, "positional")].append(word)
    assert turn <= 26
    for colours, group in groups.items():
        assert bot.narrow(words, guess, ["-byg".index(colour) for colour in colours]) == group
        yield from [turn] if group == [guess] else lengths(bot, group, False, turn + 1)


def exported(tmp_path, **options):
    ws.export(tmp_path / "bot.py", **options)
    return load_module(tmp_path / "bot.py")


@given(word_lists())
def test_golf_feedback_agrees(words):
    game = ws.Game(words)
    for secret in words:
        colours = "".join("byg"[n] for n in golf.feedback(words[0], secret))
        assert colours == game.grade(words[0], secret)


def test_a_late_search_still_answers():
    assert codingame.Search(capitals(SIXES[:500]), 10**9, -math.inf).run()[1] in capitals(SIXES)


@pytest.mark.parametrize("options", [[], ["--no-book"]])
def test_the_submission_is_one_small_ascii_standard_library_file(tmp_path, options):
    assert cli("export", *options, "-o", tmp_path / "bot.py").exit_code == 0
    source = (tmp_path / "bot.py").read_text("ascii")
    assert len(source) < 100_000
    nodes = list(ast.walk(ast.parse(source)))
    imported = {n.module for n in nodes if isinstance(n, ast.ImportFrom)}
    imported |= {alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names}
    assert {name.split(".")[0] for name in imported} <= sys.stdlib_module_names
    assert bool(load_module(tmp_path / "bot.py").BOOK) == (not options)


def test_the_submission_plays_under_the_referee():
    command = [sys.executable, "-I", "-S", codingame.__file__]
    card = ws.referee(puzzle(SIXES[::40]), command, games=3, time_scale=50)
    assert (card.games, card.lost) == (3, [])


@pytest.mark.parametrize("states", ["3 3 3 3 3 2", "1 2", "x x x x x x"])
def test_the_submission_explains_impossible_feedback(states):
    sent = f"1\nABACUS\n0 0 0 0 0 0 \n{states} \n"
    run = subprocess.run(
        [sys.executable, codingame.__file__], input=sent, capture_output=True, text=True
    )
    assert (run.returncode, run.stdout) == (1, "ABACUS\n")
    assert states in run.stderr and "Traceback" not in run.stderr


@pytest.mark.real
def test_the_live_search_on_the_real_list(tmp_path):
    words = capitals(ws.Game.named("codingame").secrets)
    assert sum(lengths(exported(tmp_path, book=False), words)) <= 33_650


@pytest.mark.real
def test_the_book_alone_plays_every_secret(monkeypatch):
    monkeypatch.delattr(codingame, "Search")
    found = list(lengths(codingame, capitals(ws.Game.named("codingame").secrets)))
    assert (len(found), sum(found)) == (9935, 33_238)


@pytest.mark.real
@pytest.mark.slow
def test_the_book_is_what_its_command_writes_and_passes_the_referee(tmp_path):
    game = ws.Game.named("codingame", max_guesses=6)
    tree = ws.solve(game, effort="high")
    ws.export(tmp_path / "bot.py", tree=tree)
    assert (tmp_path / "bot.py").read_text() == Path(codingame.__file__).read_text()
    card = ws.referee(game, [sys.executable, str(tmp_path / "bot.py")], time_scale=10)
    assert (card.histogram, card.lost) == (tree.histogram, [])


@pytest.mark.real
def test_a_list_that_differs_by_one_word_keeps_most_of_the_book():
    words = sorted([*capitals(ws.Game.named("codingame").secrets)[1:], "ZZYZXS"])
    found = list(lengths(codingame, words))
    assert len(found) == len(words)
    assert sum(found) <= 33_260


def test_a_wholly_different_list_is_won_too():
    words = sorted(word[::-1] for word in capitals(SIXES[::7]))
    assert len(list(lengths(codingame, words))) == len(words)


def test_any_tree_is_played_exactly(tmp_path):
    tree = ws.solve(puzzle(SIXES[::9]), opener="qqqqqe", effort="low")
    bot = exported(tmp_path, tree=tree)
    assert sorted(lengths(bot, capitals(tree.paths))) == sorted(map(len, tree.paths.values()))
    assert len(bot.BOOK) < len(tree.paths) / 4


def test_a_tree_that_probes_a_pair_is_played_as_written(tmp_path, write):
    bot = exported(tmp_path, tree=write(["ZZZZZA,AAAAAA", "zzzzza,bbbbbb"]))
    assert list(lengths(bot, ["AAAAAA", "BBBBBB"])) == [2, 2]


@pytest.mark.parametrize("line", ['aaaaaa,"""+x#', "señora", "crane", "aaaaaa,aaaaaa", "a\\x41"])
def test_only_sound_trees_of_plain_letters_reach_the_source(tmp_path, write, line):
    assert "line 1" in refusal("export", "--tree", write([line]), "-o", tmp_path / "bot.py")
    assert not (tmp_path / "bot.py").exists()


def golf_lengths(module, secrets):
    for secret in secrets:
        history = []
        while (guess := module.play(history)) != secret:
            assert guess in secrets
            history.append((guess, ["byg".index(colour) for colour in feedback(guess, secret)]))
        yield len(history) + 1


def test_the_golf_module_plays_its_tree(tmp_path):
    tree = ws.solve(ws.Game(FIVES[::20]))
    module = exported(tmp_path, game="golf", tree=tree)
    assert list(golf_lengths(module, tree.paths)) == list(map(len, tree.paths.values()))
    with pytest.raises(ValueError, match="no secret"):
        module.play([(tree.opener, [2, 2, 2, 2, 1])])


@pytest.mark.real
def test_the_golf_module_has_33_games_of_five(tmp_path):
    found = list(golf_lengths(exported(tmp_path, game="golf"), set(ws.Game.named("golf").secrets)))
    assert (max(found), found.count(5)) == (5, 33)


def test_a_copy_of_the_port_is_benched_as_it_plays(tmp_path):
    words = SIXES[::60]
    bot = exported(tmp_path, book=False)
    assert ws.bench(puzzle(words), tmp_path / "bot.py").total == sum(lengths(bot, capitals(words)))


@pytest.mark.real
def test_the_ready_file_is_benched():
    report = cli_json("bench", "--game", "codingame", "--strategy", codingame.__file__)
    assert (report["total"], report["book_moves"]) == (33_238, 22_945)


def test_bench_says_how_many_moves_the_book_made(write, tmp_path):
    words = SIXES[::60]
    bot = exported(tmp_path, tree=ws.solve(puzzle(words), effort="low"))
    game = "--words", write(words), "--guesses", "any", "--feedback", "positional"
    arguments = "bench", *game, "--strategy", tmp_path / "bot.py"
    # It has every position with three candidates or more.
    wanted = 0
    for secret in capitals(words):
        left = capitals(words)
        while len(left) > 2:
            guess, wanted = bot.choose(left, False, math.inf), wanted + 1
            colours = feedback(guess, secret, "positional")
            left = [word for word in left if feedback(guess, word, "positional") == colours]
    result = cli(*arguments)
    assert f"book moves {wanted:,}" in result.stdout and "--no-book" in result.stderr
    # Beside a strategy that has no book, and counted afresh for each opener.
    assert re.search(
        f"book moves +- +{wanted:,}", cli("bench", "--strategy", "cost", *arguments[1:]).stdout
    )
    twice = cli(*arguments, "--json", "--opener", bot.OPENER, "--opener", "zzzzzz").stdout
    first, second = map(int, re.findall(r'"book_moves": (\d+)', twice))
    assert first == wanted - len(words) > second


def workbench(page):
    """The commands with which a page of the manual exports a copy of the port, and benches it."""
    lines = re.findall(r"(?m)^wordsieve ((?:export|bench) .*my_bot\.py.*)", page)
    return [shlex.split(line, comments=True) for line in lines]


def total_without_a_book(*bench):
    report = cli_json(*bench)
    assert report["book_moves"] == 0
    return report["total"]


@pytest.mark.real
def test_the_workbench_gives_the_total_that_the_manual_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    readme = (ROOT / "README.md").read_text()
    contests = (ROOT / "docs/contests.md").read_text()
    assert workbench(readme) == workbench(contests)
    export, bench = workbench(readme)
    assert cli(*export).exit_code == 0
    total = f"{total_without_a_book(*bench):,}"
    assert total in readme and total in contests


def test_a_worse_search_scores_worse(write, tmp_path):
    ws.export(tmp_path / "bot.py", book=False)
    source = (tmp_path / "bot.py").read_text()
    game = "--words", write(SIXES[::20]), "--guesses", "any", "--feedback", "positional"
    unedited, worse = (
        total_without_a_book("bench", *game, "--strategy", write(text, "copy.py"))
        for text in (source, source.replace("80_000", "100"))
    )
    assert unedited < worse


@pytest.mark.parametrize("command", ["bench", "play"])
def test_what_a_bot_prints_goes_to_standard_error(write, command):
    source = Path(codingame.__file__).read_text() + "print('loading')\n"
    source = source.replace("    if guess := BOOK", "    print('choosing')\n    if guess := BOOK")
    game = "--words", write(SIXES[::900]), "--guesses", "any", "--feedback", "positional"
    result = cli(command, *game, "--strategy", write(source, "bot.py"), "--json")
    assert json.loads(result.stdout) and result.stderr.startswith("loading\nchoosing\n")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("if letter not in word]", "if word[at] != letter]", "mend its filtering"),
        ("    if len(words) <= 2:", "    if len(words) <= 1 / 0:", "failed with ZeroDivisionError"),
        ("def choose(", "def pick(", "no function choose"),
        ("import gc", "import gc gc", "SyntaxError"),
        ("        return words[0]", "        return None", "not a word"),
    ],
)
def test_a_broken_copy_is_explained(write, old, new, cause):
    path = write(Path(codingame.__file__).read_text().replace(old, new), "bot.py")
    with pytest.raises(ws.WordsieveError, match=cause):
        ws.bench(puzzle(SIXES[::60]), path)


def test_a_port_plays_only_the_puzzles_rules():
    assert "other rules" in refusal("bench", "--game", "english5", "--strategy", codingame.__file__)
