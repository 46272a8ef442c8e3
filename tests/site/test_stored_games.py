"""What the site keeps on the device: games, a list, a history and practice."""

import json
import random
from datetime import date, timedelta
from itertools import product

import pytest
from playwright.sync_api import expect

import wordsieve as ws
from browsing import (
    another_tab,
    button,
    choose,
    clipboard,
    exported,
    fits,
    played,
    review,
    says,
    tiles,
    upload,
)
from support import cli_json, feedback

pytestmark = [pytest.mark.web, pytest.mark.real]

FORBIDDEN = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def month():
    """Lines of `review --games`, of a player who guesses any answer that fits."""
    game, chance = ws.Game.named("wordle"), random.Random(0)
    for day in range(30):
        secret = chance.choice(game.secrets)
        end = game.start().play(chance.choice(["crane", "adieu"]), secret)
        while not (end.won or end.lost):
            end = end.play(chance.choice(end.candidates), secret)
        parts = [str(date(2026, 3, 1) + timedelta(day)), *dict(end.history)]
        yield " ".join(parts + [f"({secret})"] * end.lost + ["*"] * (day % 7 == 0))


def test_a_month_survives_reload_export_and_import(visit, write):
    lines, page = list(month()), visit("view=history&familiar=true")
    says(page, "is kept here", "#overview")
    upload(
        page, "#games-file", "\ufeff" + "\r\n".join([*lines[::-1], "crane slo", lines[0]]).upper()
    )
    says(page, "Added 30 games. Left out 1 repeat. Skipped 1 line:Line 31: 'slo'", "#history-said")
    wanted = cli_json("review", "--familiar", "--games", write(lines))
    says(page, wanted["summary"], "#trends")
    page.reload()
    says(page, wanted["summary"], "#trends")
    says(page, wanted["habits"][0]["name"], "#each-game .habits")
    [adieu] = cli_json("openers", "--opener", "adieu")["openers"]
    says(page, f"~{adieu['rank']:,}", "#trends > table:last-of-type")
    assert exported(page) == lines and fits(page)

    page.locator("#each-game td .link").first.tap()
    says(page, wanted["games"][-1]["headline"], "#verdict")
    button(page, "History").tap()
    button(page, "Show all 30 games").tap()
    button(page, f"Delete {lines[3]}").tap()
    says(page, "29 played", "#overview")
    page.locator("#history-said button").tap()
    says(page, wanted["summary"], "#trends")


def test_a_corrected_review_can_replace_the_first_and_two_tabs_lose_nothing(visit):
    page = visit()
    review(page, "crane sloth moist")
    other = another_tab(page)
    review(other, "adieu vigor")
    says(page, "Another tab has saved a different game", "#aside")
    review(page, "crane hoist moist")
    button(page, "Replace it").tap()
    says(page, "in place of", "#filed")
    assert exported(other) == [f"{date.today()} adieu vigor", f"{date.today()} crane hoist moist"]


@pytest.mark.parametrize("fault", [FORBIDDEN, FULL], ids=["forbidden", "full"])
def test_storage_that_fails_says_so_and_the_games_can_still_be_exported(visit, fault):
    page = visit()
    page.add_init_script(fault)
    page.reload()
    review(page, "crane sloth moist")
    says(page, "only until you close the page", "#filed")
    expect(page.locator("#unkept")).to_be_visible()
    assert exported(page) == [f"{date.today()} crane sloth moist"]


def test_a_damaged_or_newer_store_loses_nothing(visit):
    page = visit("view=history")
    keys = ["1/daily/crane moist", "1/daily/crane slo", "2/daily/anything"]
    page.evaluate(
        "keys => keys.forEach(key => localStorage['wordsieve/history/' + key] = '{')", keys
    )
    page.reload()
    says(page, "You won 1 of 1 game", "#trends")
    says(page, "crane slo cannot be reviewed", "#each-game")
    says(page, "A newer version of this site has stored 1 game", "#each-game")
    assert page.evaluate("localStorage['wordsieve/history/2/daily/anything']") == "{"


def test_a_new_game_leaves_nothing_of_the_old(visit):
    page = visit("turns=" + ",".join(played("moist", "crane", "moist")))
    button(page, "Review this game").tap()
    says(page, "MOIST", "#verdict")
    button(page, "Hints").tap()
    button(page, "New game").tap()
    button(page, "Copy link").tap()
    says(page, "copied")
    assert "moist" not in clipboard(page)
    button(page, "Review").tap()
    expect(page.locator("#guesses")).to_have_value("")


def test_the_next_day_begins_afresh_once_a_game_is_in_the_history(visit):
    page = visit()
    review(page, "crane moist")
    page.clock.set_fixed_time(f"{date.today() + timedelta(1)}T12:00")
    page.goto(page.url.partition("#")[0])
    says(page, "open with")
    assert exported(page) == [f"{date.today()} crane moist"]


