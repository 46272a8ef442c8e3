"""The links, saved games and histories of released sites still open."""

import json
from urllib.parse import urlsplit

import pytest

from released import links
from support import ROOT

pytestmark = [pytest.mark.web, pytest.mark.real]

RELEASES = {
    path.parent.name: json.loads(path.read_text())
    for path in sorted(ROOT.glob("tests/released/*/site.json"))
}
RELEASED_GAMES = [
    pytest.param(game, id=f"{release}-{name}")
    for release, kept in RELEASES.items()
    for name, game in kept["games"].items()
]
RELEASED_HISTORIES = [
    pytest.param(kept["history"], id=release)
    for release, kept in RELEASES.items()
    if "history" in kept
]


def storage_of(server, saved):
    """A device on which the site has `saved` these keys."""
    origin = f"http://{urlsplit(server.url).netloc}"
    return {"origins": [{"origin": origin, "localStorage": saved}]}


@pytest.mark.parametrize("game", RELEASED_GAMES)
def test_a_released_link_and_saved_game_open(visit, servers, game):
    assert links.shown(visit(game["link"])) == game["shown"]
    page = visit(storage_state=storage_of(servers[0], game["saved"]))
    assert links.shown(page) == game["shown"]


@pytest.mark.parametrize("history", RELEASED_HISTORIES)
def test_a_released_history_and_its_file_open_whole(visit, servers, history):
    old_device = visit(storage_state=storage_of(servers[0], history["saved"]))
    new_device = visit()
    links.import_games(new_device, history["exported"])
    # A game is its day, answer and length. The columns after those are a release's judgement.
    games = [row[:3] for row in history["shown"]]
    for page in old_device, new_device:
        assert [row[:3] for row in links.shown_history(page)] == games
        assert links.exported(page) == history["exported"]
