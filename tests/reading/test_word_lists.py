import json
import os
import tracemalloc
import unicodedata
import warnings
from itertools import islice, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, cli, refusal, word_lists


def read(path, **options):
    """The words, and the notices as one text."""
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        words = ws.read_words(path, **options)
    return words, "\n".join(str(notice.message) for notice in notices)


def rows(template, head=""):
    return lambda words: (
        head + "".join(template.format(w=w, n=n) + "\n" for n, w in enumerate(words))
    )


FORMS = {
    "lines": rows("{w}"),
    "spaces": " ".join,
    "commas": ", ".join,
    "wrapped": lambda words: "\n".join(" ".join(words[n : n + 4]) for n in range(0, len(words), 4)),
    "quoted": rows('  "{w}",'),
    "curly quotes": rows("“{w}”"),
    "comments": rows("{w}  # number {n}\n\n// more", "# My words\n"),
    "repeats": rows("{w}\n{w}"),
    "title": rows("{w}", "My favourite list, so far\n\n"),
    "counts": rows("{w} {n}"),
    "counts first": rows("   {n} {w}"),
    "counts with a header": rows("{w} {n}", "token freq\n"),
    "numbered": rows("{n}. {w}"),
    "bullets": rows("- {w}"),
    "csv": rows("{w},{n},", "word,count,day\n"),
    "csv with no header": rows("{w},1.5e-0{n}"),
    "csv with any header": rows("{n},{w}", "Rank,Entry\n"),
    "csv with a title": rows('{n},"{w}",noun,"a, b"', "Daily words,,,\n,,,\nid,Word,class,notes\n"),
    "semicolons": rows("{w};0,{n}", "Wort;Anteil\n"),
    "tsv": rows("{w}\tvalid\t{n}", "answer\tstate\tcount\n"),
    "markdown": rows("| {n} | {w} |", "| # | Entry |\n|--:|:--|\n"),
    "csv with a number sign": rows("{n},{w}", "#,Entry\n"),
    "json": json.dumps,
    "json in an object": lambda words: json.dumps({"name": "plain", "words": words}, indent=1),
    "json records": lambda words: json.dumps([{"kind": "plain", "word": w} for w in words]),
    "json counts": lambda words: json.dumps(dict.fromkeys(words, 3)),
    "javascript": lambda words: f"// list\nexport const WORDS: string[] = {words!r};\n",
    "json in a fence": lambda words: f"```json\n{json.dumps(words)}\n```\n",
    "json records with two words": lambda words: json.dumps(
        [{"word": w, "guess": "crane"} for w in words]
    ),
    "json pairs": lambda words: json.dumps([[w, "valid"] for w in words]),
    "json rows": lambda words: json.dumps([words[n : n + 2] for n in range(0, len(words), 2)]),
    "javascript keys": lambda words: "const ok = {\n" + rows("  {w}: true,")(words) + "}\n",
    "python": lambda words: (
        "# old = ['crane']\nWORDS = [\n" + rows("  '{w}',  # no. {n}")(words) + "]"
    ),
    "block comment": rows("{w}", "/* dropped:\nsloth\ncrane\n*/\n"),
    "csv with line breaks": rows(
        '{n},{w},"rolled:\nlit, smoke, # gone\nand so\non"', "id,word,note\n"
    ),
    "hunspell": lambda words: f"{len(words)}\n{words[0]}\n" + rows("{w}/SM")(words[1:]),
    "typed object": lambda words: (
        "const words: { [w: string]: boolean } = {\n" + rows("  {w}: true,")(words) + "}\n"
    ),
    "typed set": lambda words: f"export const OK: Set<string> =\n  new Set<string>({words!r})",
    "template": lambda words: "export const LIST = `" + "\n".join(words) + "`.split('\\n')\n",
    "split string": lambda words: f"var list = '{' '.join(words)}'.split(' ');",
    "python string": lambda words: 'LIST = """\n' + "\n".join(words) + '\n""".split()\n',
    "code after": lambda words: (
        f"const A = {words!r}\nconst B = [...A].sort(() => 0)\nconst C = {{ size: A.length }}"
    ),
    "quoted keys": rows('"{w}": {n},'),
    "yaml": rows("{w}: 0.{n}"),
    "keyed records": lambda words: json.dumps({w: {"date": "2021-06-19", "n": 1} for w in words}),
    "words by date": lambda words: json.dumps({f"2021-06-{n}": w for n, w in enumerate(words)}),
    "hunspell with a comment": lambda words: "9 # mine\n" + rows("{w}/S po:noun")(words),
    "pandas": lambda words: json.dumps(
        {"word": dict(enumerate(words)), "count": dict.fromkeys(range(len(words)), 7)}
    ),
    "json lines": lambda words: "".join(json.dumps({"word": w, "n": 1}) + "\n" for w in words),
    "python set": lambda words: f"WORDS = {{{str(words)[1:-1]}}}",
    "python tuple": lambda words: f"WORDS: tuple[str, ...] = {tuple(words)}",
    "hunspell with a quote": rows("{w}/S", '9\n"\t[CAT=punct]\n'),
    "dated": rows("Mar {n} 2024 Day {n} {w}"),
    "puzzle": lambda words: f"{len(words)}\n{' '.join(words)}\n0 0 0 0 0 0 \n",
}


