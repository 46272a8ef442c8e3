import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, cli, cli_json, refusal, word_lists
from wordsieve.coach.session import Session, position_after

GAME = ws.Game.named("english5")
ENGLISH = "--game", "english5"


@pytest.mark.parametrize(
    "typed",
    [
        "crane=gybbb",
        "CRANE GYBBB",
        "crane = gY.-_",
        "crane:gyxXb",
        "crane 21000",
        "crane 2 1 0 0 0",
        "crane=🟩🟨⬛⬜⬛",
        "crane🟧🟦⬛\ufe0f⬜\ufe0f⬛",
        "crane=Wordle 1,010 4/6*\n\n🟩🟨⬛⬜⬛",
        "Wordle 1.010 X/6\n🟩 🟨 ⬛ ⬜ ⬛\ncrane",
        "crane :large_green_square::large_yellow_square::black_large_square::white_large_square:⬛",
        "Wordle 1'687 3/6\n🟩🟨⬛⬛⬛\nWordleBot\nSkill 99/99\nLuck 45/99\ncrane",
    ],
)
@pytest.mark.filterwarnings("ignore:that result has a star")
def test_feedback_in_every_notation(typed):
    assert position_after(GAME, typed).history == (("crane", "gybbb"),)


def test_digits_follow_the_rule():
    game = ws.Game(["crane"], feedback="positional")
    assert position_after(game, "crane=32111").history == (("crane", "gybbb"),)
    with pytest.raises(ws.WordsieveError, match="3, 2 and 1"):
        position_after(game, "crane=21000")


@pytest.mark.parametrize(
    "typo", ["crane gybb", "crane gybbq", "cran gybbb", "=", "cr4ne", "\x1b[A"]
)
def test_a_typing_mistake_changes_nothing(typo):
    session = Session(GAME)
    session.enter("slate bbbbb")
    with pytest.raises(ws.WordsieveError):
        session.enter(typo)
    assert session.position.history == (("slate", "bbbbb"),)


def test_half_turns_corrections_and_undo():
    session = Session(GAME)
    session.enter("bbbbb", suggested="slate")
    session.enter("round")
    session.enter("bgbbb", suggested="wrong")
    session.enter("slate bbbby")
    assert session.position.history == (("slate", "bbbby"), ("round", "bgbbb"))
    session.undo()
    assert session.position.history == (("slate", "bbbbb"), ("round", "bgbbb"))
    session.undo()
    assert session.position.history == (("slate", "bbbbb"),)


@pytest.mark.filterwarnings("ignore:that result has a star")
def test_a_pasted_grid_waits_for_its_words():
    session = Session(GAME)
    for line in ["Wordle 1,010 4/6*", "⬛⬛⬛⬛⬛", "⬛🟩⬛⬛⬛", "slate", "round"]:
        session.enter(line, suggested="wrong")
    assert session.position.history == (("slate", "bbbbb"), ("round", "bgbbb"))


@pytest.mark.parametrize("header", ["Wordle 1'687 3/6", "Wördl #12 (3 tries!)", "phew, at last"])
def test_rows_under_any_header_are_not_joined_to_our_suggestions(header):
    result = cli("assist", *ENGLISH, input=f"{header}\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\nfuzzy\ncrane\n")
    assert "F  U  Z  Z  Y" in result.stdout and "Solved in 2" in result.stdout


def test_a_conversation_survives_mistakes(write):
    typed = "undo\nhelp\ndrill gggg\ndrill bgggg\nlist\nundo\nnew\nfrill ggggg\n"
    result = cli("assist", "--words", write(["drill", "frill", "grill"]), input=typed)
    assert result.exit_code == 0
    assert "nothing to undo" in result.stderr and "4 tiles" in result.stderr
    assert "2 words left: frill, grill" in result.stdout and "Solved in 1 guess." in result.stdout


def test_a_family_is_separated_rather_than_tried():
    game = ws.Game(["drill", "frill", "grill", "krill", "prill"], guesses=GAME.guesses)
    best = ws.advise(game.start()).suggestions[0]
    assert not best.can_win
    assert best.expected < 3


def test_the_expectation_is_that_of_a_planned_tree():
    game = ws.Game(FIVES[::150], guesses=FIVES[::10])
    for one in ws.advise(game.start()).suggestions:
        tree = ws.solve(game, opener=one.word, exact=True)
        assert one.expected == pytest.approx(tree.mean)
        assert one.largest == max(len(p.candidates) for p in game.start().split(one.word).values())
        assert one.can_win == (one.word in game.secrets)


