"""The site and the downloaded lists, each served on loopback, and Chromium. Tests use it too."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, ViewportSize, sync_playwright

SITE = Path(__file__).parent.parent / "site"
# The headless shell comes first, because it opens a page at a fraction of the cost.
BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser"
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)
PHONE: ViewportSize = {"width": 360, "height": 700}


class Server(ThreadingHTTPServer):
    def __init__(self, folder: str | Path, path: str = "") -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/{path}"
        self.requests: list[str] = []
        self.fault = ""
        """How to fail: "down", "missing" or "corrupt"."""
        self.redirects: dict[str, str] = {}
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_: object) -> None:
        """A browser may hang up at any time."""

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()


class Handler(SimpleHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.server.requests.append(self.path)
        if self.server.fault == "missing":
            self.send_error(404)
        elif self.path in self.server.redirects:
            self.send_response(308)
            self.send_header("Location", self.server.redirects[self.path])
            self.end_headers()
        elif self.server.fault != "down":
            self.path = "/codingame.txt" if self.server.fault == "corrupt" else self.path
            super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """Keeps quiet."""


@contextmanager
def hosted(folder: str | Path, built: Path = SITE) -> Iterator[tuple[Server, Server]]:
    """Serves a copy of the site, made in `folder`, and the lists that this copy fetches."""
    copy = Path(shutil.copytree(built, Path(folder, "wordsieve")))
    with Server(folder, "wordsieve/") as site, Server(os.environ["WORDSIEVE_DATA"]) as lists:
        facts = json.loads((copy / "games.json").read_text())
        for name, source in facts["downloads"].items():
            source[0] = lists.url + name
        if "past" in facts:  # Earlier releases have none.
            facts["past"]["address"] = site.url + "past.json"
        (copy / "games.json").write_text(json.dumps(facts))
        yield site, lists


@contextmanager
def chromium() -> Iterator[Browser]:
    """A browser that can reach nothing but loopback."""
    rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--no-proxy-server", rules]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)
