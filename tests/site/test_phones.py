"""The site on a phone's screen."""

import pytest
from playwright.sync_api import expect

from browsing import fits
from support import ROOT

pytestmark = [pytest.mark.web, pytest.mark.real]


def test_safari_is_told_not_to_select_the_keys():
    styles = "".join(path.read_text() for path in ROOT.glob("web/*/*.css"))
    assert styles.count(" -webkit-user-select: none") == styles.count(" user-select: none") > 0


@pytest.mark.parametrize(
    "link", ["", "boards=8", "game=nerdle&boards=2", "view=review", "view=practice", "view=history"]
)
def test_every_screen_fits_a_small_phone_and_follows_its_theme(visit, link):
    colours = set()
    for scheme in "light", "dark":
        page = visit(link, viewport={"width": 320, "height": 568}, color_scheme=scheme)
        content = page.locator("#best, #guesses, #trial-draft, #overview > :first-child")
        expect(content.locator("visible=true")).to_be_visible()
        colours.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert fits(page)
    assert len(colours) == 2
