"""What a link carries, and what a damaged one does."""

from urllib.parse import quote

import pytest

from browsing import button, choose, clipboard, opener, says, suggested
from support import FIVES, feedback

pytestmark = [pytest.mark.web, pytest.mark.real]


def test_a_reload_keeps_the_game_and_a_link_carries_it(visit, servers):
    page = visit()
    choose(page, game="own", list="\n".join(FIVES[:40]).upper(), mode="strict", familiar=True)
    says(page, "Your list · strict mode", "#progress")
    page.keyboard.type(f"{FIVES[0]}{feedback(FIVES[0], FIVES[30])}\n")
    before = suggested(page)
    button(page, "Copy link").tap()
    assert suggested(visit(clipboard(page).partition("#")[2])) == before
    page.goto(servers[0].url + "index.html")
    assert suggested(page) == before


def test_text_from_a_list_or_a_link_stays_text(visit):
    page = visit("game=own&list=" + quote("<i>a,<b>b,<u>c,&lt!") + "&turns=" + quote("<s>x=gbgb"))
    assert set(suggested(page)) <= {"<i>a", "<b>b", "<u>c"}
    assert page.locator("i, b, u, s").count() == 0
    says(visit("game=own&list=" + quote("cat,<i>dog")), "'<i>dog' has 6 letters", "#trouble")
    page = visit("view=review&guesses=" + quote("<i>hi"))
    button(page, "Show it").tap()
    says(page, "'<i>hi' is not", "#review-status")


@pytest.mark.parametrize(
    "link",
    [
        "game=__proto__",
        "boards=99",
        "turns=crane",
        "turns=crane=gg",
        "turns=cat=bbb",
        "waiting==bbb",
        "date=x",
        "spoiler=%",
    ],
)
def test_a_damaged_link_says_so(visit, link):
    page = visit(link)
    says(page, "That link cannot be opened", "#trouble")
    assert suggested(page)[0] in (opener(), "tarse")
