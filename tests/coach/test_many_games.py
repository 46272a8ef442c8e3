"""`review --games`."""

import csv
import random
import warnings

import pytest

import wordsieve as ws
from support import FIVES, cli, cli_json, feedback, refusal

GAME = ws.Game(FIVES[::6], guesses=["crane", "sloth", "fuzzy"], max_guesses=6, name="words")
SECRET = GAME.secrets[100]
MISSES = [*GAME.secrets[:6]]


def review(write, lines, **options):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ws.review(GAME, games=write(lines), **options)


def squares(guesses, secret=SECRET):
    rows = (feedback(guess, secret) for guess in guesses)
    return [row.translate(str.maketrans("gyb", "🟩🟨⬛")) for row in rows]


def played(count):
    chance = random.Random(0)
    for _ in range(count):
        secret = chance.choice(GAME.secrets)
        position = GAME.start().play(chance.choice(["crane", "fuzzy"]), secret)
        while not (position.won or position.lost):
            position = position.play(chance.choice(position.candidates), secret)
        yield [guess for guess, _ in position.history], secret


def test_each_game_is_as_one_review_and_the_figures_add_up(write):
    games = list(played(30))
    history = review(write, [f"{' '.join(guesses)} ({secret})" for guesses, secret in games])
    alone = [ws.review(GAME.replace(), guesses, secret=secret) for guesses, secret in games]
    assert [one._replace(line=None) for one in history.games] == alone
    assert history.all.skill == pytest.approx(sum(one.skill for one in alone) / 30)
    assert [run.games for run in history.trend] == [3] * 10
    crane, fuzzy = sorted(history.openers, key=lambda run: run.name)
    assert crane.games + fuzzy.games == 30 and crane.opener_cost < fuzzy.opener_cost
    costs = [habit.cost for habit in history.habits]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(sum(one.cost for one in alone) / 30, abs=0.02)


WON = ["crane", "sloth", SECRET]


@pytest.mark.parametrize(
    ("lines", "date", "guesses"),
    [
        ([" ".join(WON).upper()], None, WON),
        (["# my games", "", f"2026-05-01,{','.join(WON)},,,"], "2026-05-01", WON),
        ([f'"2026/5/1";"crane";"sloth";"{SECRET}"'], "2026-05-01", WON),
        ([" ".join(f"{word}={feedback(word, SECRET)}" for word in WON)], None, WON),
        ([f"crane sloth ({SECRET})"], None, WON[:2]),
        ([f"crane sloth [{SECRET}] # unlucky"], None, WON[:2]),
        ([f"{SECRET} ({SECRET})"], None, [SECRET]),
        ([f"22.05.2026 {SECRET}*"], "2026-05-22", [SECRET]),
        ([f"05/13/2026,{','.join(WON)},,{SECRET}"], "2026-05-13", WON),
        (["[04/05/2026, 08:15] Me: Wordle 0 3/6", *squares(WON), *WON], "2021-06-19", WON),
        ([" ".join([*MISSES, SECRET])], None, MISSES),
        (["Wordle 1,000 3/6", "", *squares(WON), " ".join(WON)], "2024-03-15", WON),
        (["Wordle 0 3/6", *squares(WON), "", *WON], "2021-06-19", WON),
        ([f"{row} ||{word}||" for row, word in zip(squares(WON), WON, strict=True)], None, WON),
        (["Wordle 1 X/6", *squares(MISSES), " ".join(MISSES), f"({SECRET})"], "2021-06-20", MISSES),
    ],
)
def test_the_forms_of_a_game(write, lines, date, guesses):
    history = review(write, [*lines, "fuzzy " + GAME.secrets[5], *lines])
    assert history.skipped == [] and len(history.games) == 3
    for game in history.games[::2]:
        assert (game.date, game.secret) == (date, SECRET)
        assert [turn.guess for turn in game.turns] == guesses


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["crane slot"], "'slot' has 4 letters"),
        (["01/02/2026 crane"], "could be either of two days"),
        (["2026-02-30 crane"], "is no day"),
        (["March"], "a word alone"),
        (["2026-01-01"], "on the same line"),
        ([f"crane {SECRET} 2/6"], "needs its squares"),
        ([f"{SECRET} crane {SECRET}"], "the game was won with"),
        ([f"{FIVES[0]} fuzzy {FIVES[6]} *"], "breaks hard mode"),
        (["crane=bbbbb sloth=bbbbb"], "add its answer in brackets"),
    ],
)
def test_a_bad_line_is_named_and_skipped(write, lines, cause):
    good = f"2026-01-01 crane {SECRET}"
    history = review(write, [good, *lines, good])
    assert [one.line for one in history.games] == [1, len(lines) + 2]
    [(line, found)] = history.skipped
    assert line == 2 and cause in found


