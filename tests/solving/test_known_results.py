"""Published figures, on the real lists. The proven totals are Alex Selby's."""

import pytest

import wordsieve as ws
from support import cli_json

pytestmark = pytest.mark.real
slow = pytest.mark.slow


def solved(name, hard=False, limit=None, **options):
    game = ws.Game.named(name, hard=hard, max_guesses=limit)
    tree = ws.solve(game, **options)
    verdict = ws.verify(game, tree)
    assert (verdict.problems, verdict.histogram) == ([], tree.histogram)
    assert tree.proven == options.get("exact", False)
    return tree


@pytest.mark.parametrize(
    ("name", "histogram"),
    [
        ("trace-1", [1, 149, 1044, 904, 178, 31, 7, 1]),
        ("trace-2", [1, 149, 840, 1213, 112]),
        ("trace-3", [1, 149, 945, 1118, 102]),
    ],
)
def test_the_published_golf_histograms(name, histogram):
    assert cli_json("bench", "--game", "golf", "--strategy", name)["histogram"] == histogram


def test_the_default_strategy_on_codingame():
    report = ws.bench(ws.Game.named("codingame"))
    assert (report.games, report.failures) == (9935, 0)
    assert report.total <= 33_450


@pytest.mark.parametrize(
    ("name", "hard", "limit", "opener", "total"),
    [
        ("golf", False, None, "slate", 7973),
        ("golf", False, None, "trace", 7975),
        ("golf", False, 5, "slate", 7982),
        ("wordle", False, None, "salet", 7920),
        ("wordle", False, None, "reast", 7923),
        ("wordle", False, None, "crate", 7926),
        ("wordle", False, None, "trace", 7926),
        ("wordle", False, None, "slate", 7928),
        ("wordle", True, None, "salet", 8122),
        ("wordle", True, None, "least", 8127),
        ("wordle", True, 5, "palet", 8206),
        ("wordle", True, 7, "salet", 8116),
        ("nyt", False, None, "tarse", 11219),
        ("nyt", False, None, "salet", 11235),
        ("nyt", False, None, "caret", 11252),
        ("nyt", True, None, "tarse", 11627),
        ("primel", False, None, "25693", 28858),
        ("nerdle", False, None, "54-36=18", 53512),
        ("codingame", False, None, "calies", 33238),
        pytest.param("codingame", False, 5, "calies", 33238, marks=slow),
    ],
)
def test_proofs_for_one_opener(name, hard, limit, opener, total):
    assert solved(name, hard, limit, opener=opener, exact=True).total == total


@pytest.mark.parametrize(
    ("name", "hard", "limit", "opener", "total"),
    [
        ("golf", False, None, "slate", 7973),
        pytest.param("wordle", False, None, "salet", 7920, marks=slow),
        pytest.param("wordle", True, None, "salet", 8122, marks=slow),
        pytest.param("wordle", True, 5, "palet", 8206, marks=slow),
        pytest.param("nyt", False, None, "tarse", 11219, marks=slow),
        pytest.param("nyt", True, None, "tarse", 11627, marks=slow),
        pytest.param("primel", False, None, "25693", 28858, marks=slow),
        pytest.param("nerdle", False, None, "54-36=18", 53512, marks=slow),
    ],
)
def test_proofs_over_all_openers(name, hard, limit, opener, total):
    tree = solved(name, hard, limit, exact=True)
    assert (tree.opener, tree.total) == (opener, total)


@pytest.mark.parametrize("opener", ["salet", pytest.param(None, marks=slow)])
def test_four_guesses_never_suffice(opener):
    with pytest.raises(ws.NoTreeError) as caught:
        solved("wordle", limit=4, opener=opener, exact=True)
    assert caught.value.proven


@pytest.mark.parametrize(("opener", "fives"), [("caste", 33), ("slate", 37), ("trace", 49)])
def test_the_fewest_five_guess_games(opener, fives):
    assert solved("golf", opener=opener, objective="worst", exact=True).histogram[4:] == (fives,)


@slow
def test_the_plan_that_golf_exports_is_optimal():
    proven = solved("golf", objective="worst", exact=True)
    assert (proven.opener, proven.histogram[4:]) == ("caste", (33,))
    assert solved("golf", objective="worst", effort="high").histogram == proven.histogram


@pytest.mark.parametrize(
    ("name", "hard", "effort", "most"),
    [
        ("wordle", False, "high", 7920),
        ("wordle", True, "high", 8122 * 1.001),
        ("nyt", False, "high", 11219 * 1.001),
        ("codingame", False, "normal", 33_300),
        pytest.param("primel", False, "high", 28858 * 1.0005, marks=slow),
        pytest.param("english5", True, "normal", 13_300, marks=slow),
    ],
)
def test_plans(name, hard, effort, most):
    assert solved(name, hard, effort=effort).total <= most


@slow
@pytest.mark.filterwarnings("ignore:this tree needs at most")
def test_the_codingame_plan_at_high_effort():
    tree = solved("codingame", effort="high")
    assert tree.total <= 33_239
    assert len(tree.histogram) <= 5


@pytest.mark.parametrize("exact", [False, pytest.param(True, marks=slow)])
def test_the_five_best_openers(exact):
    ranked = ws.openers(ws.Game.named("wordle"), top=5, exact=exact)
    assert [(one.word, one.total) for one in ranked] == [
        ("salet", 7920),
        ("reast", 7923),
        ("crate", 7926),
        ("trace", 7926),
        ("slate", 7928),
    ]


@pytest.mark.parametrize("secret", ["GUANO", "SNAFU"])
def test_newer_answers_are_solved(secret):
    assert cli_json("play", "--game", "nyt", secret)["won"]


def test_strict_mode():
    game = ws.Game.named("wordle", strict=True)
    verdict = ws.verify(game, ws.solve(game, opener="salet", exact=True))
    assert (verdict.problems, verdict.total) == ([], 8125)


@pytest.mark.parametrize(("hard", "to_play"), [([], 269), (["--hard"], 282)])
def test_a_position(hard, to_play):
    report = cli_json("solve", "--game", "nyt", "--exact", *hard, "house=bbbyy")
    assert report["total"] - report["games"] == to_play


def test_a_plan_for_hard_mode_within_five():
    assert len(solved("wordle", True, 5).histogram) == 5


def test_150_words_of_the_puzzle_over_all_openers():
    game = ws.Game.named("codingame")
    game = game.replace(secrets=game.secrets[::66][:150])
    assert ws.solve(game, exact=True).total == ws.openers(game, exact=True, top=1)[0].total


@slow
def test_every_word_as_a_secret():
    game = ws.Game.named("wordle")
    assert ws.solve(game.replace(secrets=game.guesses), opener="lants", exact=True).total == 52_896
