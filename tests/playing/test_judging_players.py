"""Judging other players: checked moves, samples, forfeits, and the guesses given away."""

import random
from statistics import fmean

import pytest

import wordsieve as ws
from support import FIVES, cli, cli_json, refusal

ILLS = ["bill", "fill", "hill", "mill"]


def first_candidate(position):
    return position.candidates[0]


def test_a_move_is_checked():
    game = ws.Game(ILLS, guesses=["fhmb"], hard=True, max_guesses=2)
    position = game.start().play("BILL", "mill")
    assert position.history == (("bill", "bggg"),) and not position.lost
    assert position.play("fill", "mill").lost and not position.play("mill", "mill").lost
    for start, guess, secret, cause in [
        (position, "zill", "mill", "not among the guesses"),
        (position, "fhmb", "mill", "breaks hard mode"),
        (position, "fill", "bill", "does not fit"),
        (position.play("fill", "mill"), "mill", "mill", "the game is lost"),
        (position.play("mill", "mill"), "mill", "mill", "the game is won"),
    ]:
        with pytest.raises(ws.WordsieveError, match=cause):
            start.play(guess, secret)
    two = ws.Game(ILLS, boards=2).start().play("bill", ["bill", "mill"])
    assert two.play("mill", ["bill", "mill"]).won


@pytest.mark.parametrize(
    "options",
    [{}, {"hard": True}, {"weights": {word: at % 5 + 1 for at, word in enumerate(FIVES)}}],
)
def test_what_is_given_away_is_all_that_parts_a_player_from_the_best(options):
    game = ws.Game(random.Random(0).sample(FIVES, 150), guesses=FIVES[::9], **options)
    best = ws.solve(game, opener=game.secrets[0], exact=True)
    report = ws.bench(game, first_candidate, given_away=True)
    gap = (report.weighted_mean or report.mean) - (best.weighted_mean or best.mean)
    assert report.given_away == pytest.approx(gap) and gap > 0.1
    assert ws.bench(game, best, given_away=True).given_away == 0


def test_a_move_that_risks_the_game_gives_away_more():
    position = ws.Game(ILLS, guesses=["fhmb"], max_guesses=2).start()
    assert position.given_away("fhmb") == 0 and position.given_away("bill") == pytest.approx(5.5)


def test_a_sample_is_seeded_and_asks_only_about_its_games():
    game, asked = ws.Game(FIVES), []
    report = ws.bench(game, lambda at: asked.append(at) or at.candidates[0], games=20, seed=1)
    assert report.games == 20 and len(asked) < report.total and report.standard_error > 0
    assert report.each == ws.bench(game, first_candidate, games=20, seed=1).each
    assert report.each != ws.bench(game, first_candidate, games=20, seed=2).each
    assert report.mean == fmean(one.length for one in report.each)


@pytest.mark.parametrize("nonsense", ["zzzz", "too long", None])
def test_an_illegal_guess_can_lose_its_games(nonsense):
    def player(position):
        return nonsense if len(position) == 2 else position.candidates[0]

    report = ws.bench(ws.Game(ILLS), player, forfeit=True)
    assert (report.lost, report.illegal, report.histogram) == (["hill", "mill"], 2, (1, 1))
    assert ws.bench(ws.Game(ILLS), player, forfeit=True, given_away=True).given_away == 5
    with pytest.raises(ws.WordsieveError):
        ws.bench(ws.Game(ILLS), player)


def test_each_secret_is_listed_the_hardest_first(write):
    game = "bench", "--words", write(ILLS), "--max-guesses", 3
    found = cli_json(*game, "--each", status=1)
    assert [one["secret"] for one in found["each"]] == ILLS[::-1] and found["lost"] == ["mill"]
    assert "lost MILL" in cli(*game).stdout and "each" not in cli_json(*game, status=1)
    for flag in "--each", "--forfeit", "--given-away":
        assert f"{flag} is for one board" in refusal(*game, "--boards", 2, flag)
