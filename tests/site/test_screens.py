"""What each screen shows at first, and how a player gets from one to another."""

import json
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from browsing import PHONE, button, choose, review, says, tiles, upload

pytestmark = [pytest.mark.web, pytest.mark.real]

TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
# The least contrast of any text against what is behind it, as WCAG defines that.
LEAST_CONTRAST = """() => {
    const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
    const light = (colour) => parts(colour).slice(0, 3)
        .map((part) => part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4)
        .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
    const behind = (one) => {
        const colour = getComputedStyle(one).backgroundColor;
        return parts(colour)[3] === 0 ? behind(one.parentElement) : colour;
    };
    const hasText = (one) => [...one.childNodes].some((node) => node.data?.trim());
    const texts = [...document.querySelectorAll("body *:not(:disabled)")]
        .filter((one) => one.checkVisibility() && hasText(one));
    const ratios = texts.map((one) => light(getComputedStyle(one).color) / light(behind(one)));
    return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


def test_a_review_is_understood_on_its_first_screen(visit):
    page = visit(device=TALL_PHONE)
    review(page, "raise blunt toady touch")
    assert len(page.inner_text("body").split()) < 120
    review(page, "adieu story batch catch hatch latch")
    for part in ".headline", ".typical", ".both", ".scores", ".turning-point", ".share":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_can_be_read(visit, scheme):
    page = visit(color_scheme=scheme)
    expect(button(page, "Add your screenshot")).to_be_in_viewport()
    says(page, "open with")
    contrasts = [page.evaluate(LEAST_CONTRAST)]
    page.keyboard.type("cranebybbg\n")
    for choice in "Reveal a letter", "Suggest a guess", "Show the answers":
        button(page, choice).tap()
    contrasts.append(page.evaluate(LEAST_CONTRAST))
    review(page, "crane sloth moist")
    page.locator(".lines summary").first.tap()
    contrasts.append(page.evaluate(LEAST_CONTRAST))
    button(page, "History").tap()
    says(page, "1 streak", "#overview")
    assert min(*contrasts, page.evaluate(LEAST_CONTRAST)) >= 4.5


def test_back_goes_back_a_screen_and_keeps_the_game(visit):
    page = visit()
    says(page, "open with")
    button(page, "History").tap()
    button(page, "Hints").tap()
    says(page, "open with")
    page.keyboard.type("cranebybbg\n")
    says(page, "left")
    for view in "#history", "#assist":
        page.go_back()
        expect(page.locator(view)).to_be_visible()
    assert tiles(page) == ["crane=bybbg"]
    expect(page.locator("#aside")).to_be_hidden()
    page.go_forward()
    expect(page.locator("#history")).to_be_visible()


def test_undo_is_in_sight_after_a_game_is_deleted(visit):
    page = visit("view=history")
    days = [date(2026, 1, 1) + timedelta(day) for day in range(40)]
    upload(page, "#games-file", "".join(f"{day} ?=bbbbb ?=ggggg\n" for day in days))
    button(page, "Show all 40 games").tap()
    page.get_by_role("button", name=f"Delete {days[0]}").tap()
    says(page, "39 played", "#overview")
    expect(button(page, "Undo")).to_be_in_viewport()


@pytest.mark.parametrize("choice", [{"past": True}, {"mode": "strict"}])
def test_one_game_has_one_score(visit, tmp_path, choice):
    past = [{"word": word, "date": "2025-01-01"} for word in ("burly", "lurid", "dirty")]
    (tmp_path / "wordsieve/past.json").write_text(json.dumps(past))
    page = visit()
    choose(page, **choice)
    review(page, "crane sport burly murky")
    scores = page.locator(".scores strong").all_inner_texts()
    # Once with the review that was stored, and once with one that the history makes itself.
    forget = """Object.keys(localStorage).filter((key) => key.includes("/history/"))
        .forEach((key) => localStorage[key] = localStorage[key].replace('"basis"', '"lost"'))"""
    button(page, "History").tap()
    for _ in range(2):
        expect(page.locator("#each-game td:nth-child(n+5):nth-child(-n+6)")).to_have_text(scores)
        page.evaluate(forget)
        page.reload()
