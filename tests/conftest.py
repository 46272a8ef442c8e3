import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import hosting
from wordsieve.lists import downloads

settings.register_profile(
    "seeded",
    max_examples=int(os.environ.get("WORDSIEVE_EXAMPLES", 60)),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("real"):
        folder = os.environ.get("WORDSIEVE_DATA")
        if not folder or not all(Path(folder, name).exists() for name in downloads.DOWNLOADS):
            reason = "needs the real word lists: set WORDSIEVE_DATA to their folder"
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """No test downloads a list, unless it first points one at a server of its own."""
    blanked = {name: ("nowhere://", digest) for name, (_, digest) in downloads.DOWNLOADS.items()}
    monkeypatch.setattr(downloads, "DOWNLOADS", blanked)


@pytest.fixture
def write(tmp_path):
    """Writes a file, from bytes, text or a list of lines, and gives its path."""

    def write(content, name="words.txt"):
        if not isinstance(content, str | bytes):
            content = "".join(f"{line}\n" for line in content)
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(path)

    return write


@pytest.fixture(scope="module")
def browser():
    if not hosting.CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium on the PATH")
    with hosting.chromium() as browser:
        yield browser
