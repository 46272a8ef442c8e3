"""Using the site's page as a visitor does."""

from playwright.sync_api import expect

import hosting
from support import cli_json

expect.set_options(timeout=30_000)

PHONE = {"viewport": hosting.PHONE, "has_touch": True, "is_mobile": True}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def says(page, text, where="#status"):
    expect(page.locator(where)).to_contain_text(text)


def suggested(page):
    """The words in the table, with none hidden."""
    expect(page.locator("#best")).to_be_visible()
    if not page.locator("#answers-shown[open]").count():
        page.locator("#show-answers").click()
    return [word.lower() for word in page.locator("tbody .word").all_text_contents()][:5]


def choose(page, **choices):
    page.locator("#open-settings").click()
    for name, value in choices.items():
        field = page.locator(f"#settings [name={name}]")
        {"list": field.fill, "familiar": field.set_checked}.get(name, field.select_option)(value)
    button(page, "Done").click()


def opener():
    return cli_json("assist")["suggestions"][0]["word"]
