"""Advice for the real daily game."""

import csv
import os
from pathlib import Path

import pytest

import make_openings
import wordsieve as ws
from positions import seeded_positions
from support import OFFENSIVE, cli, cli_json, feedback, follow, refusal, sizes

pytestmark = pytest.mark.real


def suggested(*arguments):
    return [one["word"] for one in cli_json("assist", *arguments)["suggestions"]]


def totals(*arguments):
    advice = cli_json("assist", *arguments, "--top", 10)
    return " ".join(f"{one['word']} {one['expected'] * 3158:.0f}" for one in advice["suggestions"])


@pytest.mark.parametrize("label", make_openings.LABELS)
def test_each_stored_opening_is_found_and_fits_its_game(label):
    """Only stored advice is exact and safe at the start. Other tests hold its figures to proofs,
    to published totals, or to the games that follow."""
    game = make_openings.game_of(label)
    familiar = label.endswith("familiar")
    advice = ws.advise(game.start(), 3, familiar=familiar)
    assert advice.safe and all(one.exact for one in advice.suggestions)
    figures = [one.expected for one in advice.suggestions]
    assert figures == sorted(figures)
    for one in advice.suggestions:
        assert one.word in game.guesses - OFFENSIVE and (one.familiar or not familiar)
        assert one.largest == max(sizes(one.word, game.answers or game.secrets))


