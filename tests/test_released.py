"""Every release's interface and files, as `released/surface.py` froze them, still work."""

import json
import pickle
import shutil
from pathlib import Path

import pytest

import wordsieve as ws
from released import surface

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("released/*/surface.json"))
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


def test_commands_keep_their_flags(frozen):
    now = surface.flags()
    for command, flags in frozen["flags"].items():
        for flag, takes in flags.items():
            assert set(takes) <= set(now[command][flag])
            assert bool(takes) == bool(now[command][flag])


def test_commands_keep_their_keys_and_exit_statuses(frozen):
    now = surface.runs()
    for line, before in frozen["runs"].items():
        assert now[line]["status"] == before["status"], line
        assert set(before["keys"]) <= set(now[line]["keys"]), line


def test_a_strategy_file_opens(release):
    verdict = ws.verify(GAME, release / "tree.txt")
    assert (verdict.problems, verdict.total) == ([], ws.solve(GAME, exact=True).total)


@pytest.mark.parametrize("objective", ["total", "worst"])
def test_a_results_file_resumes_with_nothing_left_to_do(release, tmp_path, objective):
    stored = release / f"{objective}.jsonl"
    copy = Path(shutil.copy(stored, tmp_path))
    options = {"top": 2, "exact": True, "objective": objective}
    assert ws.openers(GAME, results=copy, **options) == ws.openers(GAME, **options)
    assert copy.read_bytes() == stored.read_bytes()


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
