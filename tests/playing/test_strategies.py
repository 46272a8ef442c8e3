import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, SIXES, rules, sizes, word_lists
from wordsieve.playing.strategies import STRATEGIES
from wordsieve.port.codingame import estimate


def cost(groups, wins, rule):
    floor = [100 * (2 * size - 1) for size in groups]
    share = 3 if rule == "counted" else 1
    excess = [(estimate(size) - low) // share for size, low in zip(groups, floor, strict=True)]
    return sum(floor) + sum(excess) - 100 * wins


NAIVE = {
    "cost": cost,
    "groups": lambda groups, wins, _: (-len(groups), not wins),
    "entropy": lambda groups, wins, _: (math.prod(n**n for n in groups), not wins),
    "expected": lambda groups, wins, _: (sum(n * n for n in groups), not wins),
    "minimax": lambda groups, wins, _: (max(groups), not wins, -len(groups)),
}


@pytest.mark.parametrize("name", NAIVE)
@given(word_lists(most=130), rules, st.booleans(), st.booleans())
def test_each_strategy_plays_its_best_guess(name, words, rule, hard, later):
    position = ws.Game(words[::2], guesses=words, feedback=rule, hard=hard).start()
    if later:
        position = max(position.split(words[-1]).values(), key=lambda p: len(p.candidates))
    left = position.candidates
    legal = [word for word in words if not position.objection(word)]
    legal.sort(key=lambda word: NAIVE[name](sizes(word, left, rule), word in left, rule))
    assert STRATEGIES[name](position) == legal[0]
    if name == "cost":
        assert [ranked.word for ranked in position.rank(7)] == legal[:7]


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("free", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_every_strategy_wins_legally_whatever_the_order_or_threads(name, free, hard):
    words = FIVES[::12]
    options = {"guesses": "any" if free else FIVES[::5], "feedback": "positional", "hard": hard}
    report = ws.bench(ws.Game(words, threads=3, **options), name)
    shuffled = ws.Game(random.Random(0).sample(words, len(words)), threads=1, **options)
    # As a plain callable, each guess is checked for legality.
    again = ws.bench(shuffled, lambda position: STRATEGIES[name](position))
    assert report.histogram == again.histogram
    assert (report.games, report.failures) == (len(words), 0)


def test_bench_scores_the_games_that_play_plays():
    game = ws.Game(SIXES[::100], guesses="any", feedback="positional")
    ends = [ws.play(game, secret, opener="QQQQQA") for secret in game.secrets]
    assert {end.history[0][0] for end in ends} == {"qqqqqa"}
    assert ws.bench(game, opener="QQQQQA").total == sum(len(end.history) for end in ends)


def test_games_past_the_limit_are_lost():
    report = ws.bench(ws.Game(["bill", "fill", "hill", "mill"], max_guesses=2))
    assert (report.histogram, report.failures, report.games) == ((1, 1), 2, 4)


def test_a_strategy_that_goes_in_circles_loses():
    assert ws.bench(ws.Game(["ab", "ba"]), lambda _: "ab").failures == 1


@pytest.mark.parametrize("guess", ["zz", "abc", "a1", None])
def test_an_illegal_guess_is_an_error(guess):
    with pytest.raises(ws.WordsieveError, match=str(guess)):
        ws.bench(ws.Game(["ab", "ba"]), lambda _: guess)
