"""Past answers: from a file, or from the public record as served on loopback."""

import json
import os
import pickle
import time
from datetime import date, timedelta
from pathlib import Path

import platformdirs
import pytest

import fit_past
import wordsieve as ws
from support import FIVES, cli, cli_json, feedback, follow, refusal
from test_downloads import server  # noqa: F401
from wordsieve.reading import latest

pytestmark = pytest.mark.real

USED = {date(2021, 6, 19): "cigar", date(2026, 3, 13): "rebut", date(2026, 4, 30): "sissy"}
DAY = "2026-05-01"
DATA = os.environ.get("WORDSIEVE_DATA", "")


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda _: tmp_path / "cache")
    return tmp_path / "cache"


def cells(day, word):
    puzzle = (day - date(2021, 6, 19)).days
    return {"day": day, "word": word, "puzzle": puzzle, "serial": (day - date(1899, 12, 30)).days}


def rows(template, used=USED, head=""):
    return head + "".join(template.format(**cells(*one)) + "\n" for one in used.items())


def daily(path, day=DAY, **options):
    return ws.Game.named("daily", past=path, date=day, **options)


@pytest.mark.parametrize(
    "text",
    [
        rows("{word},{day}", head="answer,date\n"),
        rows("{day:%d/%m/%Y};{word};12", head="Datum;Wort;Nr\n"),
        rows("{day:%m/%d/%y}\t{word}"),
        rows('"{day:%B %d, %Y}",{word}'),
        rows("{day:%b %d %Y} Day 7 {word}"),
        rows("{day}T00:00:00Z {word}"),
        rows("{day:%Y%m%d},{word}"),
        json.dumps([{"word": w.upper(), "date": str(d), "number": 1} for d, w in USED.items()]),
        rows("7,{day:%b %d %Y},{word}", head="no,date,word\n"),
        rows("{day:%B %d, %Y},{word}"),
        rows("| {day} | {word} |", head="| Date | Word |\n|---|---|\n"),
        rows("{day},3,{word}", head="Date,Guesses,Word\n" + "2021-01-01,4,\n" * 300),
        rows("{serial},{word}", head="date,word\n"),
        rows("{word};{serial},5"),
        rows('"{puzzle:,}",{word}', head="Wordle,answer\n"),
        rows("7,{day:%b %d},{word},{puzzle}", head="tries,date,word,puzzle\n"),
        json.dumps({str(day): word for day, word in USED.items()}),
        json.dumps({word: {"date": str(day), "number": 5} for day, word in USED.items()}),
    ],
)
@pytest.mark.filterwarnings("ignore:.*read the column")
def test_every_form_gives_the_same_past(write, text):
    assert daily(write(text)) == daily(write(rows("{day},{word}"), "plain"))


def test_one_record_is_one_answer(write):
    record = {
        "id": 7,
        "solution": "verge",
        "print_date": DAY,
        "editor": "Ann Lee",
        "days_since_launch": 1777,
    }
    assert daily(write(json.dumps(record))).past.answers == (("verge", date(2026, 5, 1)),)


@pytest.mark.parametrize(
    ("text", "notice", "day"),
    [
        ('{"1777": "VERGE", "198": "RIDGE"}', "taken for those of puzzles", date(2026, 5, 1)),
        ("no,date,word\n1,Feb 25,verge\n2,Mar 14,ridge\n", "no whole date", None),
        ("no,date,word\n1,Feb-25,verge\n2,Mar-14,ridge\n", "no whole date", None),
        ([f"{n},{word}" for n, word in enumerate(["verge", *FIVES[:40]], 1)], "count rows", None),
        ("2026-05-01,2026-06-01,verge\n", "read the dates in the column 1", date(2026, 5, 1)),
    ],
)
def test_a_day_that_is_in_doubt_gets_a_notice(write, text, notice, day):
    with pytest.warns(UserWarning) as notices:
        assert daily(write(text)).past.answers[0] == ("verge", day)
    assert any(notice in str(one.message) for one in notices)


def test_the_column_of_days_can_be_named(write):
    path = write("added,played,word\n2026-01-01,2026-04-30,verge\n")
    arguments = "--past", path, "--date", DAY, "--column", "played", "moist=gggbb"
    assert cli_json("assist", *arguments)["past_known_to"] == "2026-04-30"


