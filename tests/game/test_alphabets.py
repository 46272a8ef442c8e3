"""What counts as a letter, for the engine, the verifier and typed input alike."""

import pickle
import unicodedata

import pytest
from hypothesis import given

import wordsieve as ws
from support import cli, cli_json, feedback, refusal, rules, word_lists
from wordsieve.coach.session import Session

PORTUGUESE = ["avião", "irmão", "limão", "navio", "pavio"]
JAMO = [unicodedata.normalize("NFD", word) for word in ["가방", "가족", "사람"]]


@pytest.mark.parametrize(
    ("guess", "secret", "options", "expected"),
    [
        ("ΣΟΦΙΑ", "ΚΗΠΟΣ", {}, "yybbb"),
        ("ילדים", "מכתבי", {}, "ybbby"),
        ("limao", "irmão", {}, "bygbg"),
        ("limao", "irmão", {"fold_accents": True}, "byggg"),
        ("lodka", "łódka", {"fold_accents": True}, "ggggg"),
        ("senor", "señór", {"fold_accents": True, "keep_letters": "Ñ"}, "ggbgg"),
        ("가족", JAMO[0], {"symbols": True, "guesses": JAMO}, "ggbbb"),
        ("2+2=4", "1+2=3", {"symbols": True}, "bgggb"),
    ],
)
def test_grading(guess, secret, options, expected):
    game = ws.Game([secret], **options)
    assert game.grade(guess, secret) == expected
    assert (
        pickle.loads(pickle.dumps(game)).start().after(guess, expected).candidates == game.secrets
    )


@given(word_lists(letters="σςaáכךbø"), rules)
def test_a_game_is_that_of_its_folded_words(words, rule):
    plain = {word: word.translate(str.maketrans("ςáךø", "σaכo")) for word in words}
    game = ws.Game(words, feedback=rule, hard=True, fold_accents=True)
    assert sorted(map(plain.get, game.secrets)) == sorted(set(plain.values()))
    assert all(game.grade(words[0], w) == feedback(plain[words[0]], plain[w], rule) for w in words)
    tree = ws.solve(game, exact=True)
    assert set(tree.paths) == set(game.secrets) and ws.verify(game, tree).problems == []
    assert (
        tree.total == ws.solve(ws.Game(plain.values(), feedback=rule, hard=True), exact=True).total
    )


def test_folding_is_part_of_a_fingerprint_only_where_it_matters():
    assert ws.Game(["ab"], fold_accents=True) == ws.Game(["ab"])
    assert ws.Game(PORTUGUESE, fold_accents=True) != ws.Game(PORTUGUESE)


def test_typed_and_stored_words_need_no_accents(write, tmp_path):
    game = "--words", write(PORTUGUESE), "--fold-accents"
    assert cli_json("assist", *game, "limao=byggg")["candidates"] == ["irmão"]
    cli("solve", *game, "-o", tmp_path / "tree")
    bare = write((tmp_path / "tree").read_text().replace("ã", "a"), "bare")
    assert cli_json("verify", *game, bare)["problems"] == []


def test_jamo_are_not_joined_in_silence(write):
    assert "--symbols" in cli("bench", "--words", write(JAMO)).stderr


@pytest.mark.parametrize(
    "text", ["10007\n10009\n10037\n", "[10007, 10009, 10037]", "word,n\n10007,1\n10009,2\n10037,3"]
)
@pytest.mark.filterwarnings("ignore:.*header")
def test_lists_of_symbols(write, text):
    assert ws.read_words(write(text), symbols=True) == ["10007", "10009", "10037"]


@pytest.mark.parametrize("flag", ["--symbols", "--fold-accents", "--keep-letters=ñ"])
def test_letter_options_are_never_ignored(write, flag):
    assert flag.partition("=")[0] in refusal("bench", flag)
    assert "--fold-accents" in refusal("bench", "--words", write(["ab"]), "--keep-letters", "ñ")


def test_the_generated_games():
    primes, equations = (ws.Game.named(name).secrets for name in ("primel", "nerdle"))
    assert (len(primes), primes[0], primes[-1], len(equations)) == (8363, "10007", "99991", 17_723)
    for left, right in (equation.split("=") for equation in equations):
        assert eval(left) == pytest.approx(int(right))


@pytest.mark.parametrize(
    "typed", [["12+35=47=bybbbgbb"], ["12+35=47 01000200"], ["12+35=47", "⬛🟪⬛⬛⬛🟩⬛⬛"]]
)
def test_an_equation_is_typed_with_its_feedback(typed):
    session = Session(ws.Game.named("nerdle"))
    for line in typed:
        session.enter(line)
    assert session.position.history == (("12+35=47", "bybbbgbb"),)


@pytest.mark.parametrize("typed", [["10007=10211"], ["10007 10211"], ["10007", "10211"]])
def test_feedback_that_is_a_prime_too(typed):
    session = Session(ws.Game.named("primel"))
    for line in typed:
        session.enter(line)
    assert session.position.history == (("10007", "ybgyy"),)


def test_every_command_plays_equations(write, tmp_path):
    words = ws.Game.named("nerdle").secrets[::300]
    game, tree = ("--words", write(words), "--symbols"), tmp_path / "tree"
    total = cli_json("solve", *game, "--exact", "-o", tree)["total"]
    assert cli_json("verify", *game, tree)["total"] == total
    assert cli_json("bench", *game, "--strategy", tree)["total"] == total
    assert cli_json("openers", *game, "--exact", "--top", 1)["openers"][0]["total"] == total
    assert cli_json("play", *game, words[5])["won"] and cli_json("review", *game, *words[:2])["won"]
    turns = [f"{word}={feedback(word, words[9])}" for word in words[:2]]
    assert words[9] in cli_json("assist", *game, *turns)["candidates"]
    assert cli("explore", tree, "-o", tmp_path / "page.html").exit_code == 0
