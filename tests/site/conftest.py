from contextlib import ExitStack

import pytest

import hosting
from browsing import PHONE
from chromium import browser

__all__ = ["browser"]


@pytest.fixture
def servers(tmp_path):
    assert (hosting.SITE / "index.html").exists(), "run `make web` first"
    with hosting.hosted(tmp_path) as servers:
        yield servers


@pytest.fixture
def visit(browser, servers):
    """Opens a link on a new device. The page must raise no error, and talk to no one else.

    The service worker fetches the whole site again, so it runs only with `service_workers="allow"`.
    """
    faults, requests = [], []
    with ExitStack() as stack:

        def visit(link="", device=PHONE, **options):
            permissions = ["clipboard-read", "clipboard-write"]
            settings = device | {"service_workers": "block"} | options
            context = browser.new_context(**settings, permissions=permissions)
            page = stack.enter_context(context).new_page()
            page.on("pageerror", lambda error: faults.append(error))
            context.on("request", lambda request: requests.append(request.url))
            page.goto(servers[0].url + (link and f"#{link}"))
            return page

        yield visit
    assert faults == []
    ours = "blob:", *(server.url for server in servers)
    assert [url for url in requests if not url.startswith(ours)] == []
