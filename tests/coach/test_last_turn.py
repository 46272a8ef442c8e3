"""With one guess left, the best advice is the likeliest candidate: in every mode, at every size."""

import random

import pytest

import wordsieve as ws
from support import FIVES, OFFENSIVE, SIXES, cli

FREE = {"guesses": "any", "feedback": "positional"}
MODES = [{}, {"hard": True}, {"strict": True}, FREE, FREE | {"hard": True}]
# On either side of the sizes at which advice gives up proofs, and then some of its guesses.
SIZES = [2, 3, 7, 650, 750, 4100]


def weighted_game(size, rules, **more):
    chance = random.Random(size)
    words = chance.sample(sorted({*SIXES} - OFFENSIVE), size)
    weights = {word: chance.choice([1, 2]) for word in words} | {words[0]: 1000}
    return ws.Game(words, weights=weights, **rules, **more), words[0]


@pytest.mark.parametrize("rules", MODES)
@pytest.mark.parametrize("size", SIZES)
def test_the_likeliest_word_leads(size, rules):
    game, likeliest = weighted_game(size, rules, max_guesses=1)
    start = game.start()
    other = next(word for word in start.candidates if word != likeliest)
    advice = ws.advise(start, tried=[other])
    assert advice.suggestions[0].word == likeliest and advice.safe is False
    for one in *advice.suggestions, *advice.tried:
        assert one.win_chance == pytest.approx(start.chances[one.word])


@pytest.mark.parametrize("rules", MODES)
def test_a_review_judges_the_last_turn(rules):
    game, likeliest = weighted_game(7, rules, max_guesses=1)
    other = next(word for word in game.secrets if word != likeliest)
    assert ws.review(game, [likeliest]).turns[0].cost == 0
    assert ws.review(game, [other], secret=likeliest).turns[0].best == likeliest


@pytest.mark.parametrize("size", [5, 750])
def test_the_last_open_board_gets_its_likeliest_word(size):
    game, likeliest = weighted_game(size, {}, max_guesses=2, boards=2)
    first = next(word for word in game.secrets if word != likeliest)
    position = game.start().after(first, f"gggggg/{game.grade(first, likeliest)}")
    assert ws.advise(position).suggestions[0].word == likeliest


@pytest.mark.parametrize("boards", [2, 3])
@pytest.mark.parametrize("size", [7, 100, 750])
def test_with_no_miss_to_spare_only_candidates_are_suggested(size, boards):
    game, likeliest = weighted_game(
        size, {"guesses": SIXES[::9]}, max_guesses=boards, boards=boards
    )
    advice = ws.advise(game.start(), top=10)
    assert advice.suggestions[0].word == likeliest and advice.safe is False
    assert all(one.can_win for one in advice.suggestions)


def test_a_large_last_turn_with_free_guesses():
    shown = cli("assist", "--game", "english6", "--max-guesses", 2, "eeeeee=bbbbbb")
    assert "No guess is sure to win" in shown.stdout


def test_a_word_that_is_found_too_late_is_a_loss():
    game = ws.Game(FIVES[:40], max_guesses=2)
    review = ws.review(game, FIVES[:3])
    assert not review.won and "too late" in review.result and review.headline == "Not solved"
    assert ws.review(game, FIVES[1:3]).won
