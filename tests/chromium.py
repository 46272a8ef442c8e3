"""The browser, for the tests of the site and of the offline pages."""

import pytest

import hosting
from support import lacking


@pytest.fixture(scope="module")
def browser():
    if not hosting.CHROMIUM:
        lacking("Chromium on the PATH")
    with hosting.chromium() as browser:
        yield browser