def test_a_link_to_a_review_warns_first_and_displaces_nothing(visit):
    sender = visit()
    review(sender, "crane sloth moist")
    button(sender, "Copy link").tap()
    says(sender, "copied", "#verdict")
    link = clipboard(sender).partition("#")[2]
    page = visit("turns=adieu=bbgbb")
    says(page, "left")
    page = another_tab(page, link)
    says(page, "Spoiler ahead", "#spoiler")
    assert "moist" not in (page.content() + link).replace('crane sloth moist"', "").lower()
    button(page, "Show it").tap()
    says(page, "Solved in 3", "#verdict")
    expect(button(page, "Add to my history")).to_be_visible()
    button(page, "Back to my saved game").tap()
    says(page, "left")
    assert tiles(page) == ["adieu=bbgbb"]


def test_a_won_game_warns_too_and_the_next_game_is_the_readers_own(visit):
    sender = visit("turns=" + ",".join(played("moist", "crane", "moist")))
    button(sender, "Copy link").tap()
    says(sender, "warns of the spoiler")
    page = visit("turns=adieu=bbgbb")
    says(page, "left")
    page = another_tab(page, clipboard(sender).partition("#")[2])
    button(page, "Show it").tap()
    button(page, "New game").tap()
    page.keyboard.type("slatebbbbb\n")
    says(page, "left")
    says(page := another_tab(page), "left")
    assert tiles(page) == ["slate=bbbbb"]


def test_the_day_of_a_review_is_not_that_of_the_game_in_progress(visit):
    page = visit()
    says(page, "open with")
    page.keyboard.type("slatebbbbb\n")
    button(page, "Review").tap()
    page.locator("#date").fill("2026-03-01")
    review(page, "crane moist")
    button(page, "Hints").tap()
    says(page, "Daily Wordle · guess 2", "#progress")
    assert exported(page) == ["2026-03-01 crane moist"]


def test_a_list_is_taken_even_if_a_view_is_drawn_while_it_is_read(visit):
    page = visit()
    page.locator("#open-settings").click()
    page.select_option("#settings [name=game]", "own")
    page.fill("#settings [name=list]", "cat dog cow")
    page.evaluate("""() => {
        document.querySelector("#settings-form").requestSubmit();
        dispatchEvent(new HashChangeEvent("hashchange"));
    }""")
    says(page, "Your list", "#progress")


def test_each_choice_of_game_keeps_its_own_play(visit):
    page = visit("mode=hard&turns=crane=bybbg")
    choose(page, game="own", list="cat dog cow")
    says(page, "Your list", "#progress")
    page.keyboard.type("catgbb\n")
    choose(page, game="quordle")
    says(page, "Quordle · guess 1", "#progress")
    choose(page, game="daily")
    says(page, "hard mode · guess 2", "#progress")
    page = another_tab(page, "game=own&list=ab,cd&turns=ab=bb")
    says(page, "came in a link", "#aside")
    page = another_tab(page)
    says(page, "hard mode · guess 2", "#progress")
    choose(page, game="own")
    says(page, "Your list", "#progress")
    assert tiles(page) == ["cat=gbb"]


def test_a_long_list_is_kept_and_its_link_says_that_it_lacks_it(visit):
    words = ["".join(letters) for letters in product("абвгдежз", repeat=4)]
    page = visit("game=english5")
    choose(page, game="own", list=" ".join(words))
    says(page, "Your list", "#progress")
    for letter in "ЗЗЗЗ":
        page.locator("#keyboard").get_by_text(letter, exact=True).tap()
    button(page, "Enter").tap()
    says(page, "2,401 words")
    page.reload()
    says(page, "2,401 words")
    button(page, "Copy link").tap()
    says(page, "your list is too long to go in it")
    assert len(clipboard(page)) < 100
    says(visit(clipboard(page).partition("#")[2]), "its list was too long", "#trouble")


def hidden_secret(page):
    expect(page.locator("#trial-draft .tile")).to_have_count(5)
    return json.loads(page.evaluate("localStorage['wordsieve/practice/daily']"))["secret"]


def test_practice_judges_each_guess_and_keeps_its_secret(visit):
    page, game = visit("view=practice"), ws.Game.named("daily")
    secret, position = hidden_secret(page), game.start()
    page.keyboard.type("zzzzz\n")
    says(page, "not among the guesses", "#trial-status")
    page.reload()
    for turn in range(3):
        others = [word for word in position.candidates if word != secret] or ["qajaq"]
        assert hidden_secret(page) == secret
        page.keyboard.type(f"{others[0]}\n")
        expect(page.locator("#trial-turns li p")).to_have_count(turn + 1)
        position = position.play(others[0], secret)
        assert secret.upper() not in page.locator("#practice").inner_html()
    assert tiles(page, "#trial-turns .row") == position.moves().lower().split()
    page.keyboard.type(f"{secret}\n")
    says(page, "Solved in 4", "#trial-verdict")


def test_a_trap_from_the_history_is_tried_again(visit):
    page = visit()
    review(page, "light might night fight sight")
    button(page, "History").tap()
    page.get_by_text("Trends, habits and openers").tap()
    page.locator(".traps button").tap()
    says(page, "You have been here before", "#trial-title")
    given = [row.split("=") for row in tiles(page, "#trial-turns .row")]
    assert given[0] == ["light", "bgggg"]
    assert all(feedback(guess, hidden_secret(page)) == colours for guess, colours in given)
