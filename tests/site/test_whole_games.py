"""Games played and reviewed in the site, against the command line's answers."""

import json
import random
from datetime import date
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import wordsieve as ws
from browsing import DESKTOP, PHONE, button, choose, clipboard, fits, says, suggested
from support import cli_json, feedback
from wordsieve.game.past import FIRST_DAY

pytestmark = [pytest.mark.web, pytest.mark.real]


def assert_shows_review(page, review):
    for sentence in "headline", "about_typical", "turning_point":
        says(page, review[sentence], "#verdict .glance")
    for shown, name in zip(page.locator(".scores > *").all(), ["skill", "luck"], strict=True):
        shown.tap()
        assert shown.locator("strong").inner_text() == str(review[name])
        assert review[f"about_{name}"] in shown.inner_text()
    for shown, turn in zip(page.locator(".lines > li").all(), review["turns"], strict=True):
        shown.get_by_text(turn["brief"]).tap()
        says(shown, turn["comment"], ".judged")
        assert turn["remaining"] in shown.inner_text()
        if turn["why"]:
            says(shown, f"{turn['guess'].upper()} {turn['groups']} group", "figure:first-child")
            says(shown, f"{turn['best'].upper()} {turn['best_groups']} group", "figure:last-child")


def test_a_whole_game_by_touch_and_its_review(visit):
    page, guesses = visit(), []
    while "moist" not in guesses:
        guess = suggested(page)[0] if guesses else "crane"
        if guesses:
            page.locator("#best").tap()
        else:
            for letter in "CRANX⌫E":
                page.locator("#keyboard").get_by_text(letter, exact=True).tap()
        for at, colour in enumerate(feedback(guess, "moist")):
            tile = page.locator(".draft button").nth(at)
            while tile.get_attribute("class") != f"tile {colour}":
                tile.tap()
        assert fits(page)
        button(page, "Enter").tap()
        guesses.append(guess)
    says(page, f"Solved in {len(guesses)} guesses")
    button(page, "Review this game").tap()
    button(page, "Share").tap()
    review = cli_json("review", "--familiar", *guesses)
    number = (date.today() - FIRST_DAY).days
    assert clipboard(page) == f"Wordle {number:,}\n{review['summary']}" and fits(page)
    assert_shows_review(page, review)


def test_a_whole_game_by_keyboard(visit):
    page = visit(device=DESKTOP)
    says(page, "We would open with")
    page.keyboard.type("slatebbbbg")
    says(page, cli_json("assist", "--familiar", "--try", "slate")["tried"][0]["verdict"])
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    says(page, "likely words left")
    assert page.url.endswith("&turns=slate=bbbbb")
    # An earlier tile, with nothing but Tab, the arrows and Space.
    for key in "Tab", "ArrowRight", "Space":
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_accessible_name("L, yellow")
    expect(page.locator(":focus")).to_have_attribute("data-mark", "↔")
    page.keyboard.type("lo\n")
    says(page, "Type all 5 tiles")
    page.keyboard.type("gicggggg\n")
    says(page, "Solved in 2 guesses")
    button(page, "Undo").press("Enter")
    says(page, "likely words left")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_four_boards(visit, device):
    page, secrets = visit(device=device), ["cigar", "rebut", "sissy", "humph"]
    choose(page, game="quordle", familiar=False)
    says(page, "Quordle · guess 1 of 9", "#progress")
    turns = []
    while secrets:
        guess = suggested(page)[0]
        assert guess == cli_json("assist", "--game", "quordle", *turns)["suggestions"][0]["word"]
        rows = [feedback(guess, secret) for secret in secrets]
        page.keyboard.type(f"{guess}{''.join(rows)}\n")
        turns.append(f"{guess}={'/'.join(rows)}")
        secrets = [secret for secret in secrets if secret != guess]
        assert fits(page)
    says(page, f"Solved in {len(turns)} guesses")


def test_several_boards_are_offered_no_review(visit):
    page = visit("view=review")
    choose(page, game="quordle")
    says(page, "Quordle · guess 1", "#progress")
    expect(page.locator("#to-review")).to_be_hidden()
    page.evaluate("location.hash = 'view=review&game=english5&boards=2&guesses=crane%20moist'")
    button(page, "Show it").tap()
    says(page, "A review is of one board", "#review-status")
    expect(page.locator("#verdict")).to_be_empty()
    choose(page, boards="1")
    expect(page.locator("#to-review")).to_be_visible()


def test_suggestions_equal_those_of_the_command_line(visit):
    page, chance = visit(device=DESKTOP), random.Random(0)
    says(page, "open with")
    kinds = [("daily", mode, 1) for mode in ["normal"] * 4 + ["hard", "strict"]]
    kinds += [("daily", "normal", 3), ("english5", "normal", 8)]
    kinds += [("primel", "hard", 1), ("nerdle", "normal", 1)]
    for name, mode, boards in kinds:
        game = ws.Game.named(name)
        for number in range(10):
            words = sorted(game.answers or game.secrets)
            secrets, turns = chance.sample(words, boards), []
            for _ in range(number % 4 if name == "daily" else 1 + number % 2):
                words = [word for word in words if word not in secrets]
                for guess in chance.sample(words, min(len(words), 1)):
                    turns.append(f"{guess}={'/'.join(feedback(guess, s) for s in secrets)}")
                    shown = feedback(guess, secrets[0])
                    words = [word for word in words if feedback(guess, word) == shown]
            familiar = number > 7 and name == "daily"
            flags = [f"--{mode}"] * (mode != "normal") + ["--familiar"] * familiar
            wanted = cli_json("assist", "--game", name, "--boards", boards, *flags, *turns)
            link = f"game={name}&mode={mode}&boards={boards}&familiar={json.dumps(familiar)}"
            page.evaluate("document.querySelectorAll('.choices, #best').forEach(e => e.remove())")
            page.evaluate("link => location.hash = link", f"{link}&turns={quote(','.join(turns))}")
            words = [one["word"] for one in wanted["suggestions"]]
            if turns:
                assert suggested(page) == words, (link, turns)
            else:
                says(page, words[0].upper(), "#best")


@pytest.mark.parametrize(
    ("turn", "is_exact"), [("crane=bybbg", True), ("crane=bybbg/bbbbb", False)]
)
def test_advice_shows_its_promises_and_marks_its_estimates(visit, turn, is_exact):
    boards = turn.count("/") + 1
    advice = cli_json("assist", "--game", "daily", "--boards", boards, turn)
    assert advice["suggestions"][0]["exact"] == is_exact
    page = visit(f"boards={boards}&turns={turn}")
    suggested(page)
    says(page, " ".join(advice["promises"]), "#shown-guess")
    figures = page.locator("tbody td:first-of-type").all_text_contents()
    assert figures[:5] == [
        "~" * (not one["exact"]) + f"{one['expected']:.2f}" for one in advice["suggestions"]
    ]
    is_explained = "with ~ is an estimate" in page.locator("#advice").inner_text()
    assert is_explained == any("~" in figure for figure in figures)


def test_a_mistyped_tile_is_mended_with_a_tap(visit):
    page = visit("turns=crane=bybbg,route=ygbbg,horse=bgggy")
    says(page, "No word fits")
    page.locator(".fix").first.tap()
    assert suggested(page)[0] == "worse"


def test_a_word_beyond_the_answers_widens_the_game(visit):
    turns = [f"{guess}={feedback(guess, 'shuln')}" for guess in ("tares", "shunt", "lunch")]
    page = visit(f"game=english5&turns={','.join(turns)}")
    assert suggested(page)[0] == "shuln"
    says(page, "we widened the search", "#advice")


def test_a_pasted_result_asks_for_its_words(visit):
    page = visit()
    button(page, "Paste").tap()
    page.locator("#pasting textarea").fill("Wordle 1,010 2/6\n\n🟩🟩⬛")
    button(page, "Use it").tap()
    says(page, "has 3 tiles", "#pasting-error")
    page.locator("#pasting textarea").fill("Wordle 1,010 2/6*\n\n🟨⬛🟨🟨⬛\n🟩🟩🟩🟩🟩")
    button(page, "Use it").tap()
    says(page, "Type the word that you played")
    page.keyboard.type("sloth\nmoist\n")
    says(page, "Solved in 2")
    assert page.url.endswith(
        "#mode=hard&familiar=true&star=true&date=2024-03-25&turns=sloth=ybyyb,moist=ggggg"
    )
    button(page, "New game").tap()
    says(page, "Daily Wordle · guess 1", "#progress")