@pytest.mark.parametrize("form", FORMS)
@given(
    words=word_lists(lengths=(3, 5, 6), letters="aéñжbcük").filter(lambda words: len(words) > 3),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    composition=st.sampled_from(["NFC", "NFD"]),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_every_form_gives_the_clean_list(write, form, words, case, composition, ending, encoding):
    text = FORMS[form]([unicodedata.normalize(composition, case(word)) for word in words])
    assert read(write(text.replace("\n", ending).encode(encoding)))[0] == words


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", ["añejo", "große", "sueño"]),
        ("cp1250", ["mączy", "łatwo", "żółty"]),
        ("cp1251", ["абзац", "вечер", "книга", "слава", "школа"]),
        ("cp1254", ["güneş", "insan", "kızıl", "çiçek", "şeker"]),
        ("cp1250", ["dveře", "kočka", "město", "žízeň"]),
        ("koi8-r", ["абзац", "вечер", "книга", "слава", "школа"]),
        ("utf-16-le", ["añejo", "вечер"]),
        ("utf-16-be", ["añejo", "вечер"]),
    ],
)
def test_unmarked_encodings(write, encoding, words):
    found, notice = read(write("\r\n".join(words).encode(encoding)))
    assert found == words
    assert (f"read as {encoding}" in notice) != encoding.startswith("utf")


def test_the_encoding_can_be_given(write):
    assert read(write("kızıl\n".encode("cp1254")), encoding="cp1254") == (["kızıl"], "")
    assert "no text encoding" in refusal("bench", "--words", write("ab"), "--encoding", "hex")


def test_a_stray_zero_byte_spoils_only_its_own_word(write):
    assert read(write(["ab\0de", *FIVES[:9]]))[0] == FIVES[:9]


def test_a_last_row_that_may_be_a_sum_is_pointed_out(write):
    assert "'Total' on line 3" in read(write(["cigar,1", "rebut,2", "Total,3"]))[1]


@pytest.mark.parametrize(
    "text",
    [
        "4\nappel/Z\nlatte macchiato/Zc\nNieuw Zeeland\nwater\n",
        "4\nappel/Z\nwater\nlatte grote/Zc\nkoude melk\n",
        json.dumps([{"word": one} for one in ["appel", "water", "latte grote", "Nieuw Zeeland"]]),
    ],
)
def test_a_phrase_in_a_dictionary_is_not_cut_into_words(write, text):
    assert read(write(text), length=5)[0] == ["appel", "water"]


@pytest.mark.parametrize(
    "text",
    [
        r"""var a = ['a\xf1ejo', "sue\u00f1o", /* 'viejo', */ ], n = a.length""",
        "var a = {añejo: .5, 'sueño': +1, // it's a remark\n}",
        "var a = [{word: 'añejo', note: 'it\\'s \"old\" ]'}, {word: 'sueño', note: null},]",
    ],
)
def test_what_javascript_allows_and_json_does_not(write, text):
    assert read(write(text))[0] == ["añejo", "sueño"]


def test_turkish_capitals(write):
    assert read(write(["KIZIL", "İNSAN"]))[0] == ["insan", "kızıl"]
    assert read(write(["İZMIR", *map(str.upper, FIVES)]))[0] == sorted(["izmir", *FIVES])


def test_debris_is_summed_up_once_with_line_numbers(write):
    lines = ["cigar", "rebut", 'shave"', "],Ta=[", "sissy", "ice cream", "humph", "awake", "cigar"]
    words, notice = read(write(lines))
    assert words == ["awake", "cigar", "humph", "rebut", "sissy"]
    assert notice.count("skipped") == 1
    assert all(f"line {number} " in notice for number in (3, 4, 6, 9))


