"""Results files are checked, not believed."""

import json
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, cli, cli_json
from wordsieve.solving import audit, builder

GAME = ws.Game(FIVES[::25])


@pytest.fixture(scope="module")
def proof(tmp_path_factory):
    """A results file, its lines, and the tree that they led to."""
    path = tmp_path_factory.mktemp("audit") / "results"
    tree = ws.solve(GAME, exact=True, results=path)
    return path, [json.loads(line) for line in path.read_text().splitlines()], tree


def resume(path, lines, **options):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        tree = ws.solve(GAME, exact=True, results=path, **options)
    return tree, " ".join(str(notice.message) for notice in notices)


def unsigned(line):
    return {key: value for key, value in line.items() if key != "checksum"}


@given(chance=st.randoms(use_true_random=True), is_signed=st.booleans())
def test_an_edited_guess_or_cost_never_changes_the_result(proof, chance, is_signed):
    path, lines, best = proof
    lines = [dict(line) if is_signed else unsigned(line) for line in lines]
    line = chance.choice([one for one in lines if "found" in one or one.get("word") == best.opener])
    word = chance.choice([*chance.sample(GAME.secrets, 3), "zzzzz", "toolong", ""])
    shift = chance.choice([-2, -1, 1, 9])
    if "found" in line:
        [(old, cost)] = line["found"].items()
        line["found"] = chance.choice([{word: cost}, {old: cost + shift}])
    else:
        line |= chance.choice([{"word": word}, {"total": line["total"] + shift}])
    assert resume(path, lines)[0].paths == best.paths


def test_a_damaged_line_is_named_and_worked_out_again(proof):
    path, lines, best = proof
    at = next(at for at, line in enumerate(lines) if line.get("word") == best.opener)
    lie = {key: value for key, value in lines[at].items() if key != "total"} | {"no_tree": True}
    tree, notices = resume(path, [*lines[:at], lie, *lines[at + 1 :]])
    assert tree.paths == best.paths and tree.computed > 0
    assert f"1 damaged line ({at + 1})" in notices


@pytest.mark.parametrize("lie", [{"no_tree": True}, {"worse_than": 999}])
def test_false_bounds_with_no_checksum_are_caught(proof, lie):
    path, lines, best = proof
    lies = [{"word": word, "search": "exact"} | lie for word in GAME.secrets[1:]]
    tree, notices = resume(path, [lines[0], *lies])
    assert tree.paths == best.paths and f"{len(lies)} false lines" in notices


def test_a_lie_that_is_not_caught_gets_no_certificate(proof, tmp_path, monkeypatch):
    # On a game this small, the plan that a proof begins with would be optimal whatever the lie.
    run = builder.TreeBuilder.run
    monkeypatch.setattr(builder.TreeBuilder, "run", lambda *job: job[1] == "exact" and run(*job))
    monkeypatch.setattr(audit, "UNSIGNED_CHECKED", 0)
    path, lines, _ = proof
    lies = [{"word": word, "no_tree": True, "search": "exact"} for word in GAME.secrets[1:]]
    with pytest.raises(ws.WordsieveError, match="some line of it is false") as caught:
        resume(path, [lines[0], *lies], certificate=tmp_path / "proof")
    assert not (tmp_path / "proof").exists() and not caught.value.tree.proven


@pytest.mark.parametrize("command", ["solve", "openers"])
def test_a_report_says_how_much_was_read(write, tmp_path, command):
    plain = command, "--words", write(GAME.secrets), "--exact"
    arguments = *plain, "--results", tmp_path / "results"
    first, second = cli_json(*arguments), cli_json(*arguments)
    assert (first["read"], second["computed"]) == (0, 0)
    assert second["read"] == first["computed"] >= len(GAME.secrets)
    assert f"{second['read']} were read from the results file and 0" in cli(*arguments).stdout
    assert "read" not in cli_json(*plain)
