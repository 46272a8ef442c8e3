"""What may enter the site's history, and what may change there."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from browsing import (
    another_tab,
    button,
    choose,
    exported,
    fits,
    paste,
    played,
    review,
    says,
    tiles,
    upload,
)
from wordsieve.game.past import FIRST_DAY

pytestmark = [pytest.mark.web, pytest.mark.real]

TODAY = date.today()
TOMORROW = TODAY + timedelta(1)
SQUARES = str.maketrans("gyb", "🟩🟨⬛")
MOIST = ["bbbbb", "ybyyb", "ggggg"]  # CRANE, SLOTH and MOIST.


def share(day, rows, star=""):
    number = (date.fromisoformat(day) - FIRST_DAY).days
    score = len(rows) if rows[-1] == "ggggg" else "X"
    return f"Wordle {number:,} {score}/6{star}\n\n" + "\n".join(rows).translate(SQUARES)


def history_with(visit, *lines):
    page = visit("view=history")
    says(page, "is kept here", "#overview")
    upload(page, "#games-file", "\n".join(lines))
    says(page, "Added", "#history-said")
    return page


def test_another_game_of_the_day_replaces_nothing_unasked(visit):
    page = visit()
    review(page, "crane sloth moist")
    review(page, "adieu moist")
    says(page, f"already has CRANE SLOTH MOIST on {TODAY}", "#filed")
    assert fits(page)
    friends = another_tab(page, "view=review&guesses=slate%20moist")
    button(friends, "Show it").tap()
    says(friends, "already has", "#filed")
    assert exported(page) == [f"{TODAY} crane sloth moist"]
    button(friends, "Keep both").tap()
    assert exported(page) == [f"{TODAY} crane sloth moist", f"{TODAY} slate moist"]


def test_settings_and_reloads_leave_the_history_as_it_is(visit):
    page = visit("mode=hard")
    review(page, "crane moist")
    for mode in "normal", "strict":
        choose(page, mode=mode)
        says(page, "in hard mode" if mode == "normal" else "is in your history", "#filed")
    page.reload()
    says(page, "is in your history", "#filed")
    assert exported(page) == [f"{TODAY} crane moist *"]
    button(page, f"Delete {TODAY} crane moist *").tap()
    button(page, "Review").tap()
    expect(button(page, "Add to my history")).to_be_visible()


def test_a_new_game_is_of_today_and_a_correction_keeps_its_day(visit):
    page = visit()
    review(page, "crane moist")
    page.clock.set_fixed_time(f"{TOMORROW}T12:00")
    review(page, "crane sloth moist")
    button(page, "Replace it").tap()
    review(page, "adieu vigor")
    assert exported(page) == [f"{TODAY} crane sloth moist", f"{TOMORROW} adieu vigor"]


def test_a_game_typed_over_an_old_one_has_not_its_day_answer_or_mode(visit):
    old = "2026-03-01 crane moist (hoist) *"
    page = history_with(visit, old)
    button(page, "HOIST").tap()
    says(page, "is in your history", "#filed")
    review(page, "adieu vigor")
    assert exported(page) == [old, f"{TODAY} adieu vigor"]


def test_the_star_of_a_share_is_not_passed_on_to_the_next_game(visit):
    page = visit("mode=hard&star=true&date=2026-03-01&turns=moist=ggggg")
    button(page, "Review this game").tap()
    says(page, "history", "#filed")
    review(page, "adieu vigor")
    assert exported(page) == [f"{TODAY} adieu vigor"]


def test_a_game_that_is_wholly_undone_loses_its_day(visit):
    page = visit("date=2026-03-01&turns=crane=bbbbb")
    button(page, "Undo").tap()
    page.keyboard.type("slatebbbbb\n")
    says(page, "guess 2", "#progress")
    assert f"date={TODAY}" in page.url


def test_an_import_asks_about_a_day_that_is_taken(visit):
    mine, starred, other = (
        f"2026-03-01 {one}" for one in ["crane moist", "crane moist *", "slate moist"]
    )
    page = history_with(visit, mine, starred, mine)
    says(page, "Added 1 game. Left out 1 repeat.", "#history-said")
    says(page, "Left out 1 game whose day already has another", "#clashes")
    assert exported(page) == [mine] and fits(page)
    upload(page, "#games-file", other)
    says(page, "SLATE MOIST", "#clashes")
    assert exported(page) == [mine]
    button(page, "Replace").tap()
    assert exported(page) == [other]


def test_a_reload_during_a_paste_loses_no_row(visit):
    page = visit()
    says(page, "open with")
    paste(page, share("2026-03-01", MOIST))
    says(page, "Type the word that you played")
    page.reload()
    says(page, "Type the word that you played")
    page.keyboard.type("crane\n")
    says(page, "guess 2", "#progress")
    page = another_tab(page)
    says(page, "Type the word that you played")
    assert tiles(page, "#boards .row") == ["crane=bbbbb", "=ybyyb", "=ggggg"]
    button(page, "Undo").tap()
    paste(page, "crane sloth moist")
    says(page, "Press Enter")
    page.keyboard.type("\n\n\n")
    says(page, "Solved in 3")
    assert tiles(page) == played("moist", "crane", "sloth", "moist")
    assert "date=2026-03-01" in page.url


@pytest.mark.parametrize("answer", ["true", "false"])
def test_an_export_is_offered_if_storage_may_be_cleared(visit, answer):
    page = visit()
    says(page, "open with")
    page.evaluate(
        f"() => {{ navigator.storage.persist = async () => (window.asked = true, {answer}) }}"
    )
    review(page, "crane moist")
    assert page.evaluate("window.asked")
    if answer == "true":
        expect(button(page, "Export a copy")).to_have_count(0)
        return
    with page.expect_download() as download:
        button(page, "Export a copy").tap()
    assert download.value.path().read_text() == f"{TODAY} crane moist\n"


def test_shares_with_no_words_count_and_survive_export(visit):
    shares = [
        share("2026-03-01", ["bgggg"] * 6),
        share("2026-03-02", MOIST, "*"),
        share("2026-03-03", MOIST[1:]),
    ]
    page = visit()
    says(page, "open with")
    paste(page, "\n\n".join(shares))
    says(page, "Added 3 games", "#history-said")
    lines = exported(page)
    assert lines[1] == "2026-03-02 ?=bbbbb ?=ybyyb ?=ggggg *"
    for device in page, history_with(visit, *lines):
        says(device, "You won 2 of 3 games, and took 4.00 guesses a game.", "#trends")
        says(device, "2 streak", "#overview")
        says(device, "they have no skill or luck", "#trends")
        counts = device.locator(".distribution td:nth-child(2)").all_text_contents()
        assert counts == list("0110001")
        assert exported(device) == lines and fits(device)
    paste(page, shares[0])
    says(page, "Added 0 games. Left out 1 repeat.", "#history-said")


def test_a_long_paste_is_read_to_its_end_and_can_be_undone(visit):
    days = [str(date(2023, 1, 1) + timedelta(count)) for count in range(500)]
    page = visit("view=history")
    button(page, "Paste").tap()
    paste(page, "\n".join(share(day, MOIST) for day in days))
    button(page, "Use it").tap()
    says(page, "500 streak", "#overview")
    button(page, "Undo").tap()
    says(page, "is kept here", "#overview")


@pytest.mark.parametrize("way", ["history", "review", "import"])
def test_words_that_come_later_complete_a_share(visit, way):
    page = visit()
    says(page, "open with")
    paste(page, share(str(TODAY), MOIST, "*"))
    button(page, "Keep with no words").tap()
    says(page, "1 game has no words", "#trends")
    if way == "history":
        button(page, "Add words").tap()
        says(page, "Type the word that you played")
        page.keyboard.type("crane\nsloth\nmoist\n")
        says(page, "now has its words", "#filed")
    elif way == "review":
        review(page, "crane sloth moist")
    else:
        upload(page, "#games-file", f"{TODAY} crane sloth moist")
        says(page, "Added the words of 1 shared result", "#history-said")
    assert exported(page) == [f"{TODAY} crane sloth moist *"]
    says(page, "Your skill", "#trends")
    paste(page, share(str(TODAY), MOIST, "*"))
    says(page, "Left out 1 repeat", "#history-said")