def test_a_used_word_is_less_likely_but_never_impossible(write):
    plain, game = ws.Game.named("daily"), daily(write(rows("{day},{word}")))
    assert 0 < game.weights["sissy"] < game.weights["cigar"] < game.weights["moist"] == 1
    undated = daily(write(sorted(plain.listed)[::9]))
    assert all(
        0 < undated.weights[word] < plain.weights[word] for word in sorted(plain.listed)[::9]
    )
    assert "with no dates" in undated.describe() and undated.answers == plain.answers
    assert pickle.loads(pickle.dumps(game)).past == game.replace(hard=True).past


def test_later_answers_change_no_advice_and_are_never_shown(write):
    later = USED | {date(2026, 5, 1): "horse", date(2026, 5, 2): "route"}
    outputs = [
        cli(
            "assist", "--past", write(rows("{day},{word}", used)), "--date", DAY, "crane=bybbg"
        ).output
        for used in (USED, later)
    ]
    assert outputs[0] == outputs[1] and "known up to 2026-04-30" in outputs[0]


def test_a_row_with_no_date_among_dated_ones_may_be_today(write):
    with pytest.warns(UserWarning, match="1 with no date") as notices:
        assert daily(write(rows("{day},{word}") + ",horse\n")).weights["horse"] == 1
    assert "horse" not in str(notices[0].message)


def test_a_row_whose_word_is_damaged_gets_a_notice(write):
    with pytest.warns(UserWarning, match="1 not made of letters"):
        daily(write(rows("{day},{word}") + "2026-01-01,<b>horse</b>\n"))


def test_an_old_record_is_pointed_out(write):
    arguments = (
        "assist",
        "--past",
        write(rows("{day},{word}")),
        "--date",
        "2026-12-26",
        "moist=gggbb",
    )
    assert "only up to 2026-04-30: the last 239 days are missing" in cli(*arguments).stdout
    assert cli_json(*arguments)["past_known_to"] == "2026-04-30"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("assist --date 2026-05-01", "give --past too"),
        ("assist --past {past} --date 1/5/26", "YYYY-MM-DD"),
        ("solve --past {past} --game nyt", "only with --game daily"),
        ("bench --past {past} --words {past}", "only with --game daily"),
        ("assist --past {past} --weights {past}", "leave out --weights"),
        ("assist --past {unclear}", "the day or the month first"),
        ("assist --past {past} --column other", "--column"),
        ("assist --game quordle --boards 2", "quordle has 4 boards"),
        ("assist --game quordle --boards 1", "quordle has 4 boards"),
        ("solve --game dordle", "dordle has 2"),
    ],
)
def test_what_cannot_work_is_refused_by_name(write, arguments, cause):
    files = {"past": write(rows("{day},{word}")), "unclear": write("01/02/2026,cigar", "unclear")}
    assert cause in refusal(*arguments.format(**files).split())


def test_other_commands_take_the_past(write):
    past = "--past", write(rows("{day},{word}")), "--date", DAY
    turn = f"tiger={feedback('tiger', 'cigar')}"
    with_past, without = (cli_json("solve", "--game", "daily", *more, turn) for more in (past, ()))
    assert with_past["weighted_mean"] != without["weighted_mean"]
    assert cli_json("play", *past, "cigar")["won"]


def test_a_review_charges_for_the_past_only_if_given_it(write):
    past = "--past", write(["fight", "light", "might", "night", "right", "sight", "eight"])
    game = "--hard", "--max-guesses", 20, "wight", "fight", "tight"
    assert cli_json("review", *game)["turns"][1]["cost"] == 0
    assert cli_json("review", *past, *game)["turns"][1]["cost"] > 0.2


def test_a_shared_result_brings_its_mode_and_its_day(write):
    past = write(rows("{day},{word}", USED | {date(2025, 12, 26): "moist"}))
    shared = "Wordle 1,651 2/6*\n\n🟩🟩🟩⬛⬛\nmoire"
    shown = cli("assist", "--past", past, shared).stdout
    assert "hard mode" in shown and "only up to 2021-06-19" in shown
    assert "hard mode" in cli("assist", input=f"{shared}\ncrane bbbbb\n").stderr


def test_the_days_opening_is_worked_out_once(write, cache):
    start = daily(write(rows("{day},{word}"))).start()
    first = ws.advise(start)
    (kept,) = (cache / "openings").iterdir()
    written = kept.stat().st_mtime_ns
    assert first.safe and ws.advise(start) == first and kept.stat().st_mtime_ns == written
    kept.write_text(kept.read_text().replace(first.suggestions[0].word, "fuzzy"))
    assert ws.advise(start) == first