def test_a_win_whose_words_do_not_fit_counts_without_them(write):
    lines = ["Wordle 5 3/6", *squares(WON), f"sloth crane {SECRET}"]
    with pytest.warns(UserWarning, match="line"):
        history = ws.review(GAME, games=write(lines))
    assert history.games == history.skipped == []
    assert [(one.line, one.won, one.length) for one in history.wordless] == [(1, True, 3)]


def test_giving_up_counts_as_a_loss_at_the_limit(write):
    assert review(write, [f"crane ({SECRET})", " ".join([*MISSES, SECRET])]).all.mean == 7


SHARES = [
    *["Wordle 1 X/6", *squares(MISSES), ""],
    *["Wordle 2 3/6", *squares(WON), ""],
    *["Wordle 3 2/6", *squares(WON[1:]), ""],
]


def test_shares_with_no_words_count_but_have_no_skill(write):
    history = review(write, [*SHARES, f"2021-06-23 crane {SECRET}"])
    ends = [(one.date, one.won, one.length) for one in history.wordless]
    assert ends == [("2021-06-20", False, 6), ("2021-06-21", True, 3), ("2021-06-22", True, 2)]
    assert (history.all.games, history.all.judged, history.all.mean) == (4, 1, 3.5)
    assert history.all.skill == history.games[0].skill
    assert (history.histogram, history.streak) == ([0, 2, 1, 0, 0, 0], 3)


@pytest.mark.parametrize("more", [[], [f"2021-06-23 crane {SECRET}"]])
def test_every_output_has_the_shares_with_no_words(write, more):
    path = write([*SHARES, *more], "games")
    command = "review", "--words", write(sorted(GAME.listed)), "--max-guesses", 6, "--games", path
    shown = " ".join(cli(*command).stdout.split())
    assert "no skill or luck" in shown and f"streak is {2 + len(more)}," in shown
    assert [one["length"] for one in cli_json(*command)["wordless"]] == [6, 3, 2]
    rows = list(csv.DictReader(cli(*command, "--csv").stdout.splitlines()))
    assert [(row["length"], row["skill"]) for row in rows[:3]] == [("6", ""), ("3", ""), ("2", "")]


def test_a_share_in_place_of_the_guesses_is_explained():
    assert "--games" in refusal("review", "--game", "english5", "\n".join(SHARES[8:12]))


def test_many_bad_lines_get_one_message(write):
    bad = [f"crane oops{number}" for number in range(50)]
    with pytest.warns(UserWarning, match="50 lines were skipped .* and 47 more") as notices:
        assert len(ws.review(GAME, games=write([f"crane {SECRET}", *bad])).skipped) == 50
    assert len(notices) == 1
    with pytest.raises(ws.WordsieveError, match=r"no game \(line 1: .* and 47 more"):
        ws.review(GAME, games=write(bad))


def test_the_command(write, tmp_path):
    lines = [
        f"2026-01-{30 - at:02} {' '.join(one[0])} ({one[1]})" for at, one in enumerate(played(14))
    ]
    path = write([*lines, "oops"], "games")
    game = "review", "--words", write(sorted(GAME.listed)), "--games", path
    shown = cli(*game, "-o", tmp_path / "page.html")
    assert "line 15, was skipped" in shown.stderr and "habits that cost most" in shown.stdout
    assert "atAGlance" in (tmp_path / "page.html").read_text()
    found = cli_json(*game)
    assert (len(found["games"]), found["trend"][0]["name"]) == (14, "2026-01-17")
    assert "would replace the input" in refusal(*game, "-o", path)
    assert "leave out the guesses" in refusal(*game, "crane")
    assert "-o goes with --games" in refusal(*game[:3], "-o", tmp_path / "x", "crane")
    assert "no game" in refusal(*game[:4], write(["oops"], "bad"))


@pytest.mark.real
def test_each_game_knows_only_its_own_past(write):
    past = write(["2026-01-01,moist", "2026-01-02,crane"], "past")
    games = write(["2026-01-01 tarse moist", "2026-01-03 tarse moist"])
    found = cli_json("review", "--past", past, "--games", games)["games"]
    alone = cli_json("review", "--past", past, "--date", "2026-01-01", "tarse", "moist")
    assert found[0]["turns"] == alone["turns"] != found[1]["turns"]
