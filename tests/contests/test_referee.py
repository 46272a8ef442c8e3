import sys

import psutil
import pytest

import wordsieve as ws
from support import COMMAND, SIXES, cli, cli_json, refusal

GAME = ws.Game(SIXES[::200], guesses="any", feedback="positional", max_guesses=26)
READ = "input(); words = input().split(); input()\n"


def python(source):
    return [sys.executable, "-S", "-c", f"import os, sys, time\n{source}"]


def test_the_engine_bot_scores_as_it_benches(write):
    words = write(SIXES[::2000])
    game = ["--words", words, "--guesses", "any", "--feedback", "positional"]
    card = cli_json("referee", *game, "--time-scale", 50, "--", *COMMAND, "bot")
    assert card["histogram"] == cli_json("bench", *game)["histogram"]
    assert card["expected_score"] == pytest.approx(50 * card["mean"])
    assert card["slowest_first_ms"] > 0 and card["spread"] > 0 and card["lost"] == []


def test_the_protocol_is_the_puzzles():
    source = """
seen = [input(), input(), input()]
print("ZZZZZA", flush=True)
sys.exit(repr([*seen, input()]))"""
    (loss,) = ws.referee(GAME, python(source), games=1, seed=4, time_scale=50).lost
    count, words, zeros, states = eval(loss.stderr)
    assert (int(count), zeros) == (len(GAME.secrets), "0 0 0 0 0 0 ")
    assert words.split() != sorted(words.split()) == [word.upper() for word in GAME.secrets]
    colours = GAME.grade("zzzzza", loss.secret)
    assert states == "".join(f"{'-byg'.index(colour)} " for colour in colours)


@pytest.mark.parametrize(
    ("source", "scale", "cause"),
    [
        ("time.sleep(60)", 0.2, "turn 1: timeout"),
        (READ + "print('AAAAAA'); time.sleep(60)", 0.3, "turn 1: timeout"),
        (READ + "print('AAAAAA', flush=True); time.sleep(60)", 5, "turn 2: timeout"),
        ("while True: sys.stderr.write('x' * 9999)", 0.2, "timeout"),
        ("raise SystemExit(3)", 50, "exit status 3"),
        ("os.kill(os.getpid(), 9)", 50, "signal 9"),
        ("pass", 50, "exited"),
        ("while True: print('x' * 9999, end='')", 50, "flooded"),
        ("while True: print('AAAAAA')", 50, "flooded"),
        ("print('ABC')", 50, "not 6 letters"),
        ("print('CALIES ')", 50, "not 6 letters"),
        ("print('ÉCOLES')", 50, "not 6 letters"),
        ("print('ABC123')", 50, "not 6 letters"),
        ("os.write(1, b'\\xff\\x00ABCD\\n')", 50, "not 6 letters"),
        ("while True: input(); print('AAAAAA', flush=True)", 50, "within 26 guesses"),
    ],
)
def test_a_faulty_bot_loses_its_game(source, scale, cause):
    card = ws.referee(GAME, python(source), games=1, time_scale=scale)
    assert (card.failures, card.histogram) == (1, ())
    assert cause in card.lost[0].cause
    assert len(card.lost[0].stderr) <= 2000


def test_a_bot_that_never_reads_a_long_list_cannot_block_the_referee():
    card = ws.referee(ws.Game.named("english6"), python("time.sleep(60)"), games=1, time_scale=0.2)
    assert "timeout" in card.lost[0].cause


@pytest.mark.parametrize("escape", ["pass", "os.setsid()"])
def test_no_process_is_left_behind(escape):
    source = f"""
read, write = os.pipe()
if not os.fork():
    {escape}
    print(os.getpid(), file=sys.stderr, flush=True)
    os.write(write, b"x")
    time.sleep(60)
os.read(read, 1)
print("nonsense")"""
    (loss,) = ws.referee(GAME, python(source), games=1, time_scale=50).lost
    try:
        child = psutil.Process(int(loss.stderr))
        psutil.wait_procs([child], timeout=0.5)
        status = child.status()
    except psutil.NoSuchProcess:
        status = psutil.STATUS_DEAD
    assert status in (psutil.STATUS_DEAD, psutil.STATUS_ZOMBIE)


def test_a_lost_game_shows_its_secret_cause_and_error_output(write):
    result = cli("referee", "--words", write(["abacus"]), "--time-scale", 50, "--", *python("1/0"))
    assert result.exit_code == 1
    assert "lost ABACUS: turn 1: crashed" in result.stdout and "ZeroDivisionError" in result.stdout


def test_a_missing_bot_is_bad_input():
    assert "cannot run" in refusal("referee", "--", "./no-such-bot")


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ("", "number of words"),
        ("ABACUS\n", "number of words"),
        ("0\n\n", "empty"),
        ("2\nABACUS\n", "1 word"),
        ("1\nABACUS\n0 0 0 0 0 0\n3 3 3 3 3 2\n", "impossible feedback"),
        ("1\nABACUS\n0 0 0 0 0 0\n3 3 7\n", "not feedback"),
    ],
)
def test_the_engine_bot_explains_bad_input(sent, cause):
    assert cause in refusal("bot", input=sent)


def test_one_game_is_replayed_with_its_turns(write):
    game = "--words", write(SIXES[::900]), "--guesses", "any", "--feedback", "positional"
    arguments = *game, "--secret", SIXES[900], "--time-scale", 50, "--", *COMMAND, "bot"
    turns = cli_json("referee", *arguments)["turns"]
    assert [turn["guess"] for turn in turns] == cli_json("play", *game, SIXES[900])["guesses"]
    assert "GGGGGG" in cli("referee", *arguments).stdout
    assert "not both" in refusal("referee", "--games", 2, *arguments)


def test_the_expected_score_counts_lost_games():
    game = GAME.replace(secrets=["abacus", "banana"])
    card = ws.referee(game, python(READ + "print('ABACUS')"), time_scale=50)
    assert (card.failures, card.expected_score) == (1, 50 * (1 + 26) / 2)
    assert card.chance_of_a_loss > 0.99
