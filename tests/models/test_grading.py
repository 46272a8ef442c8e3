"""The referee: unbiased, the same in any order, and never put off by a bad reply."""

import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import wordsieve as ws
from support import FIVES
from wordsieve.models import outlooks
from wordsieve.support import cache

TRAPS = [word for word in FIVES if word.endswith(("ight", "atch"))]
WORDS = sorted({*TRAPS, *FIVES[::40], "crane", "sloth", "moist", "adieu"})
GAMES = {
    "plain": {},
    "limit": {"max_guesses": 4},
    "hard": {"hard": True},
    "strict": {"strict": True},
    "weights": {"weights": {word: 1 + at % 7 for at, word in enumerate(WORDS)}},
    "pegs": {"feedback": "pegs"},
    "own": {
        "feedback": lambda guess, secret: str(len(set(guess) & set(secret)) + (guess < secret) / 2)
    },
    "free": {"guesses": "any", "feedback": "positional"},
}


@pytest.fixture(autouse=True)
def fresh(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    outlooks.outlooks_of.cache_clear()


def clumsy_replies(game, secret):
    """A fixed strategy. It depends only on what was seen, and now and then it talks nonsense."""
    position, replies = game.start(), []
    while not position.won:
        chance = random.Random(repr((position.history, len(replies))))
        if chance.random() < 0.15:
            replies.append("no idea")
        else:
            replies.append(chance.choice(position.candidates))
            position = position.after(replies[-1], game.grade(replies[-1], secret))
    return replies


def mean(game, figures):
    weights = game.weights or dict.fromkeys(game.secrets, 1)
    return sum(weights[secret] * figures[secret] for secret in weights) / sum(weights.values())


@pytest.mark.parametrize("name", [name for name in GAMES if name != "limit"])
def test_regret_is_unbiased(name):
    game = ws.Game(WORDS[:: 3 if name in ("own", "free") else 1], **GAMES[name])
    games = {secret: clumsy_replies(game, secret) for secret in game.secrets}
    graded = {secret: ws.grade(game, secret, games[secret]) for secret in games}
    assert all(one.won and all(move.exact for move in one.turns) for one in graded.values())
    assert any(one.illegal for one in graded.values())
    best = ws.solve(game, exact=True).paths
    extra = {secret: len(games[secret]) - len(best[secret]) for secret in games}
    regrets = {secret: graded[secret].regret for secret in games}
    assert mean(game, regrets) == pytest.approx(mean(game, extra))


def test_so_are_both_figures_under_a_limit_that_binds():
    game = ws.Game(WORDS, max_guesses=5)
    best = ws.solve(game, exact=True).total
    graded = [ws.grade(game, secret, clumsy_replies(game, secret)) for secret in game.secrets]
    assert sum(one.risk for one in graded) == pytest.approx(sum(not one.won for one in graded))
    assert any(not one.won for one in graded)
    tree = ws.solve(game.replace(max_guesses=4), opener="sloth", exact=True)
    late = [ws.grade(game, secret, ["?", *tree.paths[secret]]) for secret in game.secrets]
    assert sum(one.regret for one in late) == pytest.approx(tree.total + len(WORDS) - best)


@pytest.mark.real
def test_it_is_unbiased_on_wordle_and_the_stored_optimum_is_reached():
    game = ws.Game.named("wordle")
    score = ws.bench(game, "entropy", opener="crane")
    graded = [ws.grade(game, one.secret, one.guesses) for one in score.each]
    assert all(move.exact for one in graded for move in one.turns)
    assert sum(one.regret for one in graded) == pytest.approx(score.total - 7920)


@pytest.mark.parametrize(
    ("reply", "guess"),
    [
        (" CRANE.\n", "crane"),
        ("I will try [Crane], and not [sloth]", "crane"),
        ("<think>[adieu]?</think> maybe [sloth]: <guess>[crane]</guess>", "crane"),
        ("[adieu] is weak</think><guess> crane </guess>", "crane"),
        ("[c r a n e]", "crane"),
        ("<THINKING>[sloth]</THINKING>[c, r, a, n, e]", "crane"),
        ("<think>I like [crane]", None),
        ("I will try crane", None),
        ("[slother]", None),
        ("[xxxxx]", None),
        ("", None),
        ("\ud800[\x00]", None),
    ],
)
def test_the_guess_is_found_in_a_reply(reply, guess):
    game = ws.Game(WORDS)
    chat = [{"role": "user", "content": "[adieu]"}, {"role": "assistant", "content": reply}]
    parts = [{"role": "assistant", "content": [{"type": "text", "text": reply}]}]
    (move,) = ws.grade(game, "moist", [reply]).turns
    assert move.guess == guess and (guess or move.regret == 1)
    assert ws.grade(game, "moist", chat).turns == ws.grade(game, "moist", parts).turns == [move]


def test_no_move_is_lost_to_an_unknown_role():
    game = ws.Game(WORDS)
    parts = {"type": "reasoning", "text": "[sloth]"}, {"type": "output_text", "text": "[moist]"}
    assert ws.grade(game, "moist", [{"role": "Model", "content": parts}]).won
    with pytest.raises(ws.WordsieveError, match="role"):
        ws.grade(game, "moist", [{"role": "bot", "content": "[moist]"}])


def test_bad_replies_use_up_the_turns():
    game = ws.Game(WORDS, max_guesses=6, hard=True)
    graded = ws.grade(game, "moist", ["sloth", "crane", *["?"] * 4, "moist"])
    assert (graded.won, graded.illegal, len(graded.turns)) == (False, 5, 6)
    graded = ws.grade(game, "moist", ["?"] * 9)
    assert (graded.regret, graded.risk) == (6, pytest.approx(1))


def test_rewards_are_the_same_whatever_the_order_threads_or_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "SLOW_SECONDS", 0)
    game = ws.Game(FIVES[::4], max_guesses=5)
    games = [(secret, clumsy_replies(game, secret)) for secret in game.secrets[::60]]

    def grade_all(order, threads):
        outlooks.outlooks_of.cache_clear()
        copy = pickle.loads(pickle.dumps(game.replace(threads=threads)))
        with ThreadPoolExecutor(threads) as pool:
            return list(pool.map(lambda one: ws.grade(copy, *one), games[::order]))[::order]

    first = grade_all(1, 1)
    assert grade_all(1, 2) == first
    files = list(tmp_path.glob("wordsieve/rewards/*"))
    for file in files:
        file.write_text(file.read_text().replace("1", "2"))
    assert files and grade_all(-1, 2) == first


def test_importing_us_loads_none_of_this():
    code = "import sys, wordsieve; print([name for name in sys.modules if 'gym' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
