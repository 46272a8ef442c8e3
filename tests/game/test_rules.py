import copy
import pickle
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import feedback, refusal, rules, word_lists


@pytest.mark.parametrize(
    ("rule", "guess", "secret", "expected"),
    [
        ("counted", "NANNY", "INANE", "yybgb"),
        ("counted", "ERROR", "ELDER", "gbbbg"),
        ("counted", "SEASE", "ESSAY", "yyyyb"),
        ("counted", "MARINE", "ASSESS", "bybbby"),
        ("counted", "SEÑOR", "SUEÑO", "gyyyb"),
        ("counted", "SEN\u0303OR", "SUEÑO", "gyyyb"),
        ("counted", "SEÑOR", "SUEN\u0303O", "gyyyb"),
        ("positional", "ABBEY", "ORBIT", "bygbb"),
        ("positional", "ABBEY", "CELEB", "byygb"),
        ("positional", "ABBEY", "SHARP", "ybbbb"),
    ],
)
def test_feedback(rule, guess, secret, expected):
    assert ws.Game([secret], feedback=rule).grade(guess, secret) == expected
    assert ws.Game(["z" * len(expected)], feedback=rule).grade(guess, secret) == expected


@given(word_lists(most=300, letters="añжßéz"), rules, st.data())
def test_filtering_and_splitting_follow_the_rule(words, rule, data):
    guess = data.draw(st.text("aañжßxq", min_size=len(words[0]), max_size=len(words[0])))
    start = ws.Game(words, feedback=rule).start()
    groups = start.split(guess)
    assert sorted(word for group in groups.values() for word in group.candidates) == words
    for colours, group in groups.items():
        assert {feedback(guess, word, rule) for word in group.candidates} == {colours}
        assert start.after(guess, colours).candidates == group.candidates


def test_a_grey_repeat_still_rules_out_its_place():
    assert ws.Game(["input", "unfit"]).start().after("LIMIT", "BYBBG").candidates == ("input",)


@pytest.mark.parametrize(
    ("guess", "colours", "following", "objection"),
    [
        ("cacti", "ggyyb", "caput", "contain 'c' 2 times"),
        ("cecum", "gbybb", "candy", "contain 'c' 2 times"),
        ("tarse", "bgbby", "eagle", None),
        ("tarse", "bgbby", "pagle", None),
        ("tarse", "bgbby", "tarse", None),
        ("tarse", "bgbby", "plage", "letter 2 must be 'a'"),
    ],
)
def test_hard_mode(guess, colours, following, objection):
    position = ws.Game([guess, following], hard=True).start().after(guess, colours)
    found = position.objection(following)
    assert found is None if objection is None else objection in found


@given(word_lists(), rules)
def test_hard_mode_never_forbids_a_candidate(words, rule):
    for group in ws.Game(words, feedback=rule, hard=True).start().split(words[-1]).values():
        assert not any(map(group.objection, group.candidates))


def test_accents_are_letters_and_case_is_not():
    assert ws.Game(["kürzt", "kurzt", "KU\u0308RZT"]).secrets == ("kurzt", "kürzt")
    assert ws.Game(["Straße"]).length == 6
    assert ws.play(ws.Game(["kızıl", "insan"]), "KIZIL").candidates == ("kızıl",)
    assert ws.play(ws.Game(["kızıl", "insan"]), "İNSAN").candidates == ("insan",)


@pytest.mark.parametrize(
    ("secrets", "options", "cause"),
    [
        ([], {}, "empty"),
        ("crane", {}, "list of words"),
        (["a"], {}, "2 to 12"),
        (["a" * 13], {}, "2 to 12"),
        (["ab", ""], {}, "2 to 12"),
        (["ab", "abc"], {}, "3 letters"),
        (["ab"], {"guesses": ["abc"]}, "3 letters"),
        (["a1"], {}, "letters only"),
        (["a\ud800"], {}, "letters only"),
        ([chr(0x4E00 + n) * 2 for n in range(256)], {}, "limit is 255"),
        (["ab"], {"guesses": "any"}, "positional"),
        (["ab"], {"feedback": "mastermind"}, "counted, positional"),
        (["ab"], {"threads": 0}, "threads"),
        (["ab"], {"max_guesses": 2**70}, "max_guesses"),
    ],
)
def test_bad_games_are_refused(secrets, options, cause):
    with pytest.raises(ws.WordsieveError, match=cause):
        ws.Game(secrets, **options)


def test_the_limits_themselves_are_playable():
    letters = [chr(0x4E00 + n) for n in range(255)]
    game = ws.Game([letter + letters[0] * 11 for letter in letters], hard=True)
    assert ws.bench(game).failures == 0


