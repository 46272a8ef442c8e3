"""Using the site's page as a visitor does."""

from playwright.sync_api import expect

import hosting
from support import cli_json, feedback

expect.set_options(timeout=30_000)

PHONE = {"viewport": hosting.PHONE, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1200, "height": 800}}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def says(page, text, where="#status"):
    expect(page.locator(where)).to_contain_text(text)


def ask_for(page, *hints):
    """Opens the "guess" or the "answers", unless they are open."""
    for hint in hints:
        if page.locator(f"#ask-{hint}").get_attribute("aria-expanded") == "false":
            page.locator(f"#ask-{hint}").click()


def suggested(page):
    """The words in the table, with none hidden. Before the first guess, there is just one."""
    expect(page.locator("#ask-guess, .fresh #best")).to_be_visible()
    if page.locator(".fresh").count():
        return [page.inner_text("#best").lower()]
    ask_for(page, "guess", "answers")
    expect(page.locator("#best")).to_be_visible()
    if page.locator("#other-guesses").count():
        page.locator("#other-guesses").click()
    return [word.lower() for word in page.locator("tbody .word").all_text_contents()][:5]


def tiles(page, where="#boards .row:not(.draft, .waiting)"):
    """The rows on show, each as GUESS=FEEDBACK."""
    read = """rows => rows.map(row => row.textContent.toLowerCase() + "="
        + [...row.children].map(tile => tile.classList[1]).join(""))"""
    return page.locator(where).evaluate_all(read)


def played(secret, *guesses):
    return [f"{guess}={feedback(guess, secret)}" for guess in guesses]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= visualViewport.width")


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def upload(page, field, content, name="file"):
    data = content.encode() if isinstance(content, str) else content
    page.set_input_files(field, {"name": name, "mimeType": "", "buffer": data})


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+V")


def choose(page, **choices):
    page.locator("#open-settings").click()
    for name, value in choices.items():
        field = page.locator(f"#settings [name={name}]")
        if isinstance(value, bool):
            field.set_checked(value)
        else:
            (field.fill if name in ("list", "keep") else field.select_option)(value)
    button(page, "Done").click()


def opener():
    return cli_json("assist", "--familiar")["suggestions"][0]["word"]


def review(page, guesses):
    if not page.locator("#review").is_visible():
        button(page, "Review").click()
    expect(page.locator("#review")).to_be_visible()
    page.locator("#review-words").evaluate("form => form.open = true")
    page.locator("#guesses").fill(guesses)
    page.keyboard.press("Enter")
    says(page, guesses.split()[-1].upper(), "#verdict .lines")
    says(page, "history", "#filed")


def exported(page):
    button(page, "History").click()
    with page.expect_download() as download:
        button(page, "Export").click()
    return download.value.path().read_text().splitlines()


def another_tab(page, link=""):
    other = page.context.new_page()
    other.goto(page.url.partition("#")[0] + (link and f"#{link}"))
    return other
