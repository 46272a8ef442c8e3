"""The product, installed away from its checkout."""

import subprocess
import sys
import venv

import pytest

from support import ROOT


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_an_installed_copy_runs(tmp_path, source):
    package = f"git+{ROOT.as_uri()}"
    if source != "git":
        build = ["sdist"] if source == "sdist" else ["build", "--release"]
        run(sys.executable, "-m", "maturin", *build, "--out", tmp_path / "dist", cwd=ROOT)
        (package,) = (tmp_path / "dist").iterdir()
    venv.create(tmp_path / "venv", with_pip=True)
    run(tmp_path / "venv/bin/pip", "install", package, cwd=tmp_path)
    wordsieve = tmp_path / "venv/bin/wordsieve"
    assert "games 10,742" in run(wordsieve, "solve", "--effort", "low", "-o", "tree", cwd=tmp_path)
    run(wordsieve, "explore", "tree", "-o", "page.html", cwd=tmp_path)
    run(wordsieve, "export", "-o", "bot.py", cwd=tmp_path)
    assert (tmp_path / "bot.py").read_text() == (
        ROOT / "python/wordsieve/port/codingame.py"
    ).read_text()
    assert list((tmp_path / "venv").glob("**/wordsieve/py.typed"))
    for notice in "CRATES-NOTICE", "SCOWL-NOTICE":
        assert list((tmp_path / "venv").glob(f"**/wordsieve-*.dist-info/**/{notice}"))
