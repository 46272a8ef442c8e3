"""The site's hints, the groups that explain them, and what spares the player taps."""

import json
import random
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

import wordsieve as ws
from browsing import (
    DESKTOP,
    ask_for,
    button,
    choose,
    fits,
    paste,
    played,
    says,
    suggested,
    tiles,
)
from support import OFFENSIVE, cli_json, feedback

pytestmark = [pytest.mark.web, pytest.mark.real]

SHARED = "Wordle 1,010 3/6\n\n⬛⬛⬛⬛⬛\n🟨⬛🟨🟨⬛\n🟩🟩🟩🟩🟩"


def words_on(page):
    """Also those that only a screen reader, or the page's source, would give."""
    return set(re.findall("[A-Z]{5}", page.locator("#assist").inner_html()))


def is_in_sight(page, selector):
    box, dock = (page.locator(one).first.bounding_box() for one in (selector, "#assist .dock"))
    return box["y"] >= 0 and box["y"] + box["height"] <= dock["y"]


def positions():
    yield "", ["crane=bbbbb", "moist=bybyb"]
    yield "", ["adieu=bbgbb", "crisp=bgggy"]
    chance, game = random.Random(0), ws.Game.named("daily")
    for rules in ["familiar=true", "mode=hard", ""] * 3:
        secret, position = chance.choice(sorted(game.answers)), game.start()
        for _ in range(chance.randint(1, 2)):
            others = sorted(game.answers.intersection(position.candidates) - {secret})
            position = position.play(others[len(others) // 2], secret) if others else position
        yield rules, position.moves().split()


def test_no_hint_gives_away_more_than_was_asked_for(visit):
    game, page = ws.Game.named("daily"), visit(device=DESKTOP)
    says(page, "open with")
    for rules, turns in positions():
        left = game.replay([turn.split("=") for turn in turns]).candidates
        answers = {word.upper() for word in left}
        page.evaluate("localStorage.clear(); document.querySelector('#advice').replaceChildren()")
        page.evaluate("link => location.hash = link", f"{rules}&turns={','.join(turns)}")
        page.locator("#ask-letter").click()
        expect(page.locator("#advice")).to_have_attribute("aria-busy", "false")
        assert words_on(page) == set()
        known = "".join(one or "." for one in page.locator("#shown-letter .tile").all_inner_texts())
        fitting = {word for word in answers if re.fullmatch(known, word)}
        assert fitting and (fitting == answers or "likely" in page.inner_text("#shown-letter"))
        ask_for(page, "guess")
        if len(game.answers.intersection(left)) <= 50:
            assert not words_on(page) & answers
        ask_for(page, "answers")
        assert words_on(page) & answers


def test_the_last_word_comes_a_letter_at_a_time_and_each_turn_hides_all_again(visit):
    page = visit("game=english5&turns=" + played("moist", "crane")[0])
    assert suggested(page)
    page.keyboard.type("hoistbgggg\njoistbgggg\nfoistbgggg\n")
    says(page, "1 word left", "#left")
    assert page.locator(".shown").count() == 0
    button(page, "Reveal a letter").tap()
    says(page, "The answer starts with M.", "#shown-letter")
    expect(page.locator("#ask-letter")).to_be_disabled()


def test_unlikely_words_wait_until_they_are_asked_for(visit):
    page = visit("turns=crane=bybbg")
    ask_for(page, "answers")
    game = ws.Game.named("daily")
    left = set(game.replay([("crane", "bybbg")]).candidates) - OFFENSIVE
    page.get_by_role("button", name=re.compile(r"and \d+ more")).tap()
    expect(page.locator("#shown-answers .word")).to_have_count(len(left & game.answers))
    page.get_by_role("button", name=re.compile(r"and \d+ unlikely")).tap()
    expect(page.locator("#shown-answers .word")).to_have_count(len(left))


def test_any_two_words_show_their_groups_which_open_to_the_words(visit):
    page = visit("game=english5&turns=crane=bybbg")
    suggested(page)
    button(page, "Why? Compare two words").tap()
    page.locator("[name=one]").fill("Fuzzy")
    page.locator("[name=other]").fill("hoist")
    button(page, "Compare").tap()
    says(page, re.compile("FUZZY takes .* more than HOIST"), "#contrast")
    left = ws.Game.named("english5").replay([("crane", "bybbg")]).candidates
    for figure, guess in zip(page.locator("figure").all(), ["fuzzy", "hoist"], strict=True):
        groups = {}
        for word in left:
            groups.setdefault(feedback(guess, word), set()).add(word)
        assert figure.locator(".strip span").count() == len(groups)
        figure.locator("summary").first.tap()
        largest = max(groups.values(), key=len)
        assert set(figure.locator("p").inner_text().lower().split()) == largest - OFFENSIVE
    assert fits(page)


def test_known_greens_are_filled_in_and_a_win_is_one_tap(visit):
    page = visit("turns=fight=bgggg")
    says(page, "left")
    page.keyboard.type("light")
    assert tiles(page, ".draft") == ["light=bgggg"]
    for key in ["Backspace"] * 2 + ["e", "r"]:
        page.keyboard.press(key)
    assert tiles(page, ".draft") == ["liger=bggbb"]
    button(page, "It won").tap()
    says(page, "Solved in 2")


@pytest.mark.parametrize(("game", "boards"), [("daily", 1), ("dordle", 2)])
def test_the_last_miss_ends_the_game(visit, game, boards):
    misses = ["fight", "light", "might", "night", "right", "sight", "wight"][: 5 + boards]
    turns = [f"{word}={'/'.join(['bgggg'] * boards)}" for word in misses]
    page = visit(f"game={game}&turns={','.join(turns)}")
    says(page, f"The game is over: not solved in {len(misses)} guesses")
    assert "guess" not in page.locator("#progress").inner_text()
    assert page.locator(".choices, .draft").count() == 0


def test_the_repair_and_the_row_being_typed_are_in_sight(visit):
    page = visit()
    says(page, "open with")
    page.keyboard.type("craneybbbb\npilotbbbby\nmatchbgggg\n")
    expect(page.locator(".fix").first).to_be_visible()
    assert is_in_sight(page, ".fix")
    page = visit(
        "game=octordle&turns="
        + ",".join(f"{w}={'/'.join(['bbbbb'] * 8)}" for w in ("fuzzy", "vivid"))
    )
    says(page, "left")
    page.keyboard.type("crane" + "bbbbb" * 7 + "g")
    assert is_in_sight(page, "#boards > :last-child .draft")


def test_undo_in_a_paste_takes_back_one_row(visit):
    page = visit()
    says(page, "open with")
    paste(page, SHARED)
    says(page, "Type the word that you played")
    page.keyboard.type("crane\n")
    button(page, "Undo").tap()
    assert tiles(page, "#boards .row") == ["=bbbbb", "=ybyyb", "=ggggg"]
    button(page, "Undo").tap()
    assert tiles(page, "#boards .row") == ["=bbbbb", "=ybyyb"]


@pytest.mark.parametrize("is_pasted", [True, False])
def test_a_shared_result_is_read_under_review(visit, is_pasted):
    page = visit("view=review")
    page.locator("#guesses").tap()
    if is_pasted:
        paste(page, SHARED)
    else:
        page.locator("#guesses").fill(SHARED.replace("\n", " "))
        page.keyboard.press("Enter")
    says(page, "Type the word that you played")
    page.keyboard.type("crane\nsloth\nmoist\n")
    button(page, "Share").tap()
    says(page, "Wordle 1,010", "#verdict pre")


def test_accents_can_be_folded(visit):
    page = visit("game=english5")
    choose(page, game="own", list="años anís café cana", fold=True, keep="Ñ")
    says(page, "Your list", "#progress")
    page.keyboard.type("anisgggg\n")
    says(page, "Solved in 1")
    assert page.locator("#repair").count() == 0
    assert "Ñ" in (keys := page.locator("#keyboard").text_content()) and "É" not in keys


def test_nerdle_has_its_own_colours(visit):
    page = visit("game=nerdle&turns=" + played("35+12=47", "12+35=47")[0].replace("+", "%2B"))
    tile = page.get_by_label("1, purple")
    expect(tile).to_have_css("background-color", "rgb(130, 4, 88)")


def test_past_answers_are_fetched_only_when_asked_for(visit, servers, tmp_path, write):
    turns = played("moist", "crane", "sloth")
    used = [
        (word, date.today() - timedelta(age))
        for word, age in [("hoist", 9), ("foist", 1), ("moist", 0)]
    ]
    record = tmp_path / "wordsieve/past.json"
    record.write_text(json.dumps([{"word": word.upper(), "date": str(day)} for word, day in used]))
    page = visit(f"turns={turns[0]}")
    without = suggested(page)
    assert not any("past.json" in path for path in servers[0].requests)
    choose(page, past=True)
    says(page, f"Past answers known up to {used[1][1]}", "#advice")
    past = write([f"{day},{word}" for word, day in used], "past.csv")
    advice = cli_json("assist", "--past", past, turns[0])
    assert suggested(page) == [one["word"] for one in advice["suggestions"]] and without
    page.reload()
    says(page, "Past answers known up to", "#advice")
    assert sum("past.json" in path for path in servers[0].requests) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "404"), ("[{", "corrupt"), (" " * 5_000_000, "too large")],
    ids=["missing", "corrupt", "huge"],
)
def test_advice_goes_on_if_past_answers_cannot_be_had(visit, tmp_path, content, cause):
    if content:
        (tmp_path / "wordsieve/past.json").write_text(content)
    page = visit("turns=crane=bybbg")
    choose(page, past=True)
    says(page, cause, "#trouble")
    assert suggested(page)
