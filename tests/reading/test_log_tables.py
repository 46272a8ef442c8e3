"""Logs of games that are tables, which are read by their headers."""

import json
import warnings
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, cli_json, feedback, refusal
from wordsieve.reading.games import read_games
from wordsieve.reading.source import Source

MISSES = ["fight", "light", "might", "night", "right", "sight"]
WORDS = [*MISSES, "tight", "crane", "could", "cloud", "sloth", "moist", "guess", "words", "score"]
GAME = ws.Game(WORDS, max_guesses=6, name="words")
GAMES = [("2026-05-13", MISSES, "tight"), ("2026-05-04", ["crane", "could", "cloud"], "cloud")]


def read(path, *columns):
    """The log, and the notices."""
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        log = read_games(path, None, Source("log", 5, GAME.letters, columns), GAME)
    return log, [str(notice.message) for notice in notices]


def games_of(log):
    return [(one.date, one.guesses, one.secret or one.guesses[-1]) for one in log.games]


def cells(day, guesses, secret):
    day = date.fromisoformat(day)
    squares = (
        feedback(guess, secret).translate(str.maketrans("gyb", "🟩🟨⬛")) for guess in guesses
    )
    return {
        "day": day,
        "puzzle": (day - date(2021, 6, 19)).days,
        "serial": (day - date(1899, 12, 30)).days,
        "secret": secret,
        "g": guesses + [""] * (6 - len(guesses)),
        "list": guesses,
        "spaced": " ".join(guesses),
        "dashed": " -> ".join(guesses).upper(),
        "score": len(guesses) if guesses[-1] == secret else "X",
        "squares": "\n".join(squares),
    }


def table(header, row):
    return lambda games: "\n".join([header, *(row.format(**cells(*one)) for one in games), ""])


def records(games):
    return [{"date": day, "guesses": guesses, "answer": secret} for day, guesses, secret in games]


def six(template, between=","):
    return between.join(template.format(at=at, n=at + 1) for at in range(6))


TURNS = six("{{g[{at}]}}")
FORMS = {
    "answer first": table("date,answer," + six("guess{n}"), "{day},{secret}," + TURNS),
    "numbers": table(
        f"#,date,puzzle,{six('Guess {n}')},tries,Word",
        f"1,{{day}},{{puzzle}},{TURNS},{{score}},{{secret}}",
    ),
    "bare numbers": table("Date,Solution," + six("{n}"), "{day},{secret}," + TURNS),
    "ordinals": table(
        "Date,Target,Second guess,Opener,3rd guess,4th guess,5th guess,6th guess",
        "{day},{secret},{g[1]},{g[0]},{g[2]},{g[3]},{g[4]},{g[5]}",
    ),
    "a title": table("My games;;\n;;\nDay;Guesses;Secret", "{day:%d %b %Y};{dashed};{secret}"),
    "a list in a cell": table("date,guesses,answer", '{day},"{list}",{secret}'),
    "tabs": table("wordle\tplayer\tanswer\twords", "{puzzle:,}\tAlice\t{secret}\t{spaced}"),
    "serial dates": table("date,answer,guesses,note", "{serial},{secret},{spaced},great start"),
    "spaces": table("date answer " + six("guess{n}", " "), "{day} {secret} {spaced}"),
    "running on": table("date,answer,guesses", "{day},{secret}," + TURNS),
    "squares": table("date,share,guesses,answer", '{day},"{squares}",{spaced},{secret}'),
    "markdown": table(
        "# May\n\n| # | **Date** | Guesses | Answer |\n|--|:--|---|--:|",
        "| 1 | {day:%B %d, %Y} | {spaced} | **{secret}** |",
    ),
    "json": lambda games: json.dumps(records(games), indent=1),
    "json lines": lambda games: "\n\n".join(map(json.dumps, records(games))),
    "json lines with a remark": lambda games: (
        "// Mine.\n" + "".join(json.dumps(one) + ",\n" for one in records(games))
    ),
    "json in an object": lambda games: json.dumps({"player": "Ann", "games": records(games)}),
    "json by day": lambda games: json.dumps({one.pop("date"): one for one in records(games)}),
    "json turns": lambda games: json.dumps(
        [
            one | {"guesses": [{"word": w, "left": 3} for w in one["guesses"]]}
            for one in records(games)
        ]
    ),
}


