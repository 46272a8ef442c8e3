"""Advice for the real daily game."""

import codecs
import csv
import json
import os
from pathlib import Path

import pytest

import wordsieve as ws
from support import ROOT, cli, cli_json, feedback, refusal
from wordsieve.coach import openings
from wordsieve.coach.lore import OPENINGS

pytestmark = pytest.mark.real


def suggested(*arguments):
    return [one["word"] for one in cli_json("assist", *arguments)["suggestions"]]


def lengths(position, secrets, **options):
    """The length of each secret's game when the first suggestion is always played."""
    guess = ws.advise(position, 1, **options).suggestions[0].word
    for child in position.split(guess).values():
        if left := [word for word in secrets if word in child.candidates]:
            yield from (
                [len(child.history)] * len(left) if child.won else lengths(child, left, **options)
            )


@pytest.mark.parametrize(("name", "mode"), openings.GAMES)
def test_a_stored_opener_wins_every_expected_answer_in_time(name, mode):
    first = ws.advise(openings.game_of(name, mode).start(), 1)
    assert first.safe and json.loads(OPENINGS.read_text())[first.position.game.fingerprint]
    game = openings.game_of("nyt" if name == "daily" else name, mode)
    tree = ws.solve(game, opener=first.suggestions[0].word, effort="low")
    assert ws.verify(game, tree).problems == []


@pytest.mark.slow
@pytest.mark.parametrize(("name", "mode"), openings.GAMES)
def test_the_stored_openers_are_what_their_command_writes(name, mode):
    game = openings.game_of(name, mode)
    assert json.loads(OPENINGS.read_text())[game.fingerprint]["openers"] == openings.openers(game)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_no_expected_answer_is_lost(mode):
    game = openings.game_of("daily", mode)
    found = list(lengths(game.start(), game.answers))
    assert (len(found), max(found) <= 6) == (3158, True)


@pytest.mark.samples
@pytest.mark.parametrize(("familiar", "most"), [(False, 3.44), (True, 3.49)])
def test_the_real_answers(familiar, most):
    with Path(os.environ["WORDSIEVE_DATA"], "..", "samples", "past_answers.csv").open() as file:
        answers = [row["word"] for row in csv.DictReader(file) if row["date"] >= "2023-07-02"]
    found = list(lengths(ws.Game.named("daily").start(), answers, familiar=familiar))
    assert len(found) == 914 and max(found) <= 6 and sum(found) / 914 <= most


def test_a_trap_in_hard_mode_is_avoided():
    position = ws.Game.named("daily", hard=True).start().after("tarse", "bgbby")
    found = list(lengths(position, position.game.answers))
    assert (len(found), max(found) <= 6) == (61, True)


@pytest.mark.parametrize("guess", ["smoky", "bully", "queso"])
def test_what_part_of_the_list_finds_safe_is_safe(guess):
    turn = guess, "bbbbb"
    advice, position = (
        ws.advise(ws.Game.named("daily").replay([turn])),
        ws.Game.named("nyt").replay([turn]),
    )
    assert advice.safe and len(position) > 400
    tree = ws.solve(position, opener=advice.suggestions[-1].word, effort="low")
    assert ws.verify(position, tree).problems == []


def test_ties_go_to_candidates_and_top_never_changes_the_order():
    turns = "crane=bbbyb", "pinot=bggyb"
    assert sorted(suggested(*turns)[:3]) == ["bingo", "dingo", "lingo"]
    for position in turns, ["tarse=bybbb"], ["--hard", "tarse=bbbbb"], ["--json"]:
        many = suggested(*position, "--top", 40)
        for few in (suggested(*position, "--top", top) for top in (1, 5)):
            assert few == many[: len(few)] != []


def test_no_slur_is_suggested_unless_it_is_all_that_fits():
    lines = (ROOT / "rust/core/data/slurs.txt").read_text().splitlines()
    slurs = set(codecs.decode(" ".join(line for line in lines if line[0] != "#"), "rot13").split())
    assert slurs.isdisjoint(suggested("slate=gbgbb", "--top", 200))
    slur = min(slurs & ws.Game.named("daily").listed)
    assert ws.advise(ws.Game([slur]).start()).suggestions[0].word == slur


@pytest.mark.parametrize("secret", ["loris", "kefir"])
def test_an_unlikely_answer_is_found_like_any_other(secret):
    game = ws.Game.named("daily")
    played = ws.play(game, secret, lambda position: ws.advise(position, 1).suggestions[0].word)
    turns = [f"{guess}={feedback(guess, secret)}" for guess in played.guesses[:-1]]
    advice = cli_json("assist", *turns)
    assert played.won and advice["widened"] and advice["corrections"] == []
    assert not cli_json("assist", "--game", "daily", *turns)["widened"]
    review = cli_json("review", *played.guesses)
    assert (review["skill"], review["ours"]) == (100, list(played.guesses))
    assert all(turn["cost"] == 0 for turn in review["turns"])


def test_with_no_game_named_the_candidates_are_those_of_nyt():
    keys = "candidates", "widened"
    ours, nyt = (cli_json("assist", *game, "crane=bybbg") for game in ([], ["--game", "nyt"]))
    assert [ours[key] for key in keys] == [nyt[key] for key in keys]
    assert cli_json("review", "crane", "moist")["turns"][0]["before"] == 3158


def test_a_mistyped_last_guess_is_not_taken_for_the_answer():
    assert "did you mean MOIST?" in refusal("review", "crane", "sloth", "mosit")


def test_everything_fits_40_columns():
    typed = "try slate\ntarse bgbby\nlist\nbagel ggggg\nreview\n"
    shown = cli("assist", "--hard", input=typed).stdout
    assert "Your SLATE" in shown and "Skill" in shown
    assert all(len(line) <= 40 for line in shown.splitlines() if not line.startswith("daily:"))