@pytest.mark.parametrize(
    "label",
    ["daily normal", "nyt normal", "nyt strict", "wordle normal", "wordle hard", "english5 normal"],
)
def test_a_stored_figure_is_that_of_a_proof(label):
    game = make_openings.game_of(label)
    first = ws.advise(game.start(), 1).suggestions[0]
    if game.answers:
        game = game.replace(secrets=game.answers, guesses=game.listed - OFFENSIVE)
    tree = ws.solve(game, opener=first.word, exact=True)
    assert first.expected == pytest.approx(tree.weighted_mean or tree.mean, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("label", make_openings.LABELS)
def test_the_stored_openers_are_what_their_command_writes(label):
    assert make_openings.stored()[label] == make_openings.opening(label)


def test_the_openers_of_nyt_are_selbys_best_ten():
    assert totals("--game", "nyt") == (
        "tarse 11219 salet 11235 caret 11252 sater 11261 torse 11265 "
        "carte 11268 carle 11270 reast 11270 tared 11272 trace 11275"
    )
    assert totals("--game", "nyt", "--hard") == (
        "tarse 11627 plast 11653 least 11654 reast 11654 slart 11660 "
        "trape 11664 tarns 11667 clart 11674 clast 11675 leapt 11678"
    )


def test_stored_openers_are_not_used_for_another_question():
    daily = ws.Game.named("daily")
    for other in daily.replace(answers=()), daily.replace(max_guesses=4):
        advice = ws.advise(other.start(), 1)
        assert not advice.safe and not advice.suggestions[0].exact


@pytest.mark.parametrize("familiar", [False, True])
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_no_likely_answer_is_lost(mode, familiar):
    game = make_openings.game_of(f"daily {mode}")
    lengths = follow(game.start(), game.answers, familiar, quick=True)
    assert len(lengths) == 3158 and max(lengths.values()) <= 6
    mean = sum(game.weights[word] * n for word, n in lengths.items()) / sum(
        map(game.weights.get, lengths)
    )
    assert mean == pytest.approx(
        ws.advise(game.start(), familiar=familiar).suggestions[0].expected, abs=0.005
    )


@pytest.mark.samples
@pytest.mark.parametrize(("familiar", "most"), [(False, 3.42), (True, 3.49)])
def test_the_real_answers(familiar, most):
    with Path(os.environ["WORDSIEVE_DATA"], "..", "samples", "past_answers.csv").open() as file:
        answers = [row["word"] for row in csv.DictReader(file) if row["date"] >= "2023-07-02"]
    found = follow(ws.Game.named("daily").start(), answers, familiar=familiar).values()
    assert len(found) == 914 and max(found) <= 6 and sum(found) / 914 <= most


@pytest.mark.parametrize(
    ("count", "least"), [(100, 85), pytest.param(300, 270, marks=pytest.mark.slow)]
)
def test_about_nine_in_ten_first_suggestions_are_proven(count, least):
    assert sum(ws.advise(position, 1).proven for position in seeded_positions(count)) >= least


@pytest.mark.parametrize("turns", ["tarse=bgbby", "slime=bybbb tonal=bgbby", "giddy=bbbbb"])
def test_a_promise_in_hard_mode_is_kept(turns):
    game = ws.Game.named("daily", hard=True)
    position = game.replay(turn.split("=") for turn in turns.split())
    familiar = "tonal" in turns
    assert ws.advise(position, familiar=familiar).safe
    assert max(follow(position, game.answers, familiar=familiar).values()) <= 6


@pytest.mark.parametrize(
    ("arguments", "word", "expected"),
    [
        ("--hard --familiar kudzu=bbbbb sweep=bybgb", "bowet", 2.82),
        ("--game nyt --hard cater=bgbgg", "rager", 113 / 31),
        ("roach=bgbbb idled=bbbgb shack=bbbbb", "bonum", 2.009),
        ("--game wordle --try salet", "salet", 7920 / 2315),
    ],
)
def test_the_best_guess_keeps_to_the_limit(arguments, word, expected):
    advice = cli_json("assist", *arguments.split())
    figures = {one["word"]: one["expected"] for one in advice["suggestions"]}
    assert advice["safe"] and figures[word] == min(figures.values())
    assert figures[word] == pytest.approx(expected, abs=0.005)


def test_there_is_a_suggestion_while_a_word_fits():
    turns = "slate=byyby rangy=bgbbb label=ggbgb claim=byybb lazed=ggbgg"
    advice = cli_json("assist", "--familiar", *turns.split())
    assert advice["suggestions"][0]["word"] in advice["candidates"]


def test_a_tried_word_that_beats_a_listed_one_is_listed():
    advice = cli_json("assist", "--top", 12, "--try", "slant")
    assert advice["tried"][0] in advice["suggestions"]


def test_the_users_weights_decide_what_is_likely(write):
    weights = write("laxed 1000000\ncrane 1\n")
    assert suggested("--weights", weights, "slate=byyby")[0] == "laxed"


def test_no_padding_and_figures_count_the_same_words():
    assert suggested("crane=bbbbb", "spilt=ggbyb") == ["spool"]
    advice = cli_json("assist", "crane=bybbg")
    groups = [feedback(advice["suggestions"][0]["word"], word) for word in advice["candidates"]]
    assert advice["suggestions"][0]["largest"] == max(map(groups.count, groups))


def test_a_risk_costs_and_a_trap_is_not_luck():
    guesses = "audio tight light night fight sight"
    lost = cli_json("review", "--hard", "--secret", "might", *guesses.split())
    assert (
        "is lost from here" in lost["turns"][1]["comment"]
        and "lucky" not in lost["turns"][1]["comment"]
    )
    assert lost["skill"] < 70 and [turn["skill"] for turn in lost["turns"][2:]] == [None] * 4
    hatch = cli_json("review", "crane", "match", "patch", "watch", "hatch", "latch")["turns"][4]
    assert "was sure to win" in hatch["comment"] and hatch["cost"] > 1


def test_a_familiar_review_is_against_familiar_play():
    ours = cli_json("review", "--familiar", "crane", "moist")["ours"]
    assert ours[0] == suggested("--familiar")[0] != suggested()[0]
    assert cli_json("review", "--familiar", *ours)["skill"] == 100


def test_ties_go_to_candidates_and_top_never_changes_the_order():
    turns = "crane=bbbyb", "pinot=bggyb"
    assert sorted(suggested(*turns)[:3]) == ["bingo", "dingo", "lingo"]
    for position in turns, ["tarse=bybbb"], ["--hard", "tarse=bybbb"], ["--json"]:
        many = suggested(*position, "--top", 12)
        for few in (suggested(*position, "--top", top) for top in (1, 5)):
            assert few == many[: len(few)] != []


def test_nothing_offensive_is_suggested_unless_it_is_all_that_fits():
    for turn in "slate=gbgbb", "tarse=bbygb":
        assert OFFENSIVE.isdisjoint(suggested(turn, "--top", 200))
    slur = min(OFFENSIVE & ws.Game.named("daily").listed)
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


def test_everything_fits_a_narrow_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    typed = "try slate\ntarse bgbby\nlist\nbagel ggggg\nreview\n"
    shown = cli("assist", "--hard", input=typed).stdout
    assert "SLATE is about" in shown and "Skill" in shown
    assert all(len(line) <= 40 for line in shown.splitlines() if not line.startswith("daily:"))


def test_a_promise_is_said_once():
    shown = cli("assist", input="tarse bbbby\nfield bbybb\n").stdout
    assert shown.count("play ") >= 3 and " ".join(shown.split()).count("you will win") == 1
