"""Several boards at once. The endgame is held to brute force in `boards/tests.rs`."""

import pickle
import re
import tracemalloc
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, cli, cli_json, feedback, refusal, rules, word_lists
from wordsieve.cli import program
from wordsieve.playing import on_boards as playing
from wordsieve.playing.samples import draw

TWO = "--game", "english5", "--boards", 2
FAMILY = [letter + "ill" for letter in "bfhmp"]


def turn(guess, *secrets):
    return f"{guess}={'/'.join(feedback(guess, secret) for secret in secrets)}"


def test_the_limit_rises_with_each_board_unless_it_is_given():
    assert [ws.Game.named("english5", boards=n).max_guesses for n in (1, 2, 4, 8)] == [6, 7, 9, 13]
    assert ws.Game.named("english5", boards=4, max_guesses=5).max_guesses == 5
    assert ws.Game(FAMILY, boards=2) != ws.Game(FAMILY) == ws.Game(FAMILY, boards=2).one_board


@given(word_lists(60), rules, st.integers(2, 6), st.booleans(), st.booleans(), st.randoms())
def test_any_game_is_won_by_legal_guesses_and_play_follows_the_advice(
    words, rule, boards, weighted, free, chance
):
    if len(words) < boards:
        words = [letter * 3 for letter in "abcdef"]
    weights = {word: 10 ** chance.randrange(12) for word in words} if weighted else None
    guesses = "any" if free and rule == "positional" else ()
    game = ws.Game(words, feedback=rule, boards=boards, weights=weights, guesses=guesses)
    secrets = chance.sample(words, boards)
    end, position = ws.play(game, secrets), game.start()
    for guess, rows in end.history:
        left = [secret for secret in secrets if secret not in dict(position.history)]
        assert rows.split("/") == [feedback(guess, secret, rule) for secret in left]
        assert not position.objection(guess) and not position.won
        position = position.after(guess, rows)
    assert end.won and end == position == pickle.loads(pickle.dumps(end))
    if len(words[0]) not in (5, 6):  # Else the advice prefers words that it knows.
        assert ws.advise(game.replay(end.history[:1])).suggestions[0].word == end.guesses[1]


def test_one_board_gives_what_the_ordinary_game_gives():
    for command in ["bench"], ["play", "shady"], ["assist", "tares=bybby"]:
        ordinary = cli_json(*command, "--game", "english5")
        assert cli_json(*command, "--game", "english5", "--boards", 1) == ordinary


@given(word_lists(14), rules)
def test_the_last_board_takes_as_many_guesses_as_a_proof_says(words, rule):
    other = "z" * len(words[0])
    game = ws.Game([*words, other], feedback=rule, boards=2)
    position = game.start().after(other, f"{'g' * len(other)}/{'b' * len(other)}")
    tree = ws.solve(ws.Game(words, feedback=rule), exact=True)
    assert ws.advise(position).suggestions[0].expected == pytest.approx(tree.mean)


def test_a_sure_win_comes_before_a_lower_mean():
    words, others = ["bill", "fill", "hill", "zzzz"], ["bfxx"]
    weights = {"bill": 100, "fill": 1, "hill": 1, "zzzz": 1}
    for limit, word in (3, "bfxx"), (4, "bill"):
        game = ws.Game(words, guesses=others, weights=weights, boards=2, max_guesses=limit)
        advice = ws.advise(game.start().after("zzzz", "bbbb/gggg"))
        assert (advice.suggestions[0].word, advice.safe, advice.proven) == (word, True, True)


def test_with_no_sure_win_the_chance_is_that_of_playing_every_case():
    game = ws.Game(FAMILY, boards=2, max_guesses=3)
    advice = ws.advise(game.start())
    wins = [ws.play(game, secrets).won for secrets in permutations(FAMILY, 2)]
    assert advice.safe is False
    assert advice.suggestions[0].win_chance == pytest.approx(sum(wins) / len(wins))


def test_bench_is_a_seeded_sample_whatever_the_threads():
    reports = [cli_json("bench", *TWO, "--games", 40, "--threads", n) for n in (1, 3)]
    assert reports[0] == reports[1] != cli_json("bench", *TWO, "--games", 40, "--seed", 1)
    assert reports[0]["games"] == 40 and 0.03 < reports[0]["standard_error"] < 0.2
    assert "standard error 0." in cli("bench", *TWO, "--games", 5).output
    lost = cli_json("bench", *TWO, "--games", 5, "--max-guesses", 2, status=1)
    assert (lost["failures"], lost["mean"]) == (5, None)


def test_batches_change_neither_the_score_nor_the_progress(monkeypatch):
    game, steps = ws.Game(FAMILY, boards=2, max_guesses=4), []
    whole = ws.bench(game, games=100, seed=3)
    monkeypatch.setattr(playing, "BATCH", 7)
    batched = ws.bench(game, games=100, seed=3, progress=lambda *step: steps.append(step))
    assert batched.to_json() == whole.to_json() and 0 < whole.failures < 100
    assert steps == sorted(steps) and all(total == 100 for _, total, _ in steps)


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        try:
            ws.bench(ws.Game(FAMILY[:3], boards=2), games=games)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(8 * playing.BATCH) < 1.5 * peak(2 * playing.BATCH)


def test_secrets_are_drawn_by_weight_and_differ():
    game = ws.Game(FAMILY, weights=dict.fromkeys(FAMILY, 1) | {"bill": 1e12, "fill": 9}, boards=3)
    games = list(draw(game, 300, 0))
    counts = Counter(word for secrets in games for word in secrets)
    assert all(len(set(secrets)) == 3 for secrets in games)
    assert counts["bill"] == 300 > counts["fill"] > 250 > 2 * counts["hill"] - 50


