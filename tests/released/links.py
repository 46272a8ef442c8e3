"""What the site's players keep: links, and the game saved in their browser."""

from tempfile import TemporaryDirectory

import hosting

# The site opens each of these, and writes its own link and saved game for it.
GAMES = {
    "start": "game=daily",
    "daily": "mode=hard&familiar=true&turns=crane=bybbg",
    "boards": "game=english5&boards=2&turns=crane=bybbg/gbbbb,horse=ggggg/bybbb",
    "primel": "game=primel&mode=strict&turns=25693=bbbbg",
    "nerdle": "game=nerdle&turns=12%2B35%3D47=gggggggg",
    "own": "game=own&list=año,aún,uña&turns=año=gbb",
    "review": "view=review&game=english5&guesses=crane%20sloth&secret=moist",
}


def shown(page):
    """The game on a page: its tiles or the words under review, and its settings."""
    game_on_show = "#boards .row, #verdict pre"
    page.locator(f"{game_on_show}, #spoil:visible").first.wait_for()
    if page.locator("#spoil").is_visible():
        page.locator("#spoil").click()
    page.locator(game_on_show).first.wait_for()
    if page.locator("#review").is_visible():
        game = {name: page.locator(f"#{name}").input_value() for name in ("guesses", "secret")}
    else:
        tiles = page.locator("#boards .row:not(.draft) button").all()
        game = {"tiles": [tile.get_attribute("aria-label") for tile in tiles]}
    page.locator("#open-settings").click()
    for name in "game", "list", "boards", "mode":
        game[name] = page.locator(f"#settings [name={name}]").input_value()
    return game | {"familiar": page.locator("#settings [name=familiar]").is_checked()}


def record(site):
    """For each game, what the site built in `site` shows, links to and saves."""
    found = {}
    with (
        TemporaryDirectory() as folder,
        hosting.hosted(folder, site) as (server, _),
        hosting.chromium() as browser,
    ):
        for name, link in GAMES.items():
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(f"{server.url}#{link}")
                game = shown(page)
                (origin,) = context.storage_state()["origins"]
                link = page.url.partition("#")[2]
                found[name] = {"link": link, "saved": origin["localStorage"], "shown": game}
    return found