def test_a_paste_of_several_boards_leaves_out_those_that_are_won(visit):
    page = visit("game=english5&boards=2")
    button(page, "Paste").tap()
    page.locator("#pasting textarea").fill("crane=ggggg/bbbbb\nsloth=ybyyb")
    button(page, "Use it").tap()
    says(page, "guess 3", "#progress")
    assert page.url.endswith("turns=crane=ggggg/bbbbb,sloth=bbbbb/ybyyb")
    assert "moist" in suggested(page)


def test_a_word_that_is_not_listed_is_taken_with_a_notice(visit):
    page = visit("game=english5&turns=crane=bybbg")
    says(page, "left")
    page.keyboard.type("zzzzz")
    says(page, "'zzzzz' is not among the guesses")
    page.keyboard.press("Enter")
    says(page, "but it is taken as played", "#advice")


def test_a_link_that_breaks_hard_mode_says_so_and_still_gives_advice(visit):
    page = visit("game=english5&mode=hard&turns=crane=bybbg,sloth=bbybb")
    says(page, "'sloth' breaks hard mode", "#advice")
    assert {word[-1] for word in suggested(page)} == {"e"}


def test_a_review_can_keep_to_familiar_words(visit):
    guesses = ["crane", "sloth", "moist"]
    review = cli_json("review", "--familiar", *guesses)
    assert review["turns"] != cli_json("review", *guesses)["turns"]
    page = visit(f"view=review&familiar=true&guesses={','.join(guesses)}")
    button(page, "Show it").tap()
    assert_shows_review(page, review)


def test_hard_mode_refuses_a_guess_that_breaks_it(visit):
    page = visit("mode=hard&turns=crane=bybbg")
    says(page, "left")
    page.keyboard.type("sloth")
    says(page, "letter 5 must be 'e'")
    page.keyboard.press("Enter")
    assert page.url.endswith("turns=crane=bybbg")


def test_a_review_of_typed_guesses_and_of_a_lost_game(visit):
    page = visit("view=review", DESKTOP)
    page.locator("#guesses").fill("Crane, SLOTH moixt")
    page.keyboard.press("Enter")
    says(page, "'moixt' is not a word of this game; did you mean MOIST?", "#review-status")
    lost = ["fight", "light", "might", "night", "right", "sight"]
    page = visit("turns=" + ",".join(f"{word}=bgggg" for word in lost))
    button(page, "Review this game").tap()
    says(page, "What was the answer?", "#review-status")
    page.keyboard.type("tiger\n")
    says(page, "TIGER does not fit the colours of FIGHT", "#review-status")
    page.locator("#secret").fill("tight")
    page.keyboard.press("Enter")
    says(page, "Did not find TIGHT in 6 guesses", "#verdict")


@pytest.mark.parametrize(
    "text", ["\ufeffCIGAR\r\nRebut\r\n", "['cigar', 'rebut']", '"cigar";"rebut"']
)
def test_a_list_is_read_however_it_is_pasted(visit, text):
    page = visit("game=english5")
    choose(page, game="own", list="cigar 1520")
    says(page, "'1520' has 4 letters", "#settings-error")
    page.locator("#settings [name=list]").fill(text)
    button(page, "Done").click()
    says(page, "Your list", "#progress")
    assert suggested(page) == ["cigar"]
    page.keyboard.type("cigarbbbby\n")
    says(page, "1 word left")
    assert suggested(page) == ["rebut"]


def test_slow_work_freezes_nothing_and_is_dropped_once_it_is_stale(visit):
    chance = random.Random(0)
    words = {"".join(chance.choices("abcdefghijklm", k=9)) for _ in range(60_000)}
    page = visit(f"game=own&list={','.join(sorted(words))}", DESKTOP)
    says(page, "guess 1", "#progress")
    with page.expect_worker():
        page.keyboard.type(f"{min(words)}{'g' * 9}\n")
    says(page, "Solved in 1 guess")