@st.composite
def played(draw):
    games = []
    for number in draw(st.lists(st.integers(100, 2000), min_size=1, max_size=4, unique=True)):
        words = draw(st.lists(st.sampled_from(FIVES), min_size=2, max_size=7, unique=True))
        games.append((str(date(2021, 6, 19) + timedelta(number)), words[:6], words[-1]))
    return games


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=15)
@given(games=played(), ending=st.sampled_from(["\n", "\r\n"]))
def test_every_form_gives_the_same_games(write, form, games, ending):
    log, notices = read(write(FORMS[form](games).replace("\n", ending)))
    assert games_of(log) == games and log.skipped == []
    assert [one for one in notices if "array of games" not in one] == []


@pytest.mark.parametrize("head", ["date,guess1,guess2,guess3\n", ""])
def test_the_other_dates_show_which_part_is_the_day(write, head):
    log, _ = read(write(head + "5/4/2026,crane,sloth,moist\n5/13/2026,crane,could,cloud\n"))
    assert [one.date for one in log.games] == ["2026-05-04", "2026-05-13"]


@pytest.mark.parametrize(
    "text",
    [
        "guess,words,score\n",
        '["guess", "words", "score"]',
        '[["guess", "words", "score"]]',
        '{"guesses": ["guess", "words", "score"], "won": true}',
        "guesses\nguess words score\n",
    ],
)
def test_one_game_is_no_header(write, text):
    assert games_of(read(write(text))[0]) == [(None, ["guess", "words", "score"], "score")]


@pytest.mark.parametrize(
    ("text", "columns", "cause"),
    [
        ("date,guesses,answer,target\n{0},crane sloth,moist,cloud", ["answer"], "answers in"),
        ("date,words,guesses,answer\n{0},crane sloth,crane could,moist", ["words"], "more than"),
        ("date,answer,a,b\n{0},moist,crane,sloth", ["a", "b"], "no column of guesses"),
        ("Datum;Lösung;Versuch 1;Versuch 2\n{0};moist;crane;sloth", ["Lösung"], "left out"),
        ("Datum;Lösung;Wörter\n{0};moist;crane sloth", ["Wörter", "Lösung"], None),
        ("{0},moist,crane sloth", ["3", "2"], None),
    ],
)
def test_a_doubt_is_named_and_a_column_settles_it(write, text, columns, cause):
    path = write(text.format("2026-05-04"))
    if cause:
        try:
            (message,) = read(path)[1]
        except ws.WordsieveError as error:
            message = str(error)
        assert cause in message and "column" in message
    assert games_of(read(path, *columns)[0]) == [("2026-05-04", ["crane", "sloth"], "moist")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("date,answer\n2026-05-04,moist\n", "no column of guesses"),
        ("game,turn,guess\n1,1,crane\n1,2,moist\n", "one guess on each row"),
        ('{"guesses": ["crane"]}\n{"guesses": ["cra', "not valid JSON on line 2"),
        ('{"a": [["crane"]], "b": [["moist"]]}', "more than one array of games"),
        ("[" * 5000, "nests too deeply"),
        ("date,guesses\n", "no game"),
        ("[]", "no game"),
    ],
)
def test_an_unreadable_log_gets_one_message(write, text, cause):
    message = refusal("review", "--words", write(WORDS), "--games", write(text, "log"))
    assert cause in message and message.count("\n") == 1


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("crane sloth,3,,", "its score is 3, but it has 2 guesses"),
        ("crane sloth,X,,", "give the answer"),
        ("crane sloth,2,false,", "give the answer"),
        ("crane #sloth moist,,,", "is not a word"),
        ("crane sloth,,,moist cloud", "several words"),
        (",,,moist", "no guesses"),
        ("crane sloth,5,,moist", "its score is 5"),
        ("crane sloth,,true,moist", "the game was won"),
        (",85,,", "no guesses"),
        (",4,Average,", "marks a sum"),
    ],
)
def test_a_row_that_is_no_whole_game_is_skipped(write, row, cause):
    good = "crane moist,2,true,moist"
    log, _ = read(write(["guesses,score,won,answer", good, row, good, good]))
    ((line, found),) = log.skipped
    assert line == 3 and cause in found and len(log.games) == 3


