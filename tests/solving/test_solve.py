"""`solve` as its users meet it. The Rust tests hold the search itself to brute force."""

import _thread
import os
import random
import re
import signal
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, SIXES, cli, cli_json, refusal, rules, word_lists
from wordsieve.solving import builder

FAMILY = ["bill", "fill", "hill", "mill", "pill"]


@given(
    word_lists(),
    rules,
    st.sampled_from([{}, {"hard": True}, {"strict": True}]),
    st.sampled_from(["total", "worst"]),
    st.booleans(),
)
def test_every_tree_verifies_and_plays_to_its_own_score(words, rule, mode, objective, free):
    free = free and rule == "positional"
    game = ws.Game(words[::2], guesses="any" if free else words, feedback=rule, **mode)
    tree = ws.solve(game, effort="low", exact=not free, objective=objective, memory_mb=1)
    assert ws.verify(game, tree).problems == []
    assert ws.bench(game, tree).histogram == tree.histogram
    assert tree.proven != free


@pytest.mark.parametrize(
    ("words", "rules", "search"),
    [
        (FIVES[::4], {}, {}),
        (FIVES[::7], {"hard": True}, {"exact": True, "objective": "worst"}),
        (SIXES[::9], {}, {"effort": "low"}),
        (SIXES[::5], {"guesses": "any", "feedback": "positional"}, {"effort": "low"}),
    ],
)
def test_the_same_tree_for_any_threads_order_and_memory(words, rules, search):
    shuffled = random.Random(0).sample(words, len(words))
    alone = ws.solve(ws.Game(words, threads=1, **rules), **search)
    shared = ws.solve(ws.Game(shuffled, threads=4, **rules), memory_mb=1, **search)
    assert alone.paths == shared.paths


@pytest.mark.parametrize(
    "rules", [{}, {"hard": True}, {"guesses": "any", "feedback": "positional"}]
)
@pytest.mark.parametrize("seed", range(3))
def test_a_results_file_does_not_change_the_tree(tmp_path, rules, seed):
    game = ws.Game(random.Random(seed).sample(FIVES, 40), **rules)
    plain = ws.solve(game, exact=True)
    for _ in "written", "resumed":
        assert ws.solve(game, exact=True, results=tmp_path / "results").paths == plain.paths


def test_nor_the_opener_where_many_strings_are_as_good(tmp_path):
    words = ["eight", "fight", "light", "might", "night", "right", "scout"]
    game = ws.Game(words, guesses="any", feedback="positional")
    recorded = ws.solve(game, exact=True, results=tmp_path / "results")
    assert recorded.paths == ws.solve(game, exact=True).paths


def test_a_saved_tree_is_a_strategy_for_bench_play_and_bot(tmp_path, write):
    words, path = SIXES[::100], tmp_path / "tree.txt"
    game = ["--words", write(words), "--guesses", "any", "--feedback", "positional"]
    solved = cli_json("solve", *game, "--opener", "ÑÑÑÑÑE", "-o", path)
    assert (solved["opener"], solved["proven"], solved["failures"]) == ("ñññññe", False, 0)
    assert cli_json("verify", *game, path)["total"] == solved["total"]
    assert cli_json("bench", *game, "--strategy", path)["total"] == solved["total"]
    assert cli_json("play", *game, "--strategy", path, words[3])["guesses"][0] == "ñññññe"
    sent = f"{len(words)}\n{' '.join(words)}\n0 0 0 0 0 0 \n"
    assert cli("bot", "--strategy", path, input=sent).stdout == "ÑÑÑÑÑE\n"
    assert "not a strategy for this game" in refusal("bench", "--strategy", path)
    assert "its own opener" in refusal("bench", *game, "--strategy", path, "--opener", words[0])


@pytest.mark.parametrize("exact", [[], ["--exact"]])
def test_no_tree_within_the_limit(tmp_path, write, exact):
    arguments = [
        "solve",
        "--words",
        write(FAMILY),
        "--max-guesses",
        4,
        *exact,
        "-o",
        tmp_path / "t",
    ]
    assert cli_json(*arguments, status=1)["impossible"] == bool(exact)
    assert re.search("within 4 guesses.*raise --max-guesses", cli(*arguments).stderr)
    assert not (tmp_path / "t").exists()


@pytest.mark.parametrize(
    ("guesses", "effort", "advice"),
    [
        ((), "normal", ", or try effort='high' or exact=True"),
        ((), "high", ", or try exact=True"),
        ("any", "low", ", or try effort='high' or exact=True"),
    ],
)
def test_no_tree_suggests_only_wider_searches(guesses, effort, advice):
    game = ws.Game(FAMILY, guesses=guesses, feedback="positional", max_guesses=1)
    with pytest.raises(ws.NoTreeError, match=f"raise max_guesses{advice}$"):
        ws.solve(game, effort=effort)


