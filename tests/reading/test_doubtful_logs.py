"""A log is read rightly, or else a notice says what is in doubt."""

import pytest

from support import cli, cli_json

SHARE = "Wordle 1,780 2/6\n🟩⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n"


@pytest.fixture
def review(write):
    """The JSON and the notices of a log, in a game of a few words."""
    words = write(["crane", "sloth", "moist", "could", "cloud", "great", "start"])

    def review(text, *flags):
        arguments = "review", "--words", words, "--max-guesses", 6, "--games", write(text, "log")
        return cli_json(*arguments, *flags), cli(*arguments, *flags).stderr

    return review


def played(history):
    return [[turn["guess"] for turn in game["turns"]] for game in history["games"]]


@pytest.mark.parametrize(("last", "is_named"), [("Final guess", False), ("Closer", True)])
def test_a_last_guess_with_no_number_is_read(review, last, is_named):
    names = ["Opener", "Guess 2", "Guess 3", last] if is_named else []
    flags = [f"--column={name}" for name in names]
    history, _ = review(f"Opener,Guess 2,Guess 3,{last},Answer\ncrane,sloth,,moist,moist\n", *flags)
    assert played(history) == [["crane", "sloth", "moist"]] and history["games"][0]["won"]


def test_a_column_of_words_is_never_left_out_in_silence(review):
    _, notices = review("Guess 1,Guess 2,Closer,Answer\ncrane,sloth,moist,moist\n")
    assert "left out the words in the column 3 'Closer'" in notices


@pytest.mark.parametrize("header", ["Lost", "Failed"])
def test_a_column_of_defeats_is_read(review, header):
    history, notices = review(f"Guesses,{header}\ncrane sloth,yes\ncrane moist,no\n")
    assert played(history) == [["crane", "moist"]] and "the game was lost" in notices


def test_a_second_table_may_have_another_order(review):
    first = "| Date | Guesses | Score |\n|-|-|-|\n| 2026-05-04 | crane moist | 2 |\n"
    second = "| Date | Score | Guesses |\n|-|-|-|\n| 2026-05-05 | 2 | could cloud |\n"
    history, _ = review(f"{first}\n{second}")
    assert played(history) == [["crane", "moist"], ["could", "cloud"]]


def test_a_streak_counts_days_and_a_copy_is_pointed_out(review):
    history, notices = review("2026-05-04 crane moist\n" * 2 + "2026-05-05 could cloud\n")
    assert history["streak"] == 2 and "line 2 is just like an earlier one" in notices


def test_several_players_are_pointed_out(review):
    _, notices = review("Player,Guesses\nA,crane moist\nB,could cloud\n")
    assert "2 players are counted together" in notices


@pytest.mark.parametrize("name", ["#Worldle #1565", "Wordle (ES) #1580"])
def test_the_result_of_another_game_is_not_counted(review, name):
    other = f"[04/05/2026, 08:05:02] A: {name} 2/6\n🟩🟩🟩🟨⬛\n🟩🟩🟩🟩🟩\n"
    history, notices = review(f"[04/05/2026, 08:01:02] A: {SHARE}{other}")
    assert len(history["wordless"]) == 1 and "another game" in notices


def test_a_remark_does_not_cost_a_win(review):
    history, notices = review(SHARE + "great start\n")
    assert [game["length"] for game in history["wordless"]] == [2] and "counts without" in notices
