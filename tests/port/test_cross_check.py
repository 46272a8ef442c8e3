"""The CodinGame port against the Rust core. `make cross-check PORT=my_bot.py` checks a copy."""

import math
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import SIXES, feedback, load_module, word_lists
from wordsieve.port import codingame as ready_file

codingame = load_module(os.environ.get("WORDSIEVE_PORT") or ready_file.__file__)

lists = word_lists(most=120, lengths=(2, 4, 6, 6, 6), letters="abcdefghij")


def puzzle(words):
    return ws.Game(words, guesses="any", feedback="positional")


def capitals(words):
    return [word.upper() for word in words]


def any_guess(data, words):
    return data.draw(st.text("abcdez", min_size=len(words[0]), max_size=len(words[0])))


@given(lists, st.data())
def test_feedback_and_scores_agree(words, data):
    game, guess = puzzle(words), any_guess(data, words)
    scorer = codingame.Scorer(capitals(words))
    graded = scorer.grade(guess.upper())
    for at, word in enumerate(words):
        digits = game.grade(guess, word).translate(str.maketrans("byg", "012"))
        assert graded >> 16 * at & 0xFFFF == int(digits[::-1], 3)
    assert scorer.score(guess.upper(), graded) == game.start().engine.estimate(guess)


@pytest.mark.parametrize("size", [1, 4, 73, 640, 5000, len(SIXES)])
def test_estimates_agree_at_every_scale(size):
    assert puzzle(SIXES[:size]).start().engine.estimate("ññññññ") == codingame.estimate(size)


@given(lists, st.data())
def test_filtering_agrees_on_any_feedback(words, data):
    guess = any_guess(data, words)
    possible = st.sampled_from([feedback(guess, word, "positional") for word in words])
    colours = data.draw(possible | st.text("byg", min_size=len(guess), max_size=len(guess)))
    kept = codingame.narrow(words, guess, ["-byg".index(colour) for colour in colours])
    assert tuple(kept) == puzzle(words).start().after(guess, colours).candidates


@given(lists, st.integers(0, 1500))
def test_the_very_same_guess_through_whole_games(words, budget):
    def both(position):
        (guess,) = position.engine.rank((["cost"], False, budget), 1)
        search = codingame.Search(capitals(position.candidates), budget, math.inf)
        assert search.run()[1] == guess.upper()
        return guess

    assert ws.bench(puzzle(words), both).failures == 0
