"""The explorer's page, in a real browser with no network."""

import re

import pytest
from playwright.sync_api import expect

import wordsieve as ws
from support import cli, feedback, refusal


@pytest.fixture
def visit(browser):
    phone = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
    with browser.new_context(offline=True, **phone) as context:
        page, faults, requests = context.new_page(), [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: requests.append(request.url))
        yield lambda path: page.goto(path.as_uri()) and page
        assert faults == [] and len(requests) == 1


@pytest.fixture(scope="module")
def tree():
    return ws.solve(ws.Game.named("english6"), effort="low", opener="caries")


@pytest.fixture(scope="module")
def path(tree, tmp_path_factory):
    folder = tmp_path_factory.mktemp("explorer")
    tree.save(folder / "tree.txt")
    assert cli("explore", folder / "tree.txt", "-o", folder / "page.html").exit_code == 0
    return folder / "page.html"


def board(page):
    rows = page.locator("#board .row").all_text_contents()
    return tuple(row.lower() for row in rows)


def test_the_histogram_and_a_light_page_that_fits_a_phone(visit, path, tree):
    page = visit(path)
    counts = page.locator("#histogram td:nth-child(2)").all_text_contents()
    assert counts == [f"{count:,}" for count in tree.histogram]
    expect(page.locator("#summary")).to_contain_text(f"{tree.total:,} guesses")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.locator("main *").count() < 500 < 10_000 < tree.games


def test_playing_by_tapping(visit, path, tree):
    page = visit(path)
    for guess in tree.paths["banana"]:
        tiles = page.locator("#board button").all()
        for tile, colour in zip(tiles, feedback(guess, "banana", "positional"), strict=True):
            while tile.get_attribute("class") != f"tile {colour}":
                tile.tap()
        page.get_by_text("Next guess").tap()
    assert board(page) == tree.paths["banana"]
    expect(page.locator("#status")).to_contain_text("Solved")


def test_playing_by_keyboard(visit, path, tree):
    page = visit(path)
    page.keyboard.press("Tab")
    for guess in tree.paths["puzzle"]:
        page.keyboard.type(feedback(guess, "puzzle", "positional") + "\n")
    assert board(page) == tree.paths["puzzle"]


def test_colours_have_marks_and_names_and_impossible_ones_are_refused(visit, path):
    page = visit(path)
    page.keyboard.press("Tab")
    page.keyboard.type("gggggy\n")
    expect(page.locator("#status")).to_contain_text("No word fits")
    expect(page.get_by_text("Next guess")).to_be_disabled()
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("b")
    tiles = page.locator("#board button").all()[3:]
    assert [tile.get_attribute("aria-label") for tile in tiles] == [
        "I, green",
        "E, grey",
        "S, yellow",
    ]
    assert len({tile.get_attribute("data-mark") for tile in tiles}) == 3


def test_browsing_groups(visit, path):
    page = visit(path)
    groups = ws.Game.named("english6").start().split("caries").values()
    expect(page.locator("#groups-title")).to_contain_text(f"{len(groups)} groups")
    page.locator("#groups").get_by_text("more").click()
    assert page.locator("#groups .row").count() == 100
    page.locator("#groups button").first.click()
    largest = max(len(group.candidates) for group in groups)
    expect(page.locator("#words-title")).to_have_text(f"{largest} words left")
    page.get_by_text("Back", exact=True).click()
    assert board(page) == ("caries",)


def test_finding_a_word_and_typed_text_stays_text(visit, path, tree):
    page = visit(path)
    page.get_by_label("Find a word's path").last.fill(" ZOMBIE")
    page.keyboard.press("Enter")
    assert board(page) == tree.paths["zombie"]
    page.locator("#word").fill("<img src=x>")
    page.keyboard.press("Enter")
    expect(page.locator("#found")).to_contain_text("<img src=x>” is not a secret")


def test_other_alphabets_and_long_words(visit, tmp_path):
    words = ["straßenbahnж", "𐐨traßenbahnñ", "constructors"]
    ws.explore(None, ws.solve(ws.Game(words)), tmp_path / "page.html")
    page = visit(tmp_path / "page.html")
    page.locator("#word").fill("𐐀TRAßENBAHNÑ")
    page.keyboard.press("Enter")
    assert board(page)[-1] == words[1]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_faulty_file_makes_no_page(tmp_path, write):
    tree = write(["crane", "crane,</script>,slate"])
    assert "line 2" in refusal("explore", tree, "-o", tmp_path / "page.html")
    assert not (tmp_path / "page.html").exists()


def test_it_prints_a_cheat_sheet_on_two_pages_at_most(visit, path, tree):
    page = visit(path)
    page.emulate_media(media="print")
    first = page.locator("#sheet li").first
    expect(first.locator("b")).to_have_text(
        tree.cheat_sheet(ws.Game.named("english6"))["bbbbbb"].upper()
    )
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) <= 2


def test_the_page_of_many_games(visit, write, tmp_path):
    games = write([f"2026-01-0{day} bill fill hill" for day in range(1, 4)])
    ws.review(ws.Game(["bill", "fill", "hill"]), games=games).save(tmp_path / "games.html")
    page = visit(tmp_path / "games.html")
    expect(page.locator("svg circle")).to_have_count(12)
    page.get_by_text("HILL", exact=True).first.click()
    expect(page.get_by_text("We would have played").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize("more", [[], ["2026-01-03,2,bill hill"]])
def test_the_page_counts_games_with_no_words(visit, write, tmp_path, more):
    games = write(["date,score,guesses", "2026-01-01,X,", "2026-01-02,3,", *more])
    game = ws.Game(["bill", "fill", "hill"], max_guesses=6)
    ws.review(game, games=games).save(tmp_path / "games.html")
    page = visit(tmp_path / "games.html")
    expect(page.get_by_text("no skill or luck")).to_be_visible()
    expect(page.get_by_role("cell", name="no words")).to_have_count(2)
    assert not re.search("null|NaN|undefined", page.inner_text("main"))
