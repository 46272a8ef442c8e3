"""What the site's players keep: links, the game saved in their browser, and their history."""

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
    "dated": "view=review&mode=hard&guesses=crane%20moist&day=2026-03-01",
    "starred": "mode=hard&star=true&date=2024-03-25&turns=sloth=ybyyb",
    "quordle": "game=quordle&turns=crane=bybbg/gbbbb/bbbbb/bbybb",
    "accents": "game=own&list=año,aún,uña&fold=true&keep=ñ&turns=año=gbb",
}
# The history is of these reviews, each a mode, a day, the guesses and any missed answer.
REVIEWS = [
    ("normal", "2026-03-01", "crane sloth moist", ""),
    ("normal", "2026-03-02", "fight light might night right sight", "tight"),
    ("hard", "2026-03-03", "slate cloud", ""),
]
# Then this file is imported. Its last game has no day.
IMPORTED = "2026-03-04 adieu vigor *\n2026-03-05 crane\nadieu story batch\n"


def shown(page):
    """The game on a page: its tiles or the words under review, and its settings."""
    game_on_show = "#boards .row, #verdict .row"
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


def shown_history(page):
    """The rows of the table of games, the newest first."""
    page.locator("#to-history").click()
    page.locator("#each-game td").first.wait_for()
    for more in page.get_by_text("Show all").all():
        more.click()
        more.wait_for(state="detached")
    rows = page.locator("#each-game tr:has(td)").all()
    return [row.locator("td").all_text_contents() for row in rows]


def exported(page):
    """The text of the file that the history gives."""
    page.locator("#to-history").click()
    with page.expect_download() as download:
        page.locator("#export").click()
    return download.value.path().read_text()


def import_games(page, text):
    page.locator("#to-history").click()
    file = {"name": "games.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.set_input_files("#games-file", file)
    page.locator("#history-said", has_text="Added").wait_for()


def stored(context):
    (origin,) = context.storage_state()["origins"]
    return origin["localStorage"]


def record_game(context, address):
    page = context.new_page()
    page.goto(address)
    game = shown(page)
    return {"link": page.url.partition("#")[2], "saved": stored(context), "shown": game}


def record_history(context, address):
    for mode, day, guesses, secret in REVIEWS:
        with context.new_page() as page:
            page.goto(f"{address}#view=review&familiar=true&mode={mode}")
            page.locator("#guesses").fill(guesses)
            page.locator("#secret").fill(secret)
            page.locator("#date").fill(day)
            page.locator("#guesses").press("Enter")
            page.locator("#filed", has_text="Kept in your history").wait_for()

    page = context.new_page()
    page.goto(f"{address}#view=history&familiar=true")
    import_games(page, IMPORTED)
    games = len(REVIEWS) + len(IMPORTED.splitlines())
    page.locator("#each-game tr:has(td)").nth(games - 1).wait_for()
    return {"shown": shown_history(page), "exported": exported(page), "saved": stored(context)}


def record(site):
    """What the site built in `site` shows, links to and saves: for each game, and for a history."""
    games = {}
    with (
        TemporaryDirectory() as folder,
        hosting.hosted(folder, site) as (server, _),
        hosting.chromium() as browser,
    ):
        for name, link in GAMES.items():
            with browser.new_context() as context:
                games[name] = record_game(context, f"{server.url}#{link}")
        with browser.new_context() as context:
            history = record_history(context, server.url)
    return {"games": games, "history": history}
