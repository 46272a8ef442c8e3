"""`openers --fixed`: openings of several guesses."""

import json
import random
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from proving import optimum
from support import FIVES, cli, cli_json, refusal, rules, word_lists
from wordsieve.solving import runner
from wordsieve.solving.standings import Standings


def with_few_promising(top, promising, numbered, per_stem):
    """Leaves nearly all pairs to the sweep, which rules them out by their bounds."""
    return Standings(top, promising[: 2 * top], numbered, per_stem=per_stem)


def brute_force(game, objective):
    """Each pair in its better order, the best first."""
    found = []
    for pair in combinations(sorted(game.listed), 2):
        found.append(
            min((optimum(game.start(), objective, one), one) for one in permutations(pair))
        )
    return [",".join(pair) for cost, pair in sorted(found) if cost != float("inf")]


@given(word_lists(most=11, lengths=(2, 3, 6), letters="abcde"), rules, st.randoms())
def test_pairs_equal_brute_force(words, rule, chance):
    objective, top = chance.choice(["total", "total", "worst"]), chance.choice([1, 3, 99])
    secrets = words[: chance.randint(1, len(words))]
    weights = {word: chance.randint(1, 9) for word in secrets}
    game = ws.Game(
        secrets,
        guesses=[*words, "z" * len(words[0])],
        feedback=rule,
        max_guesses=chance.choice([None, 2, 3, 4]),
        weights=weights if objective == "total" and chance.random() < 0.3 else None,
    )
    with pytest.MonkeyPatch.context() as patch:  # Or all pairs would be among the promising.
        patch.setattr(runner, "Standings", with_few_promising)
        ranked = ws.openers(game, fixed=2, exact=True, top=top, objective=objective)
    assert [one.word for one in ranked] == brute_force(game, objective)[:top]


@pytest.mark.parametrize("memory_mb", [1, 1024])
def test_the_count_of_groups_rules_out_no_better_pair(monkeypatch, memory_mb):
    monkeypatch.setattr(runner, "Standings", with_few_promising)
    words = random.Random(0).sample(FIVES, 640)
    game = ws.Game(words[:70], guesses=words[:90])
    every = ws.openers(game, fixed=2, exact=True, top=10_000)
    assert len(every) == 90 * 89 // 2
    assert ws.openers(game, fixed=2, exact=True, top=9, memory_mb=memory_mb) == every[:9]
    assert every[500].total == ws.solve(game, opener=every[500].word, exact=True).total


def test_a_proof_of_pairs_resumes_beside_one_of_openers(write, tmp_path):
    path = tmp_path / "results"
    single = "openers", "--words", write(FIVES[::60]), "--exact", "--top", 3, "--results", path
    ones, pairs = cli_json(*single), cli_json(*single, "--fixed", 2)
    assert pairs["proven"] and pairs["read"] == 0 and "," in pairs["openers"][0]["word"]
    for arguments, first in (single, ones), ((*single, "--fixed", 2), pairs):
        again = cli_json(*arguments)
        assert (again["openers"], again["computed"]) == (first["openers"], 0)
    assert {json.loads(line).get("search") for line in path.read_text().splitlines()} == {
        None,
        "exact",
        "exact fixed 2",
    }


def test_plans_of_three_and_the_best_partner():
    game = ws.Game(FIVES[::12])
    [triple] = ws.openers(game, fixed=3, top=1)
    assert not triple.proven and ws.solve(game, opener=triple.word).total == triple.total
    [pair] = ws.openers(game, fixed=2, opener=FIVES[0], exact=True, top=1)
    others = (ws.solve(game, opener=[FIVES[0], one], exact=True) for one in game.secrets[1:60])
    assert pair.word.startswith(FIVES[0]) and pair.total <= min(tree.total for tree in others)


def test_what_cannot_be_fixed_is_refused(write):
    base = "openers", "--words", write(FIVES[:9]), "--fixed"
    assert "cannot go with --hard" in refusal(*base, 2, "--hard")
    assert "leave out --exact" in refusal(*base, 3, "--exact")
    assert "leave out --exact" in refusal(
        *base, 2, "--exact", "--guesses", "any", "--feedback", "positional"
    )
    assert "all but the last" in refusal(*base, 2, "--opener", FIVES[0], FIVES[1])
    assert "from 1 to 5" in refusal(*base, 0)
    assert "too few" in refusal("openers", "--words", write(["ab"], "one"), "--fixed", 2)
    assert "no opening wins" in cli(*base, 2, "--exact", "--max-guesses", 2).stderr


@pytest.mark.real
@pytest.mark.parametrize("exact", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_best_pair_of_wordle(exact):
    [best] = ws.openers(ws.Game.named("wordle"), fixed=2, top=1, exact=exact)
    assert (best.word, best.total, best.proven) == ("parse,clint", 8325, exact)


@pytest.mark.parametrize("seed", range(4))
def test_the_best_familiar_pair_is_the_best_that_solve_accepts(seed):
    words = ["bitty", "nitty", "zitty", *random.Random(seed).sample(FIVES, 2)]
    game = ws.Game(words)
    totals = [
        ws.solve(game, opener=pair, familiar=True, exact=True).total
        for pair in permutations(words, 2)
    ]
    assert ws.openers(game, fixed=2, familiar=True, exact=True, top=1)[0].total == min(totals)