RECORD = [
    {"word": word, "date": str(date(2022, 1, 1) + timedelta(n)), "number": 0}
    for n, word in enumerate(FIVES[:40])
]
BODY = json.dumps(
    {
        "entries": [
            *RECORD,
            {"word": "<b>xy", "date": "2022-05-05"},
            {"word": "moist", "date": "soon"},
        ]
    }
).encode()


@pytest.fixture
def record(server, monkeypatch):  # noqa: F811
    monkeypatch.setenv("WORDSIEVE_DATA", DATA)
    monkeypatch.setattr(latest, "ADDRESS", server.address)
    server.answer = 200, BODY, len(BODY)
    return server


def test_nothing_is_fetched_unasked_and_a_fresh_copy_is_kept(record, cache):
    ws.Game.named("daily")
    assert record.requests == 0
    first = daily("latest")
    assert daily("latest") == first and record.requests == 1
    assert 30 < len(first.past.answers) <= 40 and first.weights["moist"] == 1
    os.utime(cache / "past-answers.json", (0, 0))
    assert daily("latest") == first and record.requests == 2


def test_a_copy_that_lacks_yesterday_is_fetched_again_after_some_hours(record, cache):
    def fetches_after(hours):
        then = time.time() - hours * 3600
        os.utime(cache / "past-answers.json", (then, then))
        daily("latest")
        return record.requests

    daily("latest")
    body = json.dumps([*RECORD, {"word": "moist", "date": str(date.today() - timedelta(1))}])
    record.answer = 200, body.encode(), len(body)
    assert [fetches_after(hours) for hours in (1, 4, 4)] == [1, 2, 2]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((500, b"", 0), "answered 500"),
        ((None, b"", 0), "cannot use"),
        ((200, BODY[:500], 500), "corrupt"),
        ((200, BODY[:500], len(BODY)), "cannot use"),
        ((200, b"[]", 2), "only 0 answers"),
        ((200, b" " * 5 * 2**20, 5 * 2**20), "4 MB"),
    ],
    ids=["error", "hang-up", "corrupt", "cut", "empty", "oversized"],
)
def test_a_bad_download_loses_nothing(record, cache, answer, cause):
    record.first = [answer]
    assert cause in refusal("assist", "--past", "latest", "moist=gggbb")
    good = daily("latest")
    os.utime(cache / "past-answers.json", (0, 0))
    record.answer = answer
    with pytest.warns(UserWarning, match=cause):
        assert daily("latest") == good
    assert daily("latest") == good and record.requests == 3


def sample(name):
    return Path(os.environ["WORDSIEVE_DATA"], "..", "samples", name).read_text().split()[1:]


@pytest.fixture
def real(write):
    lines = sample("past_answers.csv") + sample("past_answers_2026.csv")
    return write(lines), {date.fromisoformat(line[:10]): line[11:] for line in lines}


@pytest.mark.samples
def test_the_weights_are_what_their_script_fits(real):
    path, answers = real
    rates = fit_past.rates(answers, sorted(day for day in answers if day >= fit_past.SINCE)[::2])
    weights, kinds = daily(path).weights, fit_past.kinds(answers, date.fromisoformat(DAY))
    for kind in set(kinds.values()):
        heaviest = max(weights[word] for word in kinds if kinds[word] == kind)
        assert heaviest == pytest.approx(rates[kind], rel=0.03)


@pytest.mark.samples
@pytest.mark.parametrize("hard", [False, True])
def test_with_the_past_no_likely_answer_is_lost(real, hard):
    game = daily(real[0], hard=hard)
    assert ws.advise(game.start()).safe
    assert max(follow(game.start(), game.answers, quick=True).values()) <= 6


@pytest.mark.samples
@pytest.mark.slow
@pytest.mark.parametrize(("hard", "most"), [(False, 3.2), (True, 3.4)])
def test_the_real_days_since_answers_repeat(real, hard, most):
    path, answers = real
    days = [day for day in answers if day >= fit_past.SINCE]
    lengths = [fit_past.length(path, day, answers[day], hard) for day in days]
    assert len(days) == 88 and max(lengths) <= 6 and sum(lengths) / 88 <= most
