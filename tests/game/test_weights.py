"""Weights and excluded words, from the file to every command. Rust holds them to brute force."""

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, cli, cli_json, refusal, word_lists

WORDS = ["batch", "natch", "watch"]
MANY = FIVES[::20]
ZIPF = {word: 1000 // rank for rank, word in enumerate(MANY, 1)}


@pytest.mark.parametrize(
    "text",
    [
        "word,count\nwatch,6\nbatch,3\nnatch,1\n",
        "watch 600000000000\nbatch 300000000000\nnatch 100000000000\n",
        "WATCH;0,6\r\nBatch;0,3\r\nnatch;0,1\r\n",
        "watch 0,6\nbatch 0,3\nnatch 0,1\n",
        'watch,"0,6"\nbatch,"0,3"\nnatch,"0,1"\n',
        "watch\t6e-9\nbatch\t3e-9\nnatch\t1e-9\nother\t5\n",
        "watch;6.000.000\nbatch;3.000.000\nnatch;1.000.000\n",
        'watch,"1,800"\nbatch,900\nnatch,300\n',
        "watch;6 000,0\nbatch;3 000,0\nnatch;1 000,0\n",
        "watch;6'000\nbatch;3\u2019000\nnatch;1\u202f000\n",
        "watch,\uff11\uff0e\uff12\nbatch,0.6\nnatch,0.2\n",
        "rank,word,n\n1,watch,60%\n2,batch,30%\n3,natch,10%\n",
        "day,word,frequency\n7,watch,6\n2,batch,3\n9,natch,1\n",
        "  4 watch\n  2 watch\n  3 batch\n  1 natch\n",
        '{"watch": 0.6, "batch": 0.3, "natch": 0.1}',
    ],
)
def test_every_form_gives_the_same_weights(write, text):
    advice = cli_json("assist", "--words", write(WORDS), "--weights", write(text, "weights"))
    assert advice["likely"] == pytest.approx({"watch": 0.6, "batch": 0.3, "natch": 0.1})
    assert advice["suggestions"][0]["word"] == "watch"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("watch,6\nbatch,-3\nnatch,1\n", "line 2: '-3' is no weight"),
        ("watch,6\nbatch,3\nnatch,1\nlatch,2\nhatch,many\n", "line 5: 'many' is no weight"),
        ("watch,6\nbatch,3\nnatch,1\nlatch,2\nhatch,nan\n", "line 5: 'nan' is no weight"),
        *(
            (f"word,weight\nwatch,6\nbatch,{cell}\nnatch,1\n", f"line 3: '{cell}' is no weight")
            for cell in ["1/2", "\u22123", "(3)", "<5", "1:30"]
        ),
        ("watch,0\nbatch,0\nnatch,0\n", "zero for every secret"),
        ("other,1\nwords,2\n", "none of the secrets"),
        ("watch\nbatch\n", "no column of numbers"),
        ("watch,0,6\nbatch,0,3\nnatch,0,1\n", "more than one column of numbers"),
    ],
)
def test_bad_weights_are_refused(write, text, cause):
    assert cause in refusal("bench", "--words", write(WORDS), "--weights", write(text, "weights"))


@pytest.mark.parametrize("weight", [-1, float("nan"), float("inf"), "3", None])
def test_and_in_python(weight):
    with pytest.raises(ws.WordsieveError, match="weights"):
        ws.Game(WORDS, weights={"watch": 1, "batch": weight})


def test_weights_may_begin_far_down_their_column(write):
    blank = [f"{word},noun," for word in FIVES[:300]]
    path = write(["word,kind,count", *blank, "watch,noun,30", "match,noun,10"])
    words = write(["watch", "match"], "secrets")
    assert cli_json("assist", "--words", words, "--weights", path)["likely"]["watch"] == 0.75


def test_counts_are_never_dropped_or_made_up_in_silence(write):
    counts = write("word,count\nwatch,9000000\nbatch,50000\nnatch,40\n", "counts")
    assert "--weights" in cli("assist", "--json", "--words", counts).stderr
    assert "--weights" not in cli("assist", "--json", "--words", counts, "--weights", counts).stderr
    with pytest.warns(UserWarning, match=r"lacks 1 secret \(natch\)"):
        assert ws.Game(WORDS, weights={"watch": 5, "batch": 2}).weights["natch"] == 2


@given(word_lists(), st.data())
def test_a_proof_is_no_worse_by_weight_than_any_other_tree(words, data):
    amounts = st.sampled_from([0, 0.5, 1, 3, 10**12])
    weights = {word: data.draw(amounts) for word in words} | {words[0]: 1}
    game = ws.Game(words, weights=weights)
    tree = ws.solve(game, exact=True)
    assert (
        ws.verify(game, tree).weighted_mean
        == tree.weighted_mean
        == ws.bench(game, tree).weighted_mean
    )
    for other in ws.solve(ws.Game(words), exact=True), ws.solve(game), "cost", "entropy":
        assert tree.weighted_mean <= ws.bench(game, other).weighted_mean + 1e-9
    assert ws.openers(game, exact=True, top=2)[0].weighted_mean == pytest.approx(tree.weighted_mean)


def test_equal_weights_change_nothing_and_others_change_the_game():
    plain, equal = ws.Game(MANY), ws.Game(MANY, weights=dict.fromkeys(MANY, 0.3))
    tree = ws.solve(equal, exact=True)
    assert tree.paths == ws.solve(plain, exact=True).paths
    assert tree.weighted_mean == pytest.approx(tree.mean)
    weighted = ws.Game(MANY, weights=ZIPF)
    assert plain == equal != weighted == pickle.loads(pickle.dumps(weighted))


def test_every_command_honours_weights(write, tmp_path):
    plain = "--words", write(MANY)
    game = *plain, "--weights", write(json.dumps(ZIPF), "weights")
    for command, *rest in [["bench"], ["solve", "--exact", "-o", tmp_path / "tree"]]:
        assert "weighted_mean" not in cli_json(command, *plain)
        report = cli_json(command, *game, *rest)
        assert report["weighted_mean"] < report["mean"] - 0.2
    assert cli_json("verify", *game, tmp_path / "tree")["weighted_mean"] == report["weighted_mean"]
    for _ in range(2):
        best = cli_json("openers", *game, "--exact", "--top", 2, "--results", tmp_path / "r")[
            "openers"
        ][0]
        assert (best["word"], best["total"]) == (report["opener"], report["total"])
    cli("explore", *game, tmp_path / "tree", "-o", tmp_path / "page")
    assert f'"weightedMean":{report["weighted_mean"]}' in (tmp_path / "page").read_text()
    assert "--weights" in refusal("solve", *game, "--objective", "worst")


def test_excluded_words_are_guesses_but_no_secrets(write):
    arguments = "--game", "english5", "--exclude", write(["SHACK", "shady"])
    advice = cli_json("assist", *arguments, "tares=bybby", "shuln=ggbbb", "--try", "shack")
    assert advice["candidates"] == ["shaky"] and not advice["tried"][0]["can_win"]
    assert "leaves no secret" in refusal(
        "bench", "--words", write(WORDS), "--exclude", write(WORDS)
    )