def test_the_marks_of_a_line_keep_their_meaning_under_a_header(write):
    lines = [
        "2026-05-01,crane,sloth,(moist)",
        "2026-05-02,crane,[cloud],*",
        "2026-05-03,crane=bb.bb,moist=ggggg",
        f"2026-05-04,{','.join(MISSES)},tight",
    ]
    plain, _ = read(write(["", *lines]))
    headed, _ = read(write(["date,guess1,guess2,guess3", *lines]))
    assert games_of(headed) == games_of(plain) and len(plain.games) == 4 and headed.games[1].hard


def test_a_score_shows_that_the_answer_was_the_next_guess(write):
    log, _ = read(write(["guess1,guess2,answer,tries", "crane,sloth,moist,3"]))
    assert games_of(log) == [(None, ["crane", "sloth", "moist"], "moist")]


def test_squares_must_fit_the_words(write):
    text = table("guesses,grid", '{spaced},"{squares}"')(GAMES)  # The first game has no answer.
    log, _ = read(write(text))
    assert [one.line for one in log.games] == [8]
    assert log.skipped[0][0] == 2 and "give the answer of a lost game" in log.skipped[0][1]


def test_dates_that_may_be_either_of_two_days_get_one_notice(write):
    log, (notice,) = read(write(["date,guesses", "4/5/26,crane moist", "5/6/26,crane cloud"]))
    assert [one.date for one in log.games] == [None, None] and "2 games undated" in notice


def test_a_row_keeps_its_mode_and_its_other_cells(write):
    record = {"model": "small", "hardMode": True, "guesses": ["crane", "moist"], "chat": [{"a": 1}]}
    (game,) = read(write(json.dumps(record)))[0].games
    assert game.hard and game.cells["model"] == "small"
    assert json.loads(game.cells["chat"]) == record["chat"]


@pytest.mark.parametrize("row", ["{day},{score}", "{day},{score}/6", '{day},"{squares}"'])
def test_a_score_or_squares_alone_are_a_game_with_no_words(write, row):
    history = ws.review(GAME, games=write(table("date,result", row)(GAMES)))
    assert [(one.won, one.length) for one in history.wordless] == [(False, 6), (True, 3)]
    assert (history.all.mean, history.all.skill) == (5, None)


def test_the_options_of_lists_reach_the_log(write):
    words = write("anglais;mot\n" + "".join(f"{word};chose\n" for word in WORDS))
    log = write("Lösung;guess1;guess2\nmoist;crane;sloth\n".encode("cp850"), "log")
    command = "review", "--words", words, "--games", log, "--encoding", "cp850"
    found = cli_json(*command, "--column", "anglais", "--column", "Lösung")
    assert [one["secret"] for one in found["games"]] == ["moist"]
    assert "no column, array or key 'x'" in refusal(
        *command, "--column", "anglais", "--column", "x"
    )
    history = ws.review(GAME, games=log, column="Lösung", encoding="cp850")
    assert history.games[0].secret == "moist"
    with pytest.raises(ws.WordsieveError, match="column goes with games"):
        ws.review(GAME, ["moist"], column=1)


PIECES = [
    *'\n,;|\t"[]{}:#* 1X-',
    "\\ud800",
    "🟩",
    "crane",
    "guess1",
    "answer",
    "4/5/26",
    "9" * 5000,
]


@given(form=st.sampled_from(list(FORMS)), chance=st.randoms(use_true_random=True))
def test_a_damaged_log_is_read_or_refused(write, form, chance):
    for _ in range(10):
        text = FORMS[form](GAMES)
        for _ in range(3):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(PIECES) + text[at + chance.choice([0, 1, 9]) :]
        try:
            log, notices = read(write(text))
        except ws.WordsieveError as error:
            assert str(error).startswith("log")
        else:
            assert all(len(word) == 5 for one in log.games for word in one.guesses)
            assert len(notices) <= 4
