"""Every release's interface and files, as `released/freeze.py` froze them, still work."""

import json
import pickle
import re
import shutil
from pathlib import Path

import pytest

import wordsieve as ws
from released import stored, surface
from support import ROOT, cli

FOLDER = ROOT / "tests/released"
RELEASES = sorted(path.parent for path in FOLDER.glob("*/surface.json"))
RESULTS = sorted(FOLDER.glob("*/*.jsonl"))
CERTIFICATES = sorted(FOLDER.glob("*/certificates/*"))
GAME = ws.Game(surface.SECRETS, **surface.RULES)


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def frozen(release):
    return json.loads((release / "surface.json").read_text())


@pytest.fixture(scope="module")
def library():
    return surface.library()


def test_every_call_that_worked_still_does(frozen, library):
    for name, before in frozen["signatures"].items():
        now = library["signatures"][name]
        by_name = {parameter[0]: parameter for parameter in now}
        for at, (parameter, kind, default) in enumerate(before):
            assert kind == "KEYWORD_ONLY" or now[at][:2] == [parameter, kind], name
            assert default in (None, by_name[parameter][2]), name
            del by_name[parameter]
        assert all(default is not None for _, _, default in by_name.values()), name


def test_results_and_exceptions_keep_their_shape(frozen, library):
    for kind in "attributes", "bases":
        for name, before in frozen[kind].items():
            assert set(before) <= set(library[kind][name]), name
    assert frozen["fields"].items() <= library["fields"].items()


@pytest.fixture(scope="module")
def flags():
    return surface.flags()


def test_commands_keep_their_flags(frozen, flags):
    for command, before in frozen["flags"].items():
        for flag, takes in before.items():
            assert set(takes) <= set(flags[command][flag])
            assert bool(takes) == bool(flags[command][flag])


@pytest.mark.parametrize("help_flag", ["-h", "--help"])
def test_every_flag_can_be_typed_and_so_can_help(frozen, help_flag):
    for command, before in frozen["flags"].items():
        for typed in [], *([flag, *takes[-1:]] for flag, takes in before.items()):
            result = cli(command, *typed, help_flag)
            assert result.exit_code == 0 and f"{command} [OPTIONS]" in result.stdout, typed


@pytest.fixture(scope="module")
def runs():
    """Each release's command lines extend those of the one before, so each line is run once."""
    lists = [json.loads((release / "surface.json").read_text())["runs"] for release in RELEASES]
    lines = [line for one in sorted(lists, key=len, reverse=True) for line in one]
    return surface.runs(dict.fromkeys(lines))


def test_commands_keep_their_keys_and_exit_statuses(frozen, runs):
    for line, before in frozen["runs"].items():
        assert runs[line]["status"] == before["status"], line
        assert set(before["keys"]) <= set(runs[line]["keys"]), line


def test_a_strategy_file_opens(release):
    verdict = ws.verify(GAME, release / "tree.txt")
    assert (verdict.problems, verdict.total) == ([], ws.solve(GAME, exact=True).total)


@pytest.mark.parametrize("path", RESULTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_results_file_resumes_with_no_work_done_twice(path, tmp_path):
    copy, search = Path(shutil.copy(path, tmp_path)), stored.SEARCHES[path.stem]
    assert search(results=copy).to_json().items() > search().to_json().items()
    before, after = path.read_text().splitlines(), copy.read_text().splitlines()
    if path.stem == stored.CUT_SHORT:
        guesses = [json.loads(line)["guess"] for line in after if '"guess"' in line]
        assert after[: len(before)] == before and len(set(guesses)) == len(guesses)
    else:
        assert after == before


def test_the_results_files_have_every_kind_of_line():
    lines = [json.loads(line) for path in RESULTS for line in path.read_text().splitlines()]
    kinds = {"word", "guess", "after", "strings", "found", "no_tree", "worse_than", "histogram"}
    assert kinds <= set().union(*lines)


def test_a_pickled_game_and_tree_open(release):
    game = pickle.loads((release / "game.pickle").read_bytes())
    tree = pickle.loads((release / "tree.pickle").read_bytes())
    assert (game.secrets, game.guesses, game.max_guesses) == (GAME.secrets, GAME.guesses, 5)
    assert tree.proven and tree.to_json()["opener"] == tree.opener
    assert ws.bench(game, tree).histogram == ws.verify(game, tree).histogram == tree.histogram


def test_other_pickled_results_open(release, frozen):
    for name, result in pickle.loads((release / "results.pickle").read_bytes()).items():
        assert all(hasattr(result, attribute) for attribute in frozen["attributes"][name])
        assert not hasattr(result, "to_json") or json.dumps(result.to_json())


def assert_kept(before, now, where):
    """A mapping may have gained keys, but nothing that was there may differ."""
    if isinstance(before, dict):
        for key, value in before.items():
            assert_kept(value, now[key], f"{where}.{key}")
    elif isinstance(before, list):
        assert len(before) == len(now), where
        for old, new in zip(before, now, strict=True):
            assert_kept(old, new, where)
    else:
        assert now == (pytest.approx(before) if isinstance(before, float) else before), where


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*/values.json")), ids=lambda p: p.parent.name)
def test_pickles_keep_their_values(path):
    results = pickle.loads(path.with_name("results.pickle").read_bytes())
    for name, before in json.loads(path.read_text())["values"].items():
        assert_kept(before, stored.attributes(results[name]), name)


@pytest.mark.parametrize("path", CERTIFICATES, ids=lambda p: f"{p.parent.parent.name}-{p.name}")
def test_a_certificate_still_shows_what_it_did(path):
    before = json.loads(path.parent.with_suffix(".json").read_text())["verdicts"][path.name]
    root, _ = stored.PROOFS[path.name]
    verdict = ws.verify(root, certificate=path)
    assert verdict.refusal is None
    assert_kept(before, json.loads(json.dumps(verdict.to_json())), path.name)


def test_the_certificates_have_every_kind_of_line():
    text = "".join(path.read_text() for path in CERTIFICATES if path.suffix == ".txt")
    kinds = "objective worst", r" inf$", r"^\w+ \d", r"^\w+,\w+ \d", r"~\d[ ,]", r"~\d$"
    assert [kind for kind in kinds if not re.search(kind, text, re.MULTILINE)] == []


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*/games.txt")), ids=lambda p: p.parent.name)
def test_a_file_of_games_opens_whole(path):
    assert stored.games_in(path) == json.loads(path.with_suffix(".json").read_text())["games"]
