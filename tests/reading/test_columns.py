"""`--column`, and that words, weights and exclusions are read through the same records."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, cli, cli_json, refusal
from test_word_lists import FORMS, read

TABLE = "english,spanish,uses,score\ncigar,perro,1,30\nrebut,gatos,7,10\nsissy,luces,2,60\n"
LISTS = {"answers": ["cigar", "rebut"], "allowed": ["aahed", "zonal"]}


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        (TABLE, "Spanish", "gatos luces perro"),
        (TABLE, 1, "cigar rebut sissy"),
        ("cigar\tperro\nrebut\tgatos\n", 2, "gatos perro"),
        ("uno,dos\ncat,dog\nbee,ant\n", "dos", "ant dog"),
        (json.dumps(LISTS), "allowed", "aahed zonal"),
        (json.dumps(LISTS), 1, "cigar rebut"),
        (json.dumps({"en": LISTS, "more": ["other"]}), "en.answers", "cigar rebut"),
        ("var La=['cigar'],Ta=['aahed'],x=[...La,'zonal']", "Ta", "aahed"),
        ('[{"a": "cigar", "b": "perro"}, {"b": "gatos", "a": "rebut"}]', "b", "gatos perro"),
        ('{"cigar": ["a smoke"], "rebut": ["to deny"]}', "key", "cigar rebut"),
    ],
)
def test_a_column_array_or_key_can_be_named(write, text, column, words):
    assert read(write(text), column=column)[0] == words.split()


@pytest.mark.parametrize("text", [TABLE, json.dumps(LISTS)])
def test_an_ambiguous_or_unknown_column_names_the_option(write, text):
    assert "--column" in refusal("bench", "--words", write(text))
    assert "--column" in refusal("bench", "--words", write(text), "--column", "other")
    assert "--column" in refusal("bench", "--words", write(FIVES), "--column", 2)
    assert "--column goes with" in refusal("bench", "--column", 1)


def test_each_list_takes_its_own_column(write):
    lists, table = write(json.dumps(LISTS), "lists"), write(TABLE, "table")
    both = "--words", lists, "--guesses", lists, "--column", "answers", "--column", "allowed"
    assert cli_json("bench", *both, "--opener", "zonal")["games"] == 2
    weighted = "assist", "--words", table, "--weights", table, "--column", "english"
    assert "--column" in refusal(*weighted)
    assert cli_json(*weighted, "--column", "score")["likely"]["sissy"] == pytest.approx(0.6)
    excluded = "--game", "english5", "--exclude", table, "--column", "english"
    assert cli_json("bench", *excluded)["games"] == len({*FIVES} - {"cigar", "rebut", "sissy"})


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_words_excludes_too(write, form):
    arguments = "--words", write(FIVES[:20]), "--exclude", write(FORMS[form](FIVES[:9]), "used")
    assert cli_json("assist", *arguments)["candidates"] == FIVES[9:20]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([{"word": w, "count": n} for w, n in [("ab", 1), ("ac", 3), ("ad", 6)]]),
        json.dumps(
            {w: {"id": 7, "freq": n} for w, n in [("ab", 1.125), ("ac", 3.375), ("ad", 6.75)]}
        ),
        "const f: Record<string, number> = {\n ab: 1,\n ac: 3,\n ad: 6,\n}",
        '"ab": 10,\n"ac": 30,\n"ad": 60,\n',
        "1. ad 60\n2. ac 30\n3. ab 10\n",
        "ab 0,1\nac 0,3\nad 0,6\n",
        "ab;1.000\nac;3.000\nad;6.000\n",
        "id,word,rank,n\n9,ab,3,10\n4,ac,2,30\n7,ad,1,60\n",
    ],
)
def test_every_form_of_weights_is_a_list_too(write, text):
    advice = cli_json("assist", "--words", write(text), "--weights", write(text))
    assert advice["likely"] == pytest.approx({"ab": 0.1, "ac": 0.3, "ad": 0.6})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("word;count\nwatch;12.800\ncatch;1.520\nbatch;340\n", "'12.800' may group thousands"),
        ("word,rank\nwatch,1\ncatch,2\nbatch,3\n", "looks like a rank"),
        ("id,word\n7,watch\n2,catch\n9,batch\n", "looks like a rank"),
        ("1. watch\n2. catch\n3. batch\n", "no column of numbers"),
        ("word,count\nwatch,about 5\ncatch,3\nbatch,9\nmatch,1\n", "'about 5' is no weight"),
        ("watch 1k\ncatch 900\n", "'1k' is no weight"),
        ("watch,1e300\ncatch,1\n", "too large"),
    ],
)
def test_numbers_that_may_be_no_weights_are_refused(write, text, cause):
    assert cause in refusal("assist", "--words", write(text), "--weights", write(text))


def test_unnamed_numbers_in_a_run_get_a_notice(write):
    path = write("hill,1\nfill,2\nbill,3\n")
    assert "looks like a rank" in cli("bench", "--words", path, "--weights", path).stderr


@pytest.mark.parametrize(
    ("row", "notice"), [("<b>hill</b>,5", "not made of letters"), ("Total,14", "not a sum")]
)
def test_a_doubtful_row_of_weights_gets_a_notice(write, row, notice):
    weights = write(["word,count", "fill,4", "bill,9", "mill,1", row], "weights")
    words = write(["fill", "bill", "mill"])
    assert notice in cli("bench", "--words", words, "--weights", weights).stderr


def test_total_is_an_ordinary_word_where_it_can_be_no_sum(write):
    for lines in ["about,900", "total,50", "cigar,4"], ["about,900", "cigar,40", "total,5"]:
        assert "sum" not in read(write(lines))[1]


def test_a_dictionary_is_known_however_late_its_first_flag(write):
    lines = ["9", *map(str.title, FIVES[:300]), *(f"{word}/S" for word in FIVES[300:700])]
    words, notice = read(write(lines))
    assert words == FIVES[:700] and "Hunspell" in notice


PIECES = [
    *"\n\n\n \t,;:=|/#\"'`[]{}()",
    ": true,",
    "1",
    "const words = ",
    "word",
    "// ",
    "/*",
    "*/",
]


@given(st.randoms(use_true_random=True), st.integers(4, 60))
def test_most_words_are_never_left_out_in_silence(write, chance, count):
    words = chance.sample(FIVES, count)
    for _ in range(10):
        head, before, after, tail = ("".join(chance.choices(PIECES, k=k)) for k in (3, 1, 2, 2))
        made_up = head + "".join(f"{before}{word}{after}\n" for word in words) + tail
        known = head + "\n" + FORMS[chance.choice(list(FORMS))](words) + tail
        for text in made_up, known:
            try:
                found, notice = read(write(text))
            except ws.WordsieveError:
                continue
            present = set(re.findall(rf"\b[a-z]{{{len(found[0])}}}\b", text.lower()))
            assert 2 * len(present - set(found)) <= len(present) or "left out" in notice


@pytest.mark.parametrize(
    "words",
    [
        "BJÖRK BLÅSA DRÖJA FJÄLL GRÄVA HJÄLP KLÄDD MJÖLK SKOLA STORM TRÄFF VÄRLD",
        "abrió actúa botón dueño había lápiz móvil perro álbum árbol único",
    ],
)
def test_a_guessed_encoding_shows_the_words_as_read(write, words):
    found, notice = read(write(words.replace(" ", "\n").encode("cp1252")))
    assert len(found) == len(words.split())
    assert sum(word in notice.lower() for word in found) >= 3 and "encoding" in notice
