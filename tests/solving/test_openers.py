import json
import resource
import signal
import time
from pathlib import Path

import pytest

import wordsieve as ws
from support import FIVES, SIXES, cli, cli_json, process, refusal
from wordsieve.solving import workers

WORDS = FIVES[::25]
GAME = ws.Game(WORDS)


def records(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


@pytest.fixture
def evaluated(monkeypatch):
    """The openers that are worked on."""
    words, evaluate = [], workers.evaluate
    monkeypatch.setattr(
        workers, "evaluate", lambda *task: words.extend(task[1].words) or evaluate(*task)
    )
    return words


@pytest.mark.parametrize("objective", ["total", "worst"])
@pytest.mark.parametrize("rules", [{}, {"hard": True, "max_guesses": 4}])
def test_the_ranking_is_that_of_solving_each_opener(objective, rules):
    game, keys = ws.Game(WORDS, **rules), []
    for word in WORDS:
        try:
            tree = ws.solve(game, opener=word, exact=True, objective=objective)
        except ws.NoTreeError:
            continue
        worst = len(tree.histogram), tree.histogram[::-1]
        keys.append((tree.total if objective == "total" else worst, word, tree.total))
    expected = [key[1:] for key in sorted(keys)]
    for top in None, 1, 7:
        ranked = ws.openers(game, top=top, exact=True, objective=objective)
        assert [one[:2] for one in ranked] == expected[:top] != []


def test_planned_rankings_say_so(write):
    game = "--words", write(SIXES[::60]), "--guesses", "any", "--feedback", "positional"
    ranked = cli_json("openers", *game, "--effort", "low")["openers"]
    assert len(ranked) == 20 and not any(one["proven"] for one in ranked)
    assert ranked == sorted(ranked, key=lambda one: (one["total"], one["word"]))
    assert "not proven" in cli("openers", *game, "--effort", "low", "--top", 2).stdout


def test_no_opener_within_the_limit(write):
    assert (
        cli_json("openers", "--words", write(WORDS), "--max-guesses", 1, status=1)["openers"] == []
    )


@pytest.mark.parametrize("objective", ["total", "worst"])
def test_bounds_are_kept_apart_and_redone_only_when_too_weak(tmp_path, evaluated, objective):
    options = {"exact": True, "objective": objective, "results": tmp_path / "results"}
    three = ws.openers(GAME, top=3, **options)
    lines = records(options["results"])[1:]
    bounded = {line["word"] for line in lines if "worse_than" in line}
    assert bounded and len(lines) == len(WORDS)
    assert all(
        ("total" in line) == line.get("proven", False) != (line["word"] in bounded)
        for line in lines
    )
    evaluated.clear()
    assert ws.openers(GAME, top=3, **options) == three and evaluated == []
    everything = ws.openers(GAME, **options)
    assert set(evaluated) == bounded
    assert everything == ws.openers(GAME, exact=True, objective=objective)


def test_planned_totals_never_pass_for_proven(tmp_path, evaluated):
    ws.openers(GAME, top=200, results=tmp_path / "results")
    evaluated.clear()
    ws.openers(GAME, exact=True, results=tmp_path / "results")
    assert sorted(evaluated) == WORDS


def test_a_file_cut_off_anywhere_loses_only_its_last_line(tmp_path, evaluated):
    game, path = ws.Game(WORDS[:4]), tmp_path / "results"
    expected = ws.openers(game, exact=True, results=path)
    whole = path.read_bytes()
    for cut in range(len(whole)):
        path.write_bytes(whole[:cut])
        evaluated.clear()
        assert ws.openers(game, exact=True, results=path) == expected
        assert len(evaluated) == 4 - max(whole[:cut].count(b"}") - 1, 0)
        assert len(records(path)) == 5


def test_a_damaged_line_is_reported_and_done_again(tmp_path):
    path = tmp_path / "results"
    expected = ws.openers(GAME, exact=True, results=path)
    path.write_text(path.read_text().replace('"total": ', '"total": -', 1))
    with pytest.warns(UserWarning, match=r"1 damaged line \(2\)"):
        assert ws.openers(GAME, exact=True, results=path) == expected


def test_format_version_1_still_opens(write, evaluated):
    header = {"format": "wordsieve-openers", "version": 1, "objective": "total"}
    lines = [
        header
        | {"fingerprint": "21b0828570602e9494cd4e65d843aad6f2ce38e149b57160877762cfc1dffadf"},
        {"word": "ab", "search": "exact", "total": 3, "proven": True},
        {"word": "ba", "search": "exact", "total": 3, "proven": True},
        {"word": "bb", "search": "exact", "worse_than": 3},
        {"word": "cc", "search": "exact", "no_tree": True},
    ]
    game = ws.Game(["ab", "ba"], guesses=["bb", "cc"], max_guesses=2)
    ranked = ws.openers(game, top=2, exact=True, results=write(map(json.dumps, lines)))
    assert ([one[:2] for one in ranked], evaluated) == ([("ab", 3), ("ba", 3)], [])


@pytest.mark.parametrize(
    ("change", "edit", "cause"),
    [
        (["--hard"], str, "another game"),
        (["--max-guesses", 9], str, "another game"),
        (["--feedback", "positional"], str, "another game"),
        (["--objective", "worst"], str, "another objective"),
        ([], lambda text: text.replace('"version": 1', '"version": 2'), "newer wordsieve"),
        ([], lambda _: "my notes", "not a results file"),
    ],
)
def test_a_foreign_file_is_refused_and_untouched(tmp_path, write, change, edit, cause):
    path = tmp_path / "results"
    arguments = "openers", "--words", write(WORDS[:9]), "--results", path
    cli(*arguments)
    path.write_text(before := edit(path.read_text()) + '{"half')
    assert cause in refusal(*arguments, *change)
    assert path.read_text() == before


def test_a_full_disk_loses_nothing(tmp_path, write):
    path = tmp_path / "results"
    arguments = "openers", "--words", write(WORDS), "--exact", "--results", path
    run = process(
        *arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
    )
    assert "make room" in run.communicate()[1] and run.returncode == 2
    finished = path.read_text().rpartition("\n")[0]
    assert cli_json(*arguments)["openers"] == cli_json(*arguments[:-2])["openers"]
    assert path.read_text().startswith(finished)


def test_a_file_in_use_is_refused_until_its_run_is_killed(tmp_path, write):
    path = tmp_path / "results"
    arguments = "openers", "--words", write(FIVES[::3]), "--exact", "--top", 30, "--results", path
    with process(*arguments, "--threads", 1) as run:
        while not path.exists() or path.stat().st_size < 1000:
            assert run.poll() is None
            time.sleep(0.01)
        run.send_signal(signal.SIGSTOP)  # So that it cannot finish first.
        message = refusal(*arguments)
        run.kill()
    assert "another run" in message
    assert cli_json(*arguments)["openers"] == cli_json(*arguments[:-2])["openers"]
