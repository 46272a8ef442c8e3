import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from support import lacking
from wordsieve.reading import downloads, latest

# A job in the background inherits a deaf ear for Ctrl-C, or for a hang-up, which tests send.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)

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
    folder = os.environ.get("WORDSIEVE_DATA")
    has_lists = folder and all(Path(folder, name).exists() for name in downloads.DOWNLOADS)
    if item.get_closest_marker("real") and not has_lists:
        lacking("the real word lists: set WORDSIEVE_DATA to their folder")
    if item.get_closest_marker("samples") and not (folder and Path(folder, "../samples").exists()):
        lacking("the public samples, in a folder `samples` beside WORDSIEVE_DATA")


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """No test downloads a list, unless it first points one at a server of its own."""
    blanked = {name: ("nowhere://", digest) for name, (_, digest) in downloads.DOWNLOADS.items()}
    monkeypatch.setattr(downloads, "DOWNLOADS", blanked)
    monkeypatch.setattr(latest, "ADDRESS", "nowhere://")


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
