"""The forms of version 2: symmetries, chains, and the bound that pegs give."""

import random
from itertools import product

import pytest

import wordsieve as ws

HEADER = "wordsieve-certificate 2"
ILLS = [letter + "ills" for letter in "bcdfghjklmnprstvwyz"]


def refusal(game, path, *lines):
    path.write_text("\n".join(lines) + "\n")
    return ws.verify(game, certificate=path).refusal


@pytest.mark.parametrize("seed", range(24))
def test_the_optimum_is_accepted_and_nothing_higher(seed, tmp_path):
    chance = random.Random(seed)
    game = ws.Game.named(f"mastermind-{chance.choice(['2x5', '3x3', '3x4', '4x3', '5x2'])}")
    weights = {code: len(set(code)) + 3 * (seed % 2) * (code[0] == "1") for code in game.secrets}
    objective = chance.choice(["total", "weighted", "worst"])
    game = game.replace(
        strict=seed % 5 == 0,
        max_guesses=chance.choice([None, 3, 4, 5]),
        weights=weights if objective == "weighted" else None,
    )
    path = tmp_path / "proof.txt"
    try:
        aim = objective.replace("weighted", "total")
        tree = ws.solve(game, exact=True, objective=aim, certificate=path)
    except ws.NoTreeError:
        assert ws.verify(game, certificate=path).impossible
        return
    assert ws.verify(game, tree, certificate=path).optimal
    *lines, last = path.read_text().splitlines()
    start, bound, *symmetries = last.split()
    assert refusal(game, path, *lines, " ".join([start, str(int(bound) + 1), *symmetries]))


@pytest.mark.parametrize(
    ("changes", "symmetry"),
    [
        ({"exclude": ["12"]}, "21::"),
        (
            {"weights": dict.fromkeys(map("".join, product("123", repeat=2)), 1) | {"11": 2}},
            "12:12:21",
        ),
        ({"secrets": ["11", "22"], "guesses": ["13"]}, "12:12:21"),
        ({}, "11::"),
        ({}, "12:12:11"),
        ({}, "12:2:1"),
        ({"feedback": "counted"}, "21::"),
    ],
)
def test_a_false_symmetry_is_refused(changes, symmetry, tmp_path):
    game = ws.Game.named("mastermind-2x3")
    assert refusal(game, tmp_path / "proof", HEADER, "- 1 21:: 12:12:21") is None
    assert refusal(game.replace(**changes), tmp_path / "proof", HEADER, f"- 1 {symmetry}")


def test_a_long_chain_takes_a_line(tmp_path):
    game = ws.Game(ILLS)
    path = tmp_path / "proof.txt"
    tree = ws.solve(game, exact=True, certificate=path)
    assert path.read_text() == f"{HEADER}\n- 190 chain\n"
    assert ws.verify(game, tree, certificate=path).optimal
    assert refusal(game, path, HEADER, "- 191 chain")
    assert refusal(game, path, "wordsieve-certificate 1", "- 190 chain")
    assert "no chain" in refusal(game.replace(guesses=["bcaaa"]), path, HEADER, "- 190 chain")
