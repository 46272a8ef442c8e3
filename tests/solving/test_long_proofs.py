"""Proofs in parts, and proofs over free guesses."""

import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, SIXES, cli_json, refusal, word_lists
from wordsieve.solving import in_parts, runner, standings, workers

FREE = {"guesses": "any", "feedback": "positional"}


@pytest.fixture
def tasks(monkeypatch):
    """The tasks that are worked on."""
    found, evaluate = [], workers.evaluate
    monkeypatch.setattr(workers, "evaluate", lambda *job: found.append(job[1]) or evaluate(*job))
    return found


@pytest.mark.parametrize("objective", ["total", "worst"])
@pytest.mark.parametrize("opener", [None, FIVES[0], FIVES[0:50:25]])
def test_a_proof_resumes_from_wherever_it_was_killed(
    tmp_path, tasks, monkeypatch, objective, opener
):
    monkeypatch.setattr(in_parts, "LARGE_GROUP", 12)
    game, path = ws.Game(FIVES[::25]), tmp_path / "results"
    options = {"exact": True, "objective": objective, "opener": opener}
    expected = ws.solve(game, **options)
    key = (lambda tree: tree.total) if objective == "total" else (lambda tree: tree.histogram)
    first = ws.solve(game, results=path, **options)
    assert key(first) == key(expected)
    whole = path.read_text()
    assert all(json.loads(line)["engine"] == ws.__version__ for line in whole.splitlines()[1:])
    for share in 0.3, 0.9, 1:
        path.write_text(whole[: int(share * len(whole))])
        tasks.clear()
        tree = ws.solve(game, results=path, **options)
        assert tree.proven and key(tree) == key(expected) and ws.verify(game, tree).problems == []
        assert tree.computed < (1.05 - share) * first.computed + 5
    assert tasks == []


def test_solve_and_openers_share_a_file_but_positions_do_not(tmp_path, write, tasks):
    arguments = "--words", write(FIVES[::25]), "--exact", "--results", tmp_path / "results"
    best = cli_json("openers", *arguments, "--top", 3)["openers"][0]
    tasks.clear()
    assert cli_json("solve", *arguments)["opener"] == best["word"]
    assert all(task.after for task in tasks)
    assert "another game" in refusal("solve", *arguments, "fuzzy=bbbbb")
    assert "add --exact" in refusal("solve", *arguments[:2], *arguments[3:])
    assert "would replace" in refusal("solve", *arguments, "-o", tmp_path / "results")


@pytest.mark.parametrize("opener", [None, "bill"])
def test_a_proof_in_parts_that_there_is_no_tree(tmp_path, opener):
    game = ws.Game(["bill", "fill", "hill", "mill"], max_guesses=3)
    with pytest.raises(ws.NoTreeError, match="proven"):
        ws.solve(game, exact=True, opener=opener, results=tmp_path / "results")


@given(word_lists(lengths=(2, 3, 4), letters="abcd"), st.sampled_from(["total", "worst"]))
def test_free_guesses_rank_as_if_every_string_were_listed(words, objective):
    free = ws.Game(words, **FREE)
    listed = free.replace(guesses=map("".join, product(free.alphabet, repeat=free.length)))
    options = {"exact": True, "objective": objective, "top": 6, "memory_mb": 1}
    assert ws.openers(free, **options) == ws.openers(listed, **options)


def test_strings_are_recorded_as_a_span_and_resumed(tmp_path, tasks, monkeypatch):
    monkeypatch.setattr(standings, "RECORD_SECONDS", 0)
    game, path = ws.Game([word[:3] for word in SIXES[::150]], **FREE), tmp_path / "results"
    expected = ws.solve(game, exact=True).total
    assert ws.openers(game, exact=True, top=2, results=path)[0].total == expected
    lines = path.read_text().splitlines(keepends=True)
    assert len(lines) < 100 < 10_000 < json.loads(lines[-1])["strings"][1]
    path.write_text("".join(lines[:-2]))
    tasks.clear()
    monkeypatch.setattr(in_parts, "MANY_CANDIDATES", 0)
    assert ws.solve(game, exact=True, results=path).total == expected
    assert min(task.span[0] for task in tasks if task.span) == json.loads(lines[-3])["strings"][1]
    tasks.clear()
    assert len(ws.openers(game, exact=True, top=9, results=path)) == 9
    assert min(task.span[0] for task in tasks if task.span) == 0


def test_strings_with_one_stem_go_to_one_worker():
    race = standings.Standings(1, strings=1000, per_stem=100)
    race.resume([standings.Sweep((0, 250), 1, [])])
    spans = [race.take(1, strings, 2).span for strings in (1, 1, 150, 5000)]
    assert spans == [(250, 300), (300, 400), (400, 600), (600, 1000)]


def test_a_huge_proof_says_so_and_is_not_proven_when_stopped(monkeypatch):
    def stop(done, total, note):
        if total == 26**6 and done > 2:
            raise KeyboardInterrupt

    for module in in_parts, runner:
        monkeypatch.setattr(module, "MANY_CANDIDATES", 100)
    with (
        pytest.warns(UserWarning, match="job for a cluster"),
        pytest.raises(ws.Interrupted) as caught,
    ):
        ws.solve(ws.Game(SIXES[::40], **FREE), exact=True, progress=stop)
    assert not caught.value.tree.proven