@pytest.mark.parametrize(
    "typed",
    [
        "tares=bybby/ybbbb",
        "TARES BYBBY YBBBB",
        "tares .y..y | y----",
        "tares 01001/10000",
        "tares=⬛🟨⬛⬛🟨 🟨⬜⬜⬜⬜",
        "tares\nbybby ybbbb",
        "tares\nbybby\nybbbb",
        "tares bbbbb/bbbbb\nundo\ntares bybby/ybbbb",
        "tares bbbbb/ybbbb\ntares bybby/ybbbb",
        "tares bybby\ntares bybby/ybbb\ntares bybby/ybbbb",
    ],
)
def test_each_board_takes_colours_in_any_form(typed):
    shown = cli("assist", *TWO, input=typed + "\n").stdout
    assert re.findall(r"TARES  (\w+) +TARES  (\w+)", shown)[-1] == ("BYBBY", "YBBBB")


def test_a_won_board_is_left_out_and_a_suggestion_names_its_board():
    turns = turn("tares", "shady", "light"), turn("light", "shady", "light"), turn("shack", "shady")
    advice = cli_json("assist", *TWO, *turns, "--try", "crane")
    assert [board["won"] for board in advice["boards"]] == [False, True]
    assert advice["candidates"] == advice["boards"][0]["candidates"] == ["shady"]
    assert (advice["suggestions"][0]["boards"], advice["tried"][0]["boards"]) == ([1], [])
    assert "Solved in 4 guesses" in cli("assist", *TWO, *turns, "shady=ggggg").output


@pytest.mark.parametrize(("columns", "across"), [(80, 4), (40, 2), (20, 1)])
def test_boards_stand_side_by_side_where_there_is_room(monkeypatch, columns, across):
    monkeypatch.setenv("COLUMNS", str(columns))
    shown = cli("assist", *TWO[:3], 4, turn("tares", *FIVES[::900])).output
    assert max(line.count("TARES ") for line in shown.splitlines()) == across


def test_a_mistyped_tile_is_offered_with_its_whole_turn():
    good = turn("tares", "shady", "light"), turn("sight", "shady", "light")
    advice = cli("assist", "--json", *TWO, good[0], good[1][:-1] + "y")
    assert advice.exit_code == 2 and "no word fits board 2" in advice.stderr
    assert f'"guess": "sight", "feedback": "{good[1][6:]}"' in advice.stdout


def test_familiar_words_and_a_word_beyond_the_answers():
    advice = cli_json("assist", *TWO, "--familiar", "--top", 20, turn("tares", "shady", "light"))
    assert [one["familiar"] for one in advice["suggestions"]] == [True] * 20
    turns = (turn(guess, "shuln", "light") for guess in ("tares", "shunt", "chunk", "lunch"))
    advice = cli_json("assist", *TWO, *turns)
    assert advice["widened"] and advice["boards"][0]["candidates"] == ["shuln"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["assist", *TWO, "--hard"], "--hard cannot go with --boards"),
        (["bench", *TWO, "--strict"], "--strict cannot go with --boards"),
        (["bench", *TWO, "--strategy", "entropy"], "--strategy cannot go with --boards"),
        (["bench", *TWO, "--games", 10**7], "--games must be from 1 to 1,000,000"),
        (["bench", "--boards", 33], "--boards must be from 1 to 32"),
        (["bench", *TWO, "--max-guesses", 1], "--boards can be at most 1"),
        (["play", *TWO, "shady"], "give 2 different secrets"),
        (["play", *TWO, "shady", "shady"], "give 2 different secrets"),
        (["play", "shadow", "window"], "--boards 2"),
        (["assist", *TWO, "tares=bybby"], "colours for 1 board, but 2 are still open"),
        (["assist", *TWO, "tares=bybb/bbbbbb"], "has 4 tiles"),
        (["assist", *TWO, "tares=ggggg/ggggg"], "cannot win two boards"),
        (["assist", *TWO, "zebrx=ggggb/ggggb"], "too few words fit boards 1, 2"),
    ],
)
def test_what_makes_no_sense_is_refused_by_name(arguments, cause):
    assert cause in refusal(*arguments)


def test_other_commands_and_functions_refuse_boards():
    for name in set(program.list_commands(None)) - {"assist", "play", "bench"}:
        needed = {"export": [], "bot": [], "solve": [], "openers": [], "explore": ["x", "-o", "y"]}
        assert "--boards" in refusal(name, "--boards", 2, *needed.get(name, ["x"]))
    game = ws.Game(FAMILY, boards=2)
    calls = [ws.solve, ws.openers, lambda game: ws.solve(game.start())]
    calls += [lambda game, f=f: f(game, ["bill"]) for f in (ws.review, ws.verify, ws.referee)]
    for call in calls:
        with pytest.raises(ws.WordsieveError, match="boards is only for"):
            call(game)


@pytest.mark.real
@pytest.mark.slow
@pytest.mark.parametrize(("boards", "mean", "lost"), [(2, 4.77, 0), (4, 6.87, 5), (8, 10.7, 5)])
def test_ten_thousand_games(boards, mean, lost):
    report = ws.bench(ws.Game.named("wordle", boards=boards), games=10_000)
    assert report.mean <= mean and report.failures <= lost


@pytest.mark.real
def test_common_words_lead_where_the_answer_is_off_the_list():
    turns = "crane=bbbbb/bbbbb/bbbby/ybbbb", "moist=gbyyy/bbbbb/bbbbb/bbbbb"
    advice = cli_json("assist", "--game", "quordle", *turns)
    assert next(iter(advice["boards"][0]["likely"])) == "misty"
    shown = cli("assist", "--game", "quordle", *turns).stdout
    assert shown.index("misty") < shown.index("Or was a tile mistyped?")
