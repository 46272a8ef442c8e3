"""Whatever advice promises is played out. `search/tests/weights.rs` holds it to brute force."""

from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, OFFENSIVE, cli, cli_json, follow, refusal

GUESSES = sorted(ws.Game.named("english5").listed - OFFENSIVE)
MODES = [{}, {"hard": True}, {"strict": True}]


def families():
    """Words that share three letters in place. It is these that make a limit bind."""
    found = defaultdict(list)
    for word in sorted({*FIVES} - OFFENSIVE):
        for places in (1, 3, 4), (2, 3, 4), (0, 2, 4):
            found[tuple((at, word[at]) for at in places)].append(word)
    return [words for words in found.values() if len(words) >= 12]


FAMILIES = families()


@st.composite
def positions(draw):
    chance = draw(st.randoms(use_true_random=True))
    secrets = {word for words in chance.sample(FAMILIES, 3) for word in words[:25]}
    secrets = sorted(secrets.union(chance.sample(FIVES, chance.choice([0, 60]))) - OFFENSIVE)
    amounts = chance.choice([None, [1, 0.057], [0, 1, 5], [1, 10**6]])
    weights = amounts and {word: chance.choice(amounts) for word in secrets} | {secrets[0]: 1}
    guesses = chance.sample(GUESSES, chance.choice([0, 40, 600]))
    rules = chance.choice(MODES) | {"max_guesses": chance.randint(3, 6)}
    game = ws.Game(secrets, guesses=guesses, weights=weights, **rules)
    guess, secret = chance.sample(secrets, 2)
    return game.replay([(guess, game.grade(guess, secret))] * chance.randint(0, 1))


def mean_to_come(position, lengths):
    return sum(position.chances[word] * (n - len(position.history)) for word, n in lengths.items())


def optimum(position, **fixed):
    try:
        tree = ws.solve(position, exact=True, **fixed)
    except ws.NoTreeError:
        return None
    return mean_to_come(position, {secret: len(path) for secret, path in tree.paths.items()})


@given(positions(), st.booleans())
def test_following_advice_gives_what_it_promised(position, familiar):
    advice = ws.advise(position, familiar=familiar)
    first, limit = advice.suggestions[0], position.game.max_guesses
    lengths = follow(position, position.candidates, familiar=familiar)
    assert advice.safe == (max(lengths.values()) <= limit) == (optimum(position) is not None)
    assert advice.safe == all(one.safe for one in advice.suggestions)
    if advice.proven and not familiar:
        assert mean_to_come(position, lengths) == pytest.approx(first.expected)
    if not advice.safe and not familiar:
        won = sum(position.chances[word] for word, n in lengths.items() if n <= limit)
        assert won >= first.win_chance - 1e-9


@given(positions(), st.booleans())
def test_figures_are_those_of_a_proof_on_the_same_question(position, exact):
    legal = [word for word in sorted(position.game.listed) if not position.objection(word)]
    advice = ws.advise(position, 3, tried=legal[:2], exact=exact)
    assert advice.proven or not exact
    if advice.proven and advice.safe:
        assert advice.suggestions[0].expected == pytest.approx(optimum(position))
    for one in *advice.suggestions, *advice.tried:
        best = optimum(position, opener=one.word)
        assert one.safe in (None, best is not None) and (one.exact or not exact)
        if one.safe:
            assert one.expected >= best - 1e-9
            assert one.expected == pytest.approx(best) or not one.exact
    order = [(-(one.win_chance or 0), one.expected) for one in advice.suggestions]
    assert order == sorted(order) or not advice.safe


@given(positions())
def test_a_review_adds_up(position):
    game, secret = position.game, position.candidates[-1]
    played = ws.play(game.replace(max_guesses=None), secret, lambda at: at.candidates[0])
    review = ws.review(game, played.guesses)
    assert all(turn.cost >= 0 and turn.largest <= turn.before for turn in review.turns)
    assert all(turn.cost > 0 for turn in review.turns if turn.risk)
    assert review.our_mean + review.regret - review.saved == pytest.approx(len(played.guesses))
    start = ws.advise(game.start(), 1)
    if all(turn.exact and not turn.risk for turn in review.turns) and start.safe:
        taken = start.suggestions[0].expected + review.cost - review.gain
        assert taken == pytest.approx(len(played.guesses))
    assert ws.review(game, review.ours).cost == pytest.approx(0)


def test_the_limit_decides_what_is_best():
    weights = {"eight": 3, "might": 2, "right": 10, "sight": 10, "tight": 1}
    game = ws.Game(weights, weights=weights, guesses=["baler", "twist"], max_guesses=4)
    advice = ws.advise(game.start())
    assert advice.proven and advice.suggestions[0][:2] == ("baler", pytest.approx(2.154, abs=1e-3))
    assert ws.review(game, ["baler", "right"]).turns[0].cost == 0


def test_a_word_of_no_weight_is_still_won():
    weights = {"bound": 3, "hound": 1, "round": 0, "sheen": 1, "sound": 0, "wound": 5}
    game = ws.Game(weights, weights=weights, guesses=["renew", "motto"], max_guesses=4)
    position = game.start().after("wound", "bgggg")
    assert ws.advise(position).safe and max(follow(position, position.candidates).values()) == 4


def test_a_strategy_never_leans_on_an_offensive_word():
    slur = min(word for word in OFFENSIVE if len(set(word)) == 5 and not set(word) & {"z"})
    secrets = [letter + "zzzz" for letter in slur[:4]]
    advice = ws.advise(ws.Game(secrets, guesses=[slur], max_guesses=2).start())
    assert advice.safe is False and slur not in [one.word for one in advice.suggestions]


def test_a_figure_holds_where_the_answer_may_be_offensive():
    slur = min(word for word in OFFENSIVE if len(word) == 5 and "z" not in word)
    weights = {slur: 100, "z" + slur[1:]: 1, slur[:4] + "z": 5, "zzzzz": 500}
    position = ws.Game(weights, weights=weights).start()
    promised = ws.advise(position).suggestions[0].expected
    assert mean_to_come(position, follow(position, weights)) == pytest.approx(promised)


def test_estimates_are_marked_and_exact_lifts_the_ration():
    game = "assist", "--game", "english5", "mamma=bbbbb"
    assert "~" in cli(*game).stdout and not cli_json(*game)["proven"]
    advice = cli_json("assist", "--game", "english5", "crane=bbbbb", "--exact", "--try", "fuzzy")
    assert advice["proven"] and all(one["exact"] for one in advice["suggestions"] + advice["tried"])
    assert "--exact" in refusal("assist", "--game", "english5", "--boards", 2, "--exact")
    assert "--exact" in refusal("assist", "--game", "english6", "--hard", "--exact")