@pytest.mark.parametrize(
    ("lines", "is_word"),
    [
        (["word", "cigar", "rebut"], False),
        (["Words", "rebut", "cigar"], False),
        (["words", *FIVES[:20]], False),
        (["words", "rebut", "cigar"], True),
    ],
)
def test_a_lone_header_is_never_decided_in_silence(write, lines, is_word):
    words, notice = read(write(lines))
    assert words == sorted(lines if is_word else lines[1:])
    assert "line 1" in notice


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("[]", "no words"),
        ("12\n34\n56\n", "no words"),
        ("cat\ndog\ncrane\n", "2 of 3, 1 of 5 letters); pick one with --length"),
        ("a\nb\n", "2 to 12"),
        ("x" * 1000, "2 to 12"),
        ('var a=["cigar"],\nb=["aahed"]', "more than one array of words (1 'a', 2 'b')"),
        ('{"answers": ["cigar"], "allowed": ["aahed"]}', "more than one array"),
        ("cigar,rebut,1\nsissy,humph,2\n", "more than one column"),
        ("guess,answer,n\ncigar,rebut,1\nsissy,humph,2\n", "more than one column"),
        ("cigar,noun\nrebut,verb\nawake,adjective\n" * 4, "different lengths"),
        (b"PK\3\4\0\0\0\0", "not a text file"),
        ("word,count\n", "no words"),
        ("count\n1520\n830\n77\n", "no words"),
        ("10007\n10009\n", "--symbols"),
        ("1+2=3\n2+2=4\n", "--symbols"),
        ("किताब\nकमरा\nबादल\nकलम\n", "--symbols"),
        ("* five\ncrane*4,1\nmoist+2\nsloth\nzesty 3\n", "more entries that are not words"),
        ("export default [...base, 'aback']", "spread"),
        ('{"answers": ["cigar"], "allowed": ["aahed"]}', "2 'allowed'); say which with --column"),
        ('word,note\ncigar,a\nrebut,"b\nsissy,c\nhumph,d\n', "quote after line 2"),
        ("w = ['cigar']\nw += ['rebut']\nw.concat(['sissy'])", "(1 'w', 2 'w', 3 '')"),
        ("[" * 5000, "nests too deeply"),
    ],
)
def test_unusable_and_ambiguous_files_name_the_cause(write, content, cause):
    assert cause in refusal("bench", "--words", write(content))


def test_standard_input_and_a_length(write):
    guesses = write("dog\nbrick\n")
    arguments = "--words", "-", "--length", 5, "--guesses", guesses, "--opener", "brick"
    result = cli("bench", *arguments, input="cat crane slate")
    assert "games 2," in result.stdout
    assert "of other lengths" in result.stderr


@given(
    st.binary(max_size=60) | st.text("ab,;\t\n\r\"'[]{}:=#/* 1\\\0", max_size=60).map(str.encode)
)
def test_any_file_is_read_or_refused(write, content):
    try:
        words, _ = read(write(content))
    except ws.WordsieveError as error:
        assert "words.txt" in str(error)
    else:
        assert ws.Game(words).secrets == tuple(words)


def peak_of_refusal(path, cause):
    tracemalloc.start()
    with pytest.raises(ws.WordsieveError, match=cause):
        ws.read_words(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def test_an_endless_entry_is_skipped_unread(write, monkeypatch):
    def normalize(form, text, real=unicodedata.normalize):
        assert len(text) <= 100
        return real(form, text)

    monkeypatch.setattr(unicodedata, "normalize", normalize)
    assert read(write(["cigar", "a" + "\u0301\u0316" * 100_000, "rebut"]))[0] == ["cigar", "rebut"]


def test_one_giant_word_takes_a_few_times_its_size(write):
    assert peak_of_refusal(write("a" * 20_000_000), "2 to 12") < 4 * 20e6 + 30 * 2**20


def test_a_long_list_reports_progress(write):
    steps = []
    words = ws.read_words(write(FIVES), progress=lambda *step: steps.append(step))
    assert words == FIVES and steps


def test_a_huge_file_is_refused_unread(write):
    os.truncate(path := write(""), 65 * 2**20)
    assert peak_of_refusal(path, "64 MB") < 2**20


@pytest.mark.parametrize("form", ["lines", "spaces"])
def test_too_many_words_are_refused_before_the_rest_is_parsed(write, form):
    words = list(map("".join, islice(product("abcdefghijk", repeat=6), 1_500_000)))
    path = write(FORMS[form](words))
    assert peak_of_refusal(path, "200,000 words") < 3 * Path(path).stat().st_size + 30 * 2**20


def test_too_many_values_are_refused_before_json_is_parsed(write):
    path = write("[" + "[]," * 3_000_000 + "[]]")
    assert peak_of_refusal(path, "5,000,000 values") < 3 * Path(path).stat().st_size + 30 * 2**20


@pytest.mark.samples
@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("en_array.json", 2315),
        ("en_freq.csv", 12_972),
        ("ru_crlf.txt", 26_471),
        ("es.txt", 3601),
        ("de_freq.txt", 5149),
    ],
)
def test_public_samples(name, count):
    path = Path(os.environ.get("WORDSIEVE_DATA", "."), "..", "samples", name)
    assert len(read(path, length=5)[0]) == count
