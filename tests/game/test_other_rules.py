"""Pegs, rules of one's own, and given letters, under every command."""

import itertools
import pickle
import random
from pathlib import Path

import pytest

import wordsieve as ws
from support import FIVES, cli, cli_json, feedback, refusal
from wordsieve.reading.names import read_weights

NAMES = {"Mr. Mime": 3, "Farfetch'd": 7, "Type: Null": 7, "a=b": 12, "#1": 20, "Flabébé": 31}
NAMES |= {f"Unown {number}": 40 + number * number for number in range(9)}
RULE = f"""
SIZES = {NAMES!r}

def grade(guess, secret):
    gap = SIZES[secret] - SIZES[guess]
    return ("<", "=", ">")[(gap > 0) - (gap < 0) + 1] + (" odd/far" if gap % 2 else "")
"""


@pytest.fixture(params=["pegs", "own", "given"])
def options(request, write):
    """The options of a small game under each new rule."""
    if request.param == "pegs":
        return "--game", "mastermind-3x4"
    if request.param == "own":
        return "--words", write(list(NAMES)), "--rule", write(RULE, "rule.py")
    return "--words", write(FIVES[::9]), "--given", "M...."


@pytest.mark.parametrize("more", [(), ("--strict",), ("--max-guesses", 5)])
def test_every_command_works(options, more, tmp_path):
    game = *options, *more
    tree, proof, page = (tmp_path / name for name in ("tree.txt", "proof.txt", "page.html"))
    solved = cli_json("solve", *game, "--exact", "-o", tree, "--certificate", proof)
    assert cli_json("verify", *game, tree, "--certificate", proof)["optimal"]
    assert cli_json("bench", *game, "--strategy", tree)["total"] == solved["total"]
    assert cli_json("openers", *game, "--exact")["openers"][0]["total"] == solved["total"]
    results = "--exact", "--results", tmp_path / "results"
    assert cli_json("solve", *game, *results)["total"] == solved["total"]
    assert cli_json("solve", *game, *results)["computed"] == 0
    assert cli("explore", *game, tree, "-o", page).exit_code == 0

    guesses = max((line.split(",") for line in tree.read_text().splitlines()), key=len)
    guesses = [guess.strip('"') for guess in guesses]
    played = cli_json("play", *game, "--strategy", tree, guesses[-1])
    assert played["guesses"] == guesses
    turns = [f"{guess}={shown}" for guess, shown in zip(guesses, played["feedback"], strict=True)]
    advice = cli_json("assist", *game, turns[0])
    assert guesses[-1] in advice["candidates"] and advice["proven"]
    assert "Solved" in cli("assist", *game, input="\n".join(turns)).stdout
    assert cli_json("review", *game, *guesses)["cost"] == 0

    fixed = "--opener", guesses[1], "--certificate", proof, turns[0]
    assert cli("solve", *game, "--exact", "--cheat-sheet", "-o", tree, *fixed).exit_code == 0
    assert cli_json("verify", *game, tree, "--certificate", proof, turns[0])["optimal"]


def test_pegs_are_the_colours_sorted_and_are_typed_in_any_form():
    game = ws.Game.named("mastermind")
    for guess, secret in itertools.product(random.Random(0).sample(game.secrets, 30), repeat=2):
        assert game.grade(guess, secret) == "".join(sorted(feedback(guess, secret), key="gyb".find))
    expected = game.start().after("1123", "ggyb")
    for typed in "2+1", "2A1B", "bygg", "YGBG", "🟨🟩⬛🟩", "2 + 1":
        found = cli_json("assist", "--game", "mastermind", f"1123={typed}")
        assert found["candidates"] == list(expected.candidates)
    assert game.start().after("1123", "2a1b") == expected
    assert "2+1" in refusal("assist", "--game", "mastermind", "1123=3+2")


def test_a_file_of_games_is_read_under_pegs(write):
    games = write(["2026-05-01 112 234 241", "123=1+1 134=3+0"], "games.txt")
    found = cli_json("review", "--game", "mastermind-3x4", "--games", games)
    assert [game["secret"] for game in found["games"]] == ["241", "134"]


def test_a_game_is_won_only_by_the_secret():
    game = ws.Game(["Plusle", "Minun", "Mew"], feedback=lambda guess, secret: "same")
    assert ws.solve(game, exact=True).total == 6
    assert game.start().after("mew", "same").candidates == ("Minun", "Plusle")
    assert game.start().play("Mew", "mew").won
    plain = ws.Game(["x", "yy"], feedback=lambda guess, secret: str(guess == secret))
    assert plain.start().after("x", "True").won


def test_what_is_sent_and_recorded_is_the_table():
    game = ws.Game(NAMES, feedback=lambda guess, secret: str(len(guess) < len(secret)))
    alike = ws.Game(NAMES, feedback=lambda guess, secret: str(len(secret) > len(guess)))
    other = ws.Game(NAMES, feedback=lambda guess, secret: str(len(secret) >= len(guess)))
    assert game.fingerprint == alike.fingerprint != other.fingerprint
    copy = pickle.loads(pickle.dumps(game))
    assert copy == game and ws.solve(copy.replace(threads=1)).paths == ws.solve(game).paths


