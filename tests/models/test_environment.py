"""The Gymnasium environment, demonstrations, the ranking of models, and the examples."""

import csv
import json
import pickle
import runpy

import gymnasium
import pandas as pd
import pytest
from gymnasium.utils.env_checker import check_env

import wordsieve as ws
from support import FIVES, ROOT, cli, cli_json, refusal

WORDS = sorted({*FIVES[::40], "crane", "sloth", "moist", "hoist", "cloud", "could"})
GAMES = [
    ws.Game(WORDS, max_guesses=6),
    ws.Game.named("mastermind-3x4"),
    ws.Game(["Mr. Mime", "Flabébé", "Mew"], feedback=lambda guess, secret: "≥<"[guess < secret]),
]


def make(game):
    return gymnasium.make("wordsieve.gym:Wordle-v0", game=game)


@pytest.mark.parametrize("game", GAMES)
def test_the_demonstrations_are_best_play_in_a_sound_environment(game):
    env = make(game)
    check_env(env.unwrapped)
    chats = ws.demonstrations(game, ws.solve(game, exact=True))
    for secret, chat in zip(game.secrets, chats, strict=True):
        text, _ = env.reset(options={"secret": secret})
        for prompt, reply in zip(chat[::2], chat[1::2], strict=True):
            assert prompt == {"role": "user", "content": text} and text in env.observation_space
            text, reward, terminated, truncated, info = env.step(reply["content"])
            assert reward == info["regret"] == info["risk"] == 0
        assert terminated and info["won"] and not truncated


def test_it_speaks_as_textarena_does_and_agrees_with_grade():
    env = make(GAMES[0])
    assert env.reset(seed=3) == env.reset(seed=3)
    text, _ = env.reset(options={"secret": "moist"})
    assert text.endswith("Enter your guess to begin.\n")
    replies = ["I will try [sloth]", *["hmm"] * 5]
    steps = [env.step(reply) for reply in replies]
    assert steps[0][0] == (
        "You submitted [sloth].\nFeedback:\nS L O T H\nY X Y Y X\nYou have 5 guesses left."
    )
    assert [step[2] for step in steps] == [False] * 5 + [True]
    graded = ws.grade(GAMES[0], "moist", replies)
    assert sum(step[1] for step in steps) == pytest.approx(-graded.regret - 10 * graded.risk)
    with pytest.raises(ws.WordsieveError, match="reset"):
        env.step("[moist]")


def test_models_are_ranked_and_no_game_is_skipped(write, tmp_path):
    chat = [{"role": "assistant", "content": f"```\n[{word}]\n```"} for word in ("crane", "moist")]
    games = [
        {"model": "small", "secret": "moist", "guesses": ["crane", "slother", "I say [moist]"]},
        {"model": "small", "secret": "cloud", "guesses": ["crane", "crane", None, "cloud"]},
        {"model": "<b>large", "secret": "moist", "messages": chat},
        {"model": "mute", "secret": "moist", "guesses": ["?"] * 6},
    ]
    file = write(list(map(json.dumps, games)), "games.jsonl")
    command = "review", "--words", write(WORDS), "--max-guesses", 6, "--games", file
    found = cli_json(*command, "--by", "model")
    counts = [
        [one[key] for key in ("name", "games", "won", "illegal", "ignored")]
        for one in found["players"]
    ]
    assert counts == [["<b>large", 1, 1, 0, 0], ["small", 2, 2, 2, 1], ["mute", 1, 0, 6, 0]]
    first, second = (
        ws.grade(GAMES[0], one["secret"], [text or "" for text in one["guesses"]]).regret
        for one in games[:2]
    )
    assert found["players"][1]["regret"] == pytest.approx((first + second) / 2)
    assert found["players"][1]["regret_error"] == pytest.approx(abs(first - second) / 2)
    assert found["skipped"] == [] and found["histogram"] == [0, 1, 1, 1, 0, 0]
    assert cli_json(*command)["all"] == found["all"]

    rows = csv.DictReader(cli(*command, "--by", "model", "--csv").stdout.splitlines())
    assert [row["name"] for row in rows] == ["<b>large", "small", "mute"]
    assert "mute" in cli(*command, "--by", "model", "-o", tmp_path / "page.html").stdout
    assert "<b>large" not in (tmp_path / "page.html").read_text()
    assert "no column 'team'" in refusal(*command, "--by", "team")
    assert "--familiar" in refusal(*command, "--by", "model", "--familiar")


def test_people_in_a_spreadsheet_are_ranked_too(write):
    rows = [
        "who;answer;guess1;guess2;guess3",
        "Ann;moist;crane;moist;",
        "Bo;moist;cran;crane;moist",
    ]
    found = cli_json(
        "review", "--words", write(WORDS), "--games", write(rows, "log"), "--by", "Who"
    )
    ann, bo = found["players"]
    assert bo["regret"] == pytest.approx(ann["regret"] + 1)


@pytest.mark.parametrize("form", ["cells", "json", "pandas"])
def test_a_reply_in_a_spreadsheet_is_one_turn(write, form):
    replies = ["I will try [crane]", "I do not know", "[moist]"]
    cells = {f"guess{at}": reply for at, reply in enumerate(replies, 1)}
    if form != "cells":
        cells = {"replies": json.dumps(replies) if form == "json" else replies}
    table = pd.DataFrame([{"model": "a", "secret": "moist", **cells}]).to_csv(index=False)
    for by in "model", "secret":
        history = ws.review(GAMES[0], games=write(table, "games.csv"), by=by)
        assert history.players[0].regret == ws.grade(GAMES[0], "moist", replies).regret
        assert (history.games[0].headline, history.games[0].illegal) == ("Solved in 3", 1)


def test_a_game_in_progress_can_be_copied():
    env = make(GAMES[0])
    env.reset(seed=1)
    env.step("[crane]")
    assert pickle.loads(pickle.dumps(env)).step("[sloth]") == env.step("[sloth]")


def test_the_examples_work_without_their_heavy_packages():
    play = runpy.run_path(ROOT / "examples/play_model.py")["play"]
    secret, messages = play(lambda chat: "[tares]" if len(chat) == 1 else "[slate]", seed=0)
    reward = runpy.run_path(ROOT / "examples/trl_reward.py")["wordle_reward"]
    chats = [messages[:1], messages[:5]]
    completions = [messages[1:2], messages[5:6]]
    best, repeated = reward(prompts=chats, completions=completions, secret=[secret] * 2, other=1)
    assert best == 0 and repeated <= -1
