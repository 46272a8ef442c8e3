import pytest

import wordsieve as ws
from support import cli, cli_json, refusal

WORDS = {"secrets": ["bill", "fill", "hill", "mill"], "guesses": ["fhmz"]}


def test_skill_and_luck_by_hand():
    # FHMZ tells all four apart: 2 guesses a game. BILL takes 1, then 3 each: 2.5.
    first, second, third = ws.review(ws.Game(**WORDS), ["BILL", "fhmz", "mill"]).turns
    assert first[:5] == ("bill", "bggg", 4, 3, "fhmz")
    assert (first.expected, first.cost, first.luck) == (2.5, 0.5, 0.375)
    assert (second.best, second.cost, second.luck) == ("fhmz", 0, 0.5)
    assert (third.before, third.cost) == (1, 0)


def test_winning_is_the_best_luck():
    assert ws.review(ws.Game(**WORDS), ["bill"]).turns[0].luck == 0.875


def test_hard_mode_is_respected():
    game = ws.Game(**WORDS, hard=True)
    assert ws.review(game, ["bill", "hill"]).turns[1][4:7] == ("hill", 2, 0)
    with pytest.raises(ws.WordsieveError, match="hard mode"):
        ws.review(game, ["bill", "fhmz", "hill"])


def test_a_lost_game_whose_secret_is_not_on_the_list(write):
    arguments = "review", "--words", write(WORDS["secrets"]), "--secret", "will", "bill", "fill"
    review = cli_json(*arguments)
    assert not review["won"]
    assert [(turn["before"], turn["after"]) for turn in review["turns"]] == [(5, 4), (4, 3)]
    shown = cli(*arguments)
    assert "not on the answer list" in shown.stderr and "Did not find WILL" in shown.stdout


def test_guesses_after_the_win_are_refused(write):
    assert "was won" in refusal("review", "--words", write(["ab", "ba"]), "ab", "ba", "ab")


def test_the_whole_game_is_summed_up_without_giving_it_away():
    review = ws.review(ws.Game(**WORDS), ["bill", "fhmz", "mill"])
    assert [turn.forced for turn in review.turns] == [False, False, True]
    assert (review.skill, review.luck, review.ours) == (75, 23, ["fhmz", "mill"])
    assert review.turns[0].left == ["fill", "hill", "mill"]
    assert review.turns[0].why == (
        "Of 4 words, BILL makes 2 groups, and the largest has 3 words (fill, hill, mill). "
        "FHMZ tells them all apart."
    )
    assert (review.cost, review.gain) == (0.5, -0.5)
    assert review.turns[0].comment == "FHMZ would have saved 0.50 guesses on average."
    assert "🟩🟩🟩🟩" in review.summary and "mill" not in review.summary.lower().replace(
        "skill", ""
    )
