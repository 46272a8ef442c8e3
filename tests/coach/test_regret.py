"""A review's regret, risk and savings, its clues, and whether its words agree with its figures."""

import random
from functools import cache

import pytest

import wordsieve as ws
from support import FIVES, cli, cli_json, feedback

TRAPS = [word for word in FIVES if word.endswith(("ight", "atch", "ound"))]


def random_games(game, count, seed=0):
    """Each has a secret, and legal guesses up to a win or the limit. Most of them fit."""
    chance = random.Random(seed)
    for _ in range(count):
        secret = chance.choice(game.secrets)
        position = game.start()
        while not (position.won or position.lost):
            legal = [
                word for word in chance.sample(game.secrets, 9) if not position.objection(word)
            ]
            pool = legal if legal and chance.random() < 0.3 else position.candidates
            position = position.play(chance.choice(pool), secret)
        yield secret, [guess for guess, _ in position.history]


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"max_guesses": 3},
        {"max_guesses": 4, "hard": True},
        {"max_guesses": 4, "strict": True},
        {"max_guesses": 4, "feedback": "pegs"},
        {"max_guesses": 3, "weights": dict.fromkeys(TRAPS, 9) | {FIVES[0]: 1}},
    ],
)
def test_the_figures_add_up_and_the_words_agree(rules, exact, recwarn):
    game = ws.Game(TRAPS + FIVES[::90], **rules)
    reviews = [
        ws.review(game, guesses, secret=secret, exact=exact)
        for secret, guesses in random_games(game, 25)
    ]
    assert any(review.risk for review in reviews) == ("max_guesses" in rules)
    for review in reviews:
        if review.won:
            assert review.our_mean + review.regret - review.saved == pytest.approx(
                len(review.turns)
            )
        assert review.regret == pytest.approx(sum(turn.regret for turn in review.turns))
        assert ("saved you" in review.about_luck) == (review.luck > 50)
        assert review.luck == 50 or (review.luck > 50) == (review.saved > 0)
        assert ("as good as ours" in review.about_skill) == (review.skill == 100)
        for turn in review.turns:
            assert 0 <= turn.risk <= 1 and (turn.regret >= 0 or turn.risk > 0)
            assert turn.exact or not exact


def test_an_exact_review_is_that_of_brute_force():
    words = TRAPS[::2] + FIVES[::700]

    @cache
    def after(guess, left, turns):
        """The games that are lost, and the guesses, with best play after this guess."""
        groups = {}
        for word in set(left) - {guess}:
            groups.setdefault(feedback(guess, word), []).append(word)
        ends = [best(tuple(sorted(group)), turns - 1) for group in groups.values()]
        late = guess in left and turns < 1
        return late + sum(end[0] for end in ends), len(left) + sum(end[1] for end in ends)

    @cache
    def best(left, turns):
        useful = [one for one in words if one in left or len({feedback(one, w) for w in left}) > 1]
        return min(after(guess, left, turns) for guess in useful)

    game = ws.Game(words, max_guesses=3)
    for secret, guesses in random_games(game, 20):
        position = game.start()
        for at, turn in enumerate(ws.review(game, guesses, secret=secret, exact=True).turns):
            left = position.candidates
            theirs, ours = after(turn.guess, left, 3 - at), best(left, 3 - at)
            assert turn.risk == pytest.approx((theirs[0] - ours[0]) / len(left))
            assert turn.regret == pytest.approx((theirs[1] - ours[1]) / len(left))
            position = position.play(turn.guess, secret)


@pytest.mark.parametrize("rule", ["counted", "positional", "pegs"])
def test_a_guess_ignores_a_clue_just_when_it_cannot_be_the_answer(rule):
    chance = random.Random(0)
    words = sorted({"".join(chance.choices("abcd", k=4)) for _ in range(40)})
    game = ws.Game(words, feedback=rule)
    for _ in range(60):
        guesses = chance.sample(words, 4)
        position = game.start()
        for turn in ws.review(game, guesses).turns:
            assert bool(turn.ignored) == (turn.guess not in position.candidates)
            assert all(clue[1:] in turn.comment for clue in turn.ignored)
            position = position.play(turn.guess, guesses[-1])


@pytest.mark.real
def test_a_lost_game_is_explained_as_a_friend_would():
    game = "review", "--secret", "tight", "slate", "might", "fight", "night", "light", "right"
    review = cli_json(*game)
    assert review["turns"][4]["ignored"] == ["L was already grey"]
    assert review["turning_point"].startswith("The turning point was FIGHT")
    assert "about two games in three are lost" in review["turning_point"]
    assert review["regret"] < 3 < review["cost"]
    assert f"{review['cost']:.2f}" not in cli(*game).stdout


@pytest.mark.real
def test_an_unlikely_answer_is_not_said_to_be_a_likely_one():
    last = cli_json("review", "crane", "toils", "books")["turns"][-1]
    assert "unlikely" in last["brief"] and "pick it from" not in last["comment"]


@pytest.mark.parametrize("columns", [40, 120])
def test_a_review_fills_the_terminal(columns, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    shown = cli("review", "--game", "english5", "fuzzy", "crane", "sloth", "moist").stdout
    assert 0.7 * columns < max(map(len, shown.splitlines()[1:])) <= columns