def test_worst_names_its_own_limit():
    family = ws.Game(["a" + chr(0x4E00 + n) for n in range(33)])
    with pytest.raises(ws.NoTreeError, match="32 guesses, the most") as caught:
        ws.solve(family, objective="worst", effort="low")
    assert not caught.value.proven
    assert "32 guesses, the most" in ws.openers(family, objective="worst", exact=True).failure


@pytest.mark.parametrize("command", ["solve", "openers"])
def test_free_guesses_cannot_be_proven_in_hard_mode(command):
    assert "cannot prove free guesses in hard mode" in refusal(command, "--exact", "--hard")


def test_a_plan_sheds_stragglers_unless_the_limit_allows_them(monkeypatch):
    longer = ws.solve(ws.Game(FIVES[::11]))
    assert longer.histogram[4:] == (1,)
    monkeypatch.setattr(builder, "STRAGGLERS_ONE_IN", 100)
    with pytest.warns(
        UserWarning, match=f"max_guesses=5 gives one with a lower total, {longer.total}"
    ):
        assert len(ws.solve(ws.Game(FIVES[::11])).histogram) == 4
    assert ws.solve(ws.Game(FIVES[::11], max_guesses=5)).paths == longer.paths


def test_ctrl_c_saves_the_best_tree_unproven(tmp_path, monkeypatch):
    def interrupt_once_there_is_a_tree(solver):
        if solver.search.engine.leader():
            os.kill(os.getpid(), signal.SIGINT)

    monkeypatch.setattr(builder.TreeBuilder, "_describe", interrupt_once_there_is_a_tree)
    path = tmp_path / "tree.txt"
    report = cli_json("solve", "--game", "english5", "--exact", "-o", path, status=130)
    assert not report["proven"]
    assert cli_json("verify", "--game", "english5", path)["total"] == report["total"]


def test_other_threads_run_during_long_work_and_can_interrupt_it():
    chance = random.Random(0)
    game = ws.Game(["".join(chance.choices("abcdefghij", k=12)) for _ in range(200_000)])
    start = game.start()
    timer = threading.Timer(0.3, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        start.rank()
    timer.join()


def test_an_unwritable_output_is_refused_before_the_work(tmp_path, monkeypatch):
    monkeypatch.setattr("wordsieve.solving.solve.Search", None)
    assert "folder does not exist" in refusal("solve", "-o", tmp_path / "none" / "tree.txt")


def test_a_failed_write_leaves_the_old_file(tmp_path, write, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = write("old", "tree.txt")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ws.WordsieveError, match="No space"):
        ws.solve(ws.Game(FAMILY)).save(path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("tree.txt", "old")]


@pytest.mark.parametrize(
    ("flags", "score"), [([], "proven optimal"), (["--json"], '"proven": true')]
)
def test_the_result_is_shown_even_if_it_cannot_be_saved(write, tmp_path, monkeypatch, flags, score):
    folder, solve = tmp_path / "out", ws.solve
    folder.mkdir()

    def solve_while_the_folder_goes(*arguments, **options):
        folder.rmdir()
        return solve(*arguments, **options)

    monkeypatch.setattr(ws, "solve", solve_while_the_folder_goes)
    result = cli("solve", "--words", write(FIVES[:20]), "--exact", "-o", folder / "tree", *flags)
    assert result.exit_code == 2 and score in result.stdout and "cannot write" in result.stderr


@pytest.mark.parametrize("in_parts", [False, True])
@pytest.mark.parametrize("effort", ["low", "high"])
def test_a_proof_begins_with_the_plan_of_its_effort(tmp_path, monkeypatch, effort, in_parts):
    game, run = ws.Game(FIVES[::6]), builder.TreeBuilder.run
    options = {"opener": FIVES[0], "effort": effort}
    plan, proof = ws.solve(game, **options), ws.solve(game, opener=FIVES[0], exact=True)
    options |= {"exact": True, "results": tmp_path / "results" if in_parts else None}
    assert ws.solve(game, **options).total == proof.total

    def run_and_press_ctrl_c(*arguments):
        run(*arguments)
        raise KeyboardInterrupt

    monkeypatch.setattr(builder.TreeBuilder, "run", run_and_press_ctrl_c)
    with pytest.raises(ws.Interrupted) as stop:
        ws.solve(game, **options)
    assert stop.value.tree.paths == plan.paths and not stop.value.tree.proven


def test_a_proven_ranking_says_that_it_has_no_use_for_effort(write):
    arguments = "openers", "--words", write(FIVES[:20]), "--exact"
    plain, result = cli(*arguments), cli(*arguments, "--effort", "high")
    assert "--effort high changes nothing" in result.stderr and plain.stderr == ""
    assert (result.exit_code, result.stdout) == (0, plain.stdout)