def test_names_take_weights_and_exclusions(write):
    game = "--words", write(list(NAMES)), "--rule", write(RULE, "rule.py")
    weights = write(["name,weight", *(f"{name},1" for name in NAMES), "mr. mime,500"], "weights")
    assert cli_json("solve", *game, "--exact", "--weights", weights)["opener"] == "Mr. Mime"
    assert cli_json("solve", *game, "--exclude", write(["A=B"], "out"))["games"] == len(NAMES) - 1


@pytest.mark.parametrize(
    "lines",
    [
        ["Mr. Mime;2,5", "#1;1"],
        ["My weights", "", "name\tweight", "Mr. Mime\t2.5", "  ", "#1\t1"],
        ["name,weight,", "Mr. Mime,2.5,", ",,", "#1,1,"],
        ["```", "| name | weight |", "|---|---|", "| Mr. Mime | 2.5 |", "| #1 | 1 |", "```"],
    ],
)
def test_the_weights_of_names_are_read_as_people_save_them(lines, write):
    weights = read_weights(write(lines), None)
    assert weights == {"Mr. Mime": 2.5, "#1": 1}


@pytest.mark.parametrize(
    "line", ["Abra,many", "Abra,1,2", "x" * 200_000], ids=["text", "3", "long"]
)
def test_a_line_that_is_no_name_and_weight_is_refused(line, write):
    with pytest.raises(ws.WordsieveError, match=r"line 2|not sound CSV"):
        read_weights(write(["Eevee,1", line]), None)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("def grade(guess, secret): return 1 / 0", "raised ZeroDivisionError"),
        ("def grade(guess, secret): raise SystemExit", "raised SystemExit"),
        ("def grade(guess, secret): return 3", "must return text"),
        ("def grade(guess, secret): return [guess]", "must return text"),
        ("def grade(guess, secret): return '\\x1b[2J'", "that can be typed"),
        ("def grade(guess, secret): return 'won'", "keep that word for the win"),
        ("import random\ndef grade(g, s): return random.choice('ab')", "not deterministic"),
        ("def score(guess, secret): return 'a'", "define grade(guess, secret)"),
        ("def grade(", "raised SyntaxError"),
    ],
)
def test_a_faulty_rule_is_named(rule, cause, write):
    assert cause in refusal("solve", "--words", write(list(NAMES)), "--rule", write(rule, "r.py"))


@pytest.mark.parametrize(
    "flag",
    [
        "--hard",
        "--boards 2",
        "--familiar",
        "--given m....",
        "--length 5",
        "--symbols",
        "--feedback pegs",
        "--guesses any",
        "--column 1",
    ],
)
def test_what_makes_no_sense_for_a_rule_is_refused_by_name(flag, write):
    game = "--words", write(list(NAMES)), "--rule", write(RULE, "rule.py")
    assert flag.split()[0] in refusal("assist", *game, *flag.split(), "--json")
    if flag.split()[0] in ("--hard", "--boards", "--familiar"):
        assert flag.split()[0] in refusal("assist", "--game", "mastermind", *flag.split(), "--json")


def test_no_result_replaces_the_rule_and_its_prints_stay_out_of_ours(write):
    rule = write("print('loaded')\n" + RULE, "rule.py")
    game = "--words", write(list(NAMES)), "--rule", rule
    assert cli_json("solve", *game)["games"] == len(NAMES)
    assert cli("solve", *game, "-o", rule).exit_code == 2
    assert "def grade" in Path(rule).read_text()


@pytest.mark.parametrize("own", [False, True])
def test_a_plan_tries_the_heaviest_secret_first(own):
    codes = ws.Game.named("mastermind-3x4")
    weights = dict.fromkeys(codes.secrets, 1) | {"111": 500}
    game = ws.Game(codes.secrets, feedback=codes.grade, weights=weights)
    assert ws.solve(game if own else codes.replace(weights=weights)).opener == "111"


def test_a_game_that_is_too_large_is_refused_at_once():
    assert "limit is 200,000" in refusal("solve", "--game", "mastermind-8x8")
    with pytest.raises(ws.WordsieveError, match="at most 1,200,000,000 pairs"):
        ws.Game(map(str, range(40_000)), feedback=max)


def test_given_letters_bind_every_guess(write):
    game = ws.Game(FIVES, given="m_..e")
    assert game.secrets == tuple(word for word in FIVES if word[0] + word[4] == "me")
    assert game.guesses == set(game.secrets) and pickle.loads(pickle.dumps(game)).given == "m...e"
    assert "given letters" in game.start().objection("crane")
    words = write(["maison", "marche", "mouton", "manger", "bouton", "mur"])
    found = cli_json("assist", "--words", words, "--given", "m.....", "maison=🟥🟦🟦🟦🟥🟥")
    assert found["candidates"] == ["mouton"]
    assert "for each of 5 places" in refusal("solve", "--game", "english5", "--given", "m..")


def test_a_tree_for_pegs_is_explored_as_one(tmp_path):
    ws.explore(None, ws.solve(ws.Game.named("mastermind-3x4")), tmp_path / "page.html")
    assert '"rule":"pegs"' in (tmp_path / "page.html").read_text()