@given(st.text(st.characters(), max_size=4), st.text(st.characters(), max_size=4))
def test_any_text_is_played_or_refused(guess, colours):
    try:
        position = ws.Game(["ab", "ba", "bb"], hard=True).start().after(guess, colours)
    except ws.WordsieveError:
        assert not (len(guess) == 2 and guess.isascii() and guess.isalpha() and colours == "gy")
    else:
        ((word, shown),) = position.history
        assert position.candidates == tuple(
            w for w in ["ab", "ba", "bb"] if feedback(word, w) == shown
        )


def test_a_game_survives_pickling():
    game = ws.Game(["ab", "ba"], guesses=["cc"], feedback="positional", hard=True, max_guesses=3)
    assert pickle.loads(pickle.dumps(game)) == game != game.replace(hard=False)


def test_games_with_one_fingerprint_differ_if_their_answers_do():
    game = ws.Game(["ab", "ba"])
    other = game.replace(answers=["ab"])
    assert other.fingerprint == game.fingerprint
    assert other != game and other.start() != game.start()
    assert len({other, other.replace(name="renamed"), pickle.loads(pickle.dumps(other))}) == 1


def test_beliefs_are_a_value():
    game = ws.Game(["ab", "ba"], weights={"BA": 0.5, "ab": 1.5}, answers=["AB"])
    beliefs = game.beliefs
    assert (beliefs.weights, beliefs.units) == ({"ab": 1.5, "ba": 0.5}, (3, 1))
    assert beliefs.answers == {"ab"}
    assert len({beliefs, game.replace(hard=True).beliefs}) == 1
    with pytest.raises(AttributeError):
        beliefs.answers = frozenset()


def test_excluded_secrets_stay_listed_under_free_guesses():
    game = ws.Game(["bill", "fill", "pill"], exclude=["pill"], guesses="any", feedback="positional")
    for same in pickle.loads(pickle.dumps(game)), game.replace():
        assert same == game and "pill" in same.listed
    fewer = game.replace(exclude=["fill"])
    assert (fewer.secrets, fewer.listed) == (("bill",), game.listed)
    assert game.replace(secrets=["hill"]).listed == {"hill", "pill"}
    assert game.replace(secrets=["PILL"]).secrets == ("pill",)
    assert game.replace(secrets=["ab"]).listed == {"ab"}


def test_a_deep_copy_of_a_game_or_position_is_itself():
    position = ws.Game(["ab", "ba"]).start()
    assert copy.deepcopy(position) is position and copy.deepcopy(position.game) is position.game


def test_positions_are_values():
    game = ws.Game(["ab", "ba", "bb"], hard=True)
    position, twin = game.start().after("AB", "BG"), game.replace().start().split("ab")["bg"]
    thawed = pickle.loads(pickle.dumps(position))
    assert len({position, twin, thawed}) == 1 and thawed.objection("ba")
    assert game.start() != position != game.replace(hard=False).replay(position.history)
    assert (len(game.start()), len(position), position.won) == (3, 1, False)
    assert position.after("bb", "gg").won and position.after("bb", "yy")


def test_a_played_game_has_what_its_json_has():
    end = pickle.loads(pickle.dumps(ws.play(ws.Game(["ab", "ba"]), "BA")))
    assert (end.secret, end.won, end.guesses, end.feedback) == (
        "ba",
        True,
        ("ab", "ba"),
        ("yy", "gg"),
    )
    assert end == end.game.replay(end.history)


def test_answers_are_spelled_as_secrets_are():
    assert ws.Game(["bill", "fill"], answers=["BILL", "other"]).answers == {"bill"}
    for answers in ["hill"], "bill":
        with pytest.raises(ws.WordsieveError, match="answers"):
            ws.Game(["bill", "fill"], answers=answers)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bench --max-guesses 301", "--max-guesses must be from 1 to 300"),
        ("review --game english5 games.md", "looks like the name of a file"),
        ("bench --game english5 --opener crane,sloth", "more than one word"),
        ("play --game english5 cr4ne", "'4' is no tile"),
    ],
)
def test_a_refusal_gives_the_true_cause(arguments, cause):
    message = refusal(*arguments.split())
    assert cause in message and "--symbols" not in message


def test_a_read_only_file_is_not_replaced(write):
    Path(kept := write("mine", "tree")).chmod(0o444)
    assert "read-only" in refusal("solve", "--words", write(["ab"]), "-o", kept)
    assert Path(kept).read_text() == "mine"
