import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import cli, refusal

GAME = {"secrets": ["bill", "fill", "hill", "hope"], "guesses": ["chef"]}
GOOD = ["bill", "bill,chef,fill", "bill,chef,hill", "bill,hope"]


def problems(write, lines, **rules):
    return [str(problem) for problem in ws.verify(ws.Game(**GAME, **rules), write(lines)).problems]


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(GOOD),
        "\r\n\r\n".join(reversed(GOOD)).upper() + "\r\n",
        "\r".join(GOOD).replace(",", ", "),
        "\n".join(GOOD).encode("utf-16"),
        ("# mine\n" + ",,\n".join(GOOD)).encode("utf-8-sig"),
    ],
)
def test_files_from_other_solvers_are_read(write, content):
    verdict = ws.verify(ws.Game(**GAME), write(content))
    assert (verdict.problems, verdict.histogram, verdict.total) == ([], (1, 1, 2), 9)


@pytest.mark.parametrize(
    ("lines", "rules", "first"),
    [
        ([*GOOD[:3], "", "bill,zzzz,hope"], {}, "line 5: illegal guess 'zzzz'"),
        ([*GOOD[:3], "bill,h0pe,hope"], {}, "line 4: illegal guess 'h0pe'"),
        ([*GOOD[:3], "bill,hop,hope"], {}, "line 4: illegal guess 'hop'"),
        (GOOD, {"hard": True}, "line 2: 'chef' breaks hard mode"),
        (GOOD, {"max_guesses": 2}, "line 2: it takes 3 guesses"),
        (GOOD[:3], {}, "1 secret missing: 'hope'"),
        ([*GOOD, "bill,hope"], {}, "line 5: the secret 'hope' is repeated from line 4"),
        ([*GOOD, "bill,chef"], {}, "line 5: it ends in 'chef'"),
        (["bill,bill", *GOOD[1:]], {}, "line 1: it goes on"),
        (
            [*GOOD[:2], "bill,hill", GOOD[3]],
            {},
            "line 3: it plays 'hill' where line 2 plays 'chef'",
        ),
        ([*GOOD[:3], "hope"], {}, "line 4: it plays 'hope' where line 1 plays 'bill'"),
    ],
)
def test_each_fault_is_named_with_its_line(write, lines, rules, first):
    assert problems(write, lines, **rules)[0].startswith(first)


def test_the_checker_never_calls_the_engine(write):
    game = ws.Game(**GAME, hard=True)
    game.engine = None
    assert ws.verify(game, write(GOOD)).failures == 2


@pytest.mark.parametrize(
    "content", ["ab\n" * 200_001, "ba," * 301 + "ab"], ids=["lines", "guesses"]
)
def test_a_file_past_the_limits_is_refused(write, content):
    assert "past the limit" in refusal("verify", write(content))


def test_exit_status(write):
    words = write(["ab", "ba"])
    assert cli("verify", "--words", words, write(["ab", "ab,ba"], "good")).exit_code == 0
    assert cli("verify", "--words", words, write(["ab", "ba"], "bad")).exit_code == 1
    assert "empty" in refusal("verify", "--words", words, write("\n", "empty"))


INDENTED = """bill BGGG1 chef BBBY2 fill GGGG3
                BYBB2 hill GGGG3
     GGGG1
     BBBB1 hope GGGG2
"""


def test_an_indented_tree_is_read_everywhere(write, tmp_path):
    game, path = ws.Game(**GAME), write(INDENTED)
    assert ws.verify(game, path).histogram == ws.bench(game, path).histogram == (1, 1, 2)
    assert cli("explore", path, "-o", tmp_path / "page.html").exit_code == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"guess": "crane", "map": {}}', "no form that wordsieve reads"),
        ('export default {"guess":"salet","map":{' + '"0":"bands",' * 400 + "}}", "no form"),
        ("<!doctype html>\n<p>salet</p>", "no form"),
        (INDENTED + "     BBBY1 hope\n", "line 5"),
        (INDENTED + "     GGGG7\n", "line 5"),
        ("bill BGGG1 chef BBBY2\n", "line 1"),
    ],
)
def test_other_forms_are_refused_with_those_that_are_read(write, tmp_path, content, cause):
    for command in [["verify"], ["explore", "-o", tmp_path / "page.html"]]:
        message = refusal(*command, write(content))
        assert cause in message and "salet,brond,aback" in message and "Selby" in message


def test_too_many_guesses_in_all_are_refused(write, monkeypatch):
    monkeypatch.setattr("wordsieve.tree.forms.MAX_GUESSES", 1000)
    assert "line 11, is past the limit" in refusal("verify", write(["ab," * 100] * 2000))


@given(
    st.lists(st.sampled_from("<[{#}]>/*-+~%=:\\`&gyb1éı"), min_size=2, max_size=6, unique=True),
    st.randoms(use_true_random=True),
    st.sampled_from([{}, {"guesses": "any", "feedback": "positional"}]),
)
def test_whatever_solve_writes_verify_reads(tmp_path, symbols, chance, rules):
    length = chance.randint(2, 4)
    words = {"".join(chance.choices(symbols, k=length)) for _ in range(chance.randint(1, 12))}
    game = ws.Game(words, symbols=True, **rules)
    tree = ws.solve(game)
    tree.save(tmp_path / "tree")
    verdict = ws.verify(game, tmp_path / "tree")
    assert (verdict.problems, verdict.histogram) == ([], tree.histogram)
