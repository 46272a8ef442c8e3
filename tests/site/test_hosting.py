"""The site as files on a host: what it carries, and how it copes with servers and their faults."""

import os
import re
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import hosting
import wordsieve as ws
from browsing import button, choose, opener, says, suggested
from support import ROOT
from wordsieve.game import named

pytestmark = [pytest.mark.web, pytest.mark.real]


def test_it_works_offline_after_the_first_visit(visit, servers):
    page = visit("turns=crane=bybbg", service_workers="allow")
    before = suggested(page)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    errors = page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
    for server in servers:
        server.fault = "down"
    page.context.set_offline(True)
    page.reload()
    assert suggested(page) == before and errors == []
    choose(page, game="english5")
    says(page, "English", "#progress")
    assert suggested(page)[0] in ws.Game.named("english5").listed
    assert len(servers[1].requests) == 3


def test_later_visits_work_on_a_host_that_redirects_the_index(visit, servers):
    servers[0].redirects["/wordsieve/index.html"] = "/wordsieve/"
    page = visit("game=english5", service_workers="allow")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    for address, is_offline in ("index.html", False), ("", False), ("index.html", True):
        page.context.set_offline(is_offline)
        page.goto(servers[0].url + address)
        says(page, "English · guess 1", "#progress")


@pytest.mark.parametrize("answers_every_path", [False, True])
def test_the_next_project_on_the_port_is_shown(browser, tmp_path, answers_every_path):
    files = {"index.html": '<script src="main.js"></script>', "main.js": "document.write('other')"}
    if answers_every_path:
        files["offline.js"] = files["index.html"]
    for name, text in files.items():
        (tmp_path / name).write_text(text)
        os.utime(tmp_path / name, (0, 0))  # Older than ours, so a cached copy would seem current.
    command = [sys.executable, ROOT / "scripts/serve_site.py", hosting.SITE, "0"]
    quiet = os.environ | {"BROWSER": "true"}
    with browser.new_context() as context:
        page = context.new_page()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=quiet) as ours:
            try:
                address = re.search(r"http\S+", ours.stdout.readline())[0]
                page.goto(f"{address}#game=english5")
                page.wait_for_function("() => navigator.serviceWorker.controller")
            finally:
                ours.terminate()
        handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
        with ThreadingHTTPServer(("127.0.0.1", urlsplit(address).port), handler) as other:
            Thread(target=other.serve_forever, args=[0.02], daemon=True).start()
            page.goto(address)
            expect(page.locator("body")).to_have_text("other")
            assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
            other.shutdown()


def test_the_site_carries_every_notice():
    carried = (hosting.SITE / "NOTICE.txt").read_bytes()
    for path in ROOT / "LICENSE", ROOT / "CRATES-NOTICE", named.PACKAGED / "SCOWL-NOTICE":
        assert path.read_bytes() in carried


@pytest.mark.parametrize(
    ("fault", "cause"), [("down", "connection"), ("missing", "404"), ("corrupt", "corrupt")]
)
def test_a_download_that_fails_says_so_and_offers_the_packaged_list(visit, servers, fault, cause):
    servers[1].fault = fault
    first, second = visit(), visit()
    for page in first, second:
        says(page, cause, "#trouble")
    button(first, "Use the built-in English list").tap()
    says(first, "English · guess 1", "#progress")
    servers[1].fault = ""
    button(second, "Try again").tap()
    assert suggested(second)[0] == opener()


def test_the_site_holds_no_list_that_is_not_ours():
    site = b" ".join(path.read_bytes() for path in hosting.SITE.rglob("*.*")).decode("latin-1")
    scowl = (ROOT / "rust/coach/data/english-sizes.txt").read_text().split()
    theirs = set(named.load("nyt-guesses.txt")) - ws.Game.named("english5").listed - set(scowl)
    assert len(theirs.intersection(re.findall("[a-z]+", site))) < len(theirs) / 100