def test_the_last_guess_is_a_candidate_and_play_goes_on_past_the_limit():
    game = ws.Game(["bill", "fill", "hill", "mill"], guesses=["chef"], max_guesses=1)
    advice = ws.advise(game.start())
    assert not advice.safe and all(one.can_win for one in advice.suggestions)
    assert "chef" in [one.word for one in ws.advise(game.start().after("bill", "bggg")).suggestions]


@pytest.mark.parametrize("turns", [[], ["fuzzy=bbbbb"], ["crane=bybbb"]])
def test_early_advice_is_not_thinned_by_the_limit(turns):
    advice = cli_json("assist", *ENGLISH, *turns)
    expected = [one["expected"] for one in advice["suggestions"]]
    assert expected == sorted(expected) and len(expected) > 1


@given(
    word_lists(most=25), st.sampled_from([{}, {"hard": True}, {"strict": True}]), st.integers(1, 4)
)
def test_the_first_suggestion_forces_a_win_wherever_one_can_be(words, mode, limit):
    game = ws.Game(words[::2], guesses=words, max_guesses=limit, **mode)
    safe = {one.word for one in ws.openers(game, exact=True)}
    advice = ws.advise(game.start(), tried=words[:1])
    assert advice.safe == bool(safe) and advice.tried[0].safe == (words[0] in safe)
    assert all(one.word in safe if safe else 0 < one.win_chance < 1 for one in advice.suggestions)
    if advice.proven:
        assert advice.suggestions[0].expected == pytest.approx(ws.solve(game, exact=True).mean)


def test_where_no_win_is_sure_the_best_chance_comes_first():
    game = ws.Game(["bill", "fill", "hill", "mill", "pill"], guesses=["bump"], max_guesses=2)
    chances = [(one.word, one.win_chance) for one in ws.advise(game.start(), 2).suggestions]
    assert chances == [("bump", 0.8), ("bill", 0.4)]


def test_familiar_words(write):
    advice = cli_json("assist", *ENGLISH, "tares=bbbbb", "--top", 1)
    familiar = cli_json("assist", *ENGLISH, "tares=bbbbb", "--familiar")["suggestions"]
    assert advice["familiar"]["familiar"] and all(one["familiar"] for one in familiar)
    assert "--familiar" in refusal("assist", "--words", write(["сова", "роза"]), "--familiar")


def test_a_notebook_shows_tiles_and_a_histogram_with_text_as_text():
    game = ws.Game(["<b>", "<i>"], symbols=True)
    for result in game.start().after("<b>", "gbg"), ws.review(game, ["<b>", "<i>"]):
        assert 'title="green"' in result._repr_html_() and "<i>" not in result._repr_html_().lower()
    assert ws.solve(game)._repr_html_().count("<div") == 2


def test_hard_mode_binds_advice_and_player():
    advice = cli_json("assist", *ENGLISH, "--hard", "crane=bbgbg")
    assert [one["word"][2::2] for one in advice["suggestions"]] == ["ae"] * 5
    assert "hard mode" in refusal("assist", *ENGLISH, "--hard", "cacti=ggyyb", "caput=ggbby")


def test_an_unlisted_word_may_be_played():
    result = cli("assist", *ENGLISH, "aeiou=ybbbb")
    assert result.exit_code == 0 and "taken as played" in result.stderr


def test_a_mistyped_tile_is_offered():
    result = cli("assist", *ENGLISH, "RIGOR=YGGGG")
    assert result.exit_code == 2
    assert "No word fits" in result.stdout and "RIGOR=BGGGG would leave VIGOR" in result.stdout


def test_a_yellow_on_the_wrong_copy_of_a_letter_is_offered():
    advice = ws.advise(position_after(GAME, "salet bbyyy\ntitle byyyg"))
    assert advice.corrections[0][:2] == ("title", "yybyg")


def test_what_is_left_out_at_the_prompt_is_named():
    session = Session(GAME)
    session.enter("crane")
    with pytest.warns(UserWarning, match="CRANE got no colours"):
        session.enter("slate bbbbb")
    with pytest.warns(UserWarning, match="star|new game|says '2/6'") as notices:
        session.enter("Wordle 1 2/6*\n🟩🟩🟩🟩🟩 moist")
    assert len(notices) == 3 and session.game.hard
    session.undo()
    assert session.position.history == (("slate", "bbbbb"),) and not session.game.hard


@pytest.mark.real
def test_a_secret_off_the_answer_list_widens_the_search():
    arguments = "assist", "--game", "wordle", "SLATE=BBBYG", "CHIRP=BBBGB"
    advice = cli_json(*arguments)
    assert advice["widened"] and advice["candidates"] == ["metre", "outre"]
    assert [one["word"] for one in advice["suggestions"][:2]] == ["metre", "outre"]
    assert "widened" in cli(*arguments).stdout
