import csv
import os
from pathlib import Path
from statistics import correlation, fmean

import pytest

import wordsieve as ws
from fit_typical import real_means
from support import FIVES, cli, cli_json, refusal


@pytest.mark.parametrize("rules", [{}, {"max_guesses": 4}, {"feedback": "pegs"}, {"hard": True}])
def test_a_word_has_one_difficulty_everywhere(rules):
    game = ws.Game(FIVES[::12], guesses=["fuzzy"], **rules)
    every = ws.difficulty(game)
    assert sorted(one.word for one in every) == list(game.secrets)
    assert [one.mean for one in every] == sorted((one.mean for one in every), reverse=True)
    assert every[0].percentile > 98 and every[-1].percentile < 2
    for one in every[::60]:
        assert ws.difficulty(game, [one.word.upper()]) == [one]
        assert ws.review(game, [one.word]).typical == one.mean
        shares = [*one.histogram, one.lost]
        assert sum(shares) == pytest.approx(1)
        assert fmean(range(1, len(shares) + 1), shares) == pytest.approx(one.mean)
    assert ws.difficulty(game, ["fuzzy"])[0].mean > 1
    assert ws.difficulty(game, seed=1) != every


def test_players_prefer_the_words_that_weigh_most():
    words = ["bill", "fill", "hill", "mill", "pill"]
    game = ws.Game(words, weights=dict.fromkeys(words, 1) | {"mill": 50})
    assert ws.difficulty(game)[-1].word == "mill"


def test_the_command():
    game = "difficulty", "--game", "english5"
    hard, easy = cli_json(*game, "jazzy", "train")["words"]
    assert hard["mean"] > easy["mean"] + 1 and hard["percentile"] > 90 > 10 > easy["percentile"]
    assert "simulated" in cli(*game, "jazzy").stdout
    (row,) = csv.DictReader(cli(*game, "jazzy", "--csv").stdout.splitlines())
    assert float(row["mean"]) == hard["mean"]
    assert "cannot be an answer" in refusal(*game, "qqqqq")
    assert "--boards" in refusal(*game, "--boards", 2)


@pytest.mark.samples
def test_it_follows_real_players():
    game = ws.Game.named("daily")
    real = real_means(Path(os.environ["WORDSIEVE_DATA"], "../samples/players_2022.csv"), game)
    kept_back = list(real)[::3]
    ours = [one.mean for one in ws.difficulty(game, kept_back)]
    assert correlation(ours, [real[word] for word in kept_back]) >= 0.7
    assert fmean(ours) == pytest.approx(4.19, abs=0.15)
