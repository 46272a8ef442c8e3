"""`solve --familiar` and `--likely`."""

import pytest

import wordsieve as ws
from support import FIVES, OFFENSIVE, cli, cli_json, refusal
from wordsieve.game import named

GAME = ws.Game(FIVES[::8], guesses=named.load("english5-guesses.txt")[::6], max_guesses=6)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("how", [{"effort": "low"}, {}, {"exact": True}])
def test_a_familiar_tree_has_only_well_known_words_and_candidates(hard, how):
    game = GAME.replace(hard=hard)
    tree = ws.solve(game, familiar=True, **how)
    assert ws.verify(game, tree).problems == []
    probes = {word for path in tree.paths.values() for word in path} - set(game.secrets)
    nearly_over = GAME.start().play(GAME.secrets[1], GAME.secrets[0])
    rated = ws.advise(nearly_over, tried=probes)
    assert probes and all(one.familiar for one in rated.tried) and not probes & OFFENSIVE
    if "exact" in how:
        best = ws.advise(game.start(), 1, familiar=True, exact=True).suggestions[0]
        assert tree.mean == pytest.approx(best.expected)


def test_familiar_results_are_kept_apart(tmp_path):
    game, path = ws.Game(FIVES[::30], guesses=GAME.guesses), tmp_path / "results"
    for familiar in False, True, False:
        options = {"exact": True, "familiar": familiar}
        assert ws.solve(game, results=path, **options).total == ws.solve(game, **options).total
    assert ws.openers(game, top=1, familiar=True, exact=True)[0].total >= ws.solve(game).total


def test_likely_leaves_the_other_secrets_as_guesses():
    game = ws.Game(FIVES[:300], answers=FIVES[:300:3])
    assert set(ws.solve(game, likely=True).paths) == game.answers
    assert game.likely().guesses == game.guesses


def test_what_they_cannot_go_with(write, tmp_path):
    assert "only English words" in refusal("solve", "--game", "primel", "--familiar")
    game = "solve", "--words", write(FIVES[:50])
    assert "cannot go with --familiar" in refusal(
        *game, "--exact", "--familiar", "--certificate", tmp_path / "proof"
    )
    assert "every secret" in cli(*game, "--likely").stderr


@pytest.mark.real
def test_a_sheet_for_adieu(tmp_path):
    game = "--game", "daily", "--likely"
    tree = cli_json("solve", *game, "--familiar", "--opener", "adieu", "-o", tmp_path / "tree")
    assert (tree["games"], tree["failures"]) == (3158, 0)
    assert cli_json("verify", *game, tmp_path / "tree")["total"] == tree["total"]
