"""Solving from a position, with fixed guesses, in strict mode, and where searches once blew up."""

import string
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, SIXES, cli, cli_json, feedback, refusal, word_lists
from wordsieve.cli.progress import seconds_left

FAMILY = [f"{letter}ight" for letter in string.ascii_lowercase]


@given(word_lists(most=120), st.sampled_from([{}, {"hard": True}, {"strict": True}]))
def test_a_tree_from_a_position_is_of_whole_games(words, mode):
    game = ws.Game(words, **mode)
    whole = ws.solve(game, opener=words[0], exact=True)
    for position in game.start().frontier([words[0]])[:3]:
        tree = ws.solve(position, exact=True)
        assert tree.total == sum(len(whole.paths[word]) for word in position.candidates)
        verdict = ws.verify(position, tree)
        assert (verdict.problems, verdict.histogram) == ([], tree.histogram)
        assert tree(position) == tree.opener


def test_a_position_keeps_its_hints_and_its_turns(write, tmp_path):
    game = "--words", write(["bill", "fill", "hill", "mill"]), "--guesses", write(["fhmz"], "more")
    assert cli_json("solve", *game, "--exact", "--hard", "bill=bggg")["opener"] == "fill"
    assert cli_json(
        "solve", *game, "--exact", "--max-guesses", 3, "bill=bggg", "-o", tmp_path / "t"
    )["histogram"] == [0, 0, 3]
    assert cli_json("solve", *game, "--exact", "--hard", "--max-guesses", 3, "bill=bggg", status=1)[
        "impossible"
    ]
    assert cli_json("verify", *game, tmp_path / "t", "bill=bggg")["total"] == 9
    assert cli("verify", *game, tmp_path / "t", "fill=bggg").exit_code == 1
    assert "is won" in refusal("solve", *game, "bill=gggg")
    assert "no word fits" in refusal("solve", *game, "bill=yggg")


def test_fixed_guesses_are_played_whatever_their_colours(write):
    words = FIVES[::20]
    tree = ws.solve(ws.Game(words), opener=words[:2], exact=True)
    assert all(list(path[:2]) == words[: len(path[:2])] for path in tree.paths.values())
    game = "--words", write(words), "--opener", ",".join(words[:2])
    report = cli_json("solve", *game, "--exact")
    assert (report["total"], report["proven"], report["opener_fixed"]) == (tree.total, True, True)
    assert not cli_json("solve", *game[:2], "--exact")["opener_fixed"]
    assert "breaks hard mode" in refusal("solve", *game, "--hard")


def test_the_cheat_sheet_has_the_second_guess_for_each_feedback(write):
    tree = ws.solve(ws.Game(FIVES[::20]))
    expected = {feedback(path[0], path[-1]): path[1] for path in tree.paths.values() if path[1:]}
    arguments = "solve", "--words", write(FIVES[::20]), "--cheat-sheet"
    assert cli_json(*arguments)["cheat_sheet"] == expected
    assert f"BBBBB  {expected['bbbbb'].upper()}" in cli(*arguments).stdout


@given(word_lists(), st.sampled_from(["counted", "positional"]))
def test_strict_mode_allows_just_the_guesses_that_fit(words, rule):
    game = ws.Game(words, feedback=rule, strict=True)
    for position in game.start().frontier(words[-2:]):
        assert tuple(word for word in words if not position.objection(word)) == position.candidates


def test_the_verifier_knows_strict_mode(write):
    game = ws.Game(["ab", "ac", "ad"], hard=True)
    path = write(["ab", "ab,ab,ac", "ab,ab,ac,ad"])
    assert "strict" in str(ws.verify(game.replace(strict=True), path).problems[-1])
    assert "strict" not in str(ws.verify(game, path).problems)


@pytest.mark.parametrize("options", ["", "--exact", "--exact --hard", "--exact --objective worst"])
def test_a_whole_family_is_no_trouble(write, options):
    game = "--words", write(FAMILY), *options.split()
    assert (
        cli_json("solve", *game)["total"]
        == cli_json("openers", *game)["openers"][0]["total"]
        == 351
    )


def test_nor_is_one_that_other_words_can_probe():
    probes = map("".join, product("abcdefgh", "ijklmn", "opqrst", "uvwxyz", "a"))
    assert ws.solve(ws.Game(FAMILY[:19], guesses=probes), exact=True).proven
    assert ws.advise(ws.Game(FAMILY).start()).suggestions[0].expected == 13.5


def test_long_games_are_planned():
    words = list(map("".join, product("bcdfghlmnprst", "aeiou", "bdgmnprstwy")))
    assert ws.solve(ws.Game(words)).total <= ws.bench(ws.Game(words)).total


@pytest.mark.parametrize("step", [30, 31, 47, 200])
@pytest.mark.parametrize("rules", [{}, {"guesses": "any", "feedback": "positional"}])
def test_the_least_effort_is_never_worse_than_bench(step, rules):
    game = ws.Game(SIXES[::step], **rules)
    assert ws.solve(game, effort="low").total <= ws.bench(game).total


def test_a_plan_widens_where_it_finds_no_tree():
    game = ws.Game.named("english5", hard=True)
    assert ws.verify(game, ws.solve(game, opener="trine", effort="low")).problems == []


def test_an_estimate_is_given_only_at_a_steady_pace():
    assert seconds_left([(second, 10 * second) for second in range(21)], 1000) == 80
    assert seconds_left([(second, second**3 // 10) for second in range(21)], 1000) is None
    assert seconds_left([(second, second) for second in range(21)], 1000) is None
