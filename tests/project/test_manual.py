"""The manual's examples give the output that it shows, and its links lead somewhere."""

import doctest
import os
import re
import subprocess
import sys

import pytest

from support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
# A command, and the lines up to the next command or the end of its block.
COMMAND = re.compile(r"(?m)^\$ (.+)\n((?:(?!\$ |```).*\n)*)")
OFFLINE = ["README.md", "docs/tutorial.md", "docs/other-games.md"]
WITH_DOWNLOADS = ["docs/playing.md", "docs/solving.md", "docs/openers.md"]


def output_of(command, folder, has_lists):
    env = os.environ | {"COLUMNS": "80", "XDG_CACHE_HOME": str(folder), "PYTHON": sys.executable}
    if not has_lists:
        env.pop("WORDSIEVE_DATA", None)
    script = 'wordsieve() { "$PYTHON" -m wordsieve "$@"; }; ' + command
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    output = subprocess.run(["bash", "-c", script], cwd=folder, env=env, check=True, **pipes).stdout
    # Only a slow machine shows progress.
    lines = [line for line in output.decode().splitlines() if not re.match(r"[a-z]+ing: ", line)]
    return "".join(f"{line.rstrip()}\n" for line in lines)


@pytest.mark.parametrize(
    "page", [*OFFLINE, *(pytest.param(page, marks=pytest.mark.real) for page in WITH_DOWNLOADS)]
)
def test_each_command_prints_what_is_shown(page, tmp_path):
    text = (ROOT / page).read_text("utf-8")
    has_lists = page in WITH_DOWNLOADS
    real, count = COMMAND.subn(
        lambda one: f"$ {one[1]}\n{output_of(one[1], tmp_path, has_lists)}", text
    )
    if os.environ.get("RENEW_MANUAL"):
        (ROOT / page).write_text(text := real, "utf-8")
    assert count and text == real


@pytest.mark.parametrize("page", ["python", "other-games", "language-models"])
def test_the_examples_in_python(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / f"docs/{page}.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted and not result.failed


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []
