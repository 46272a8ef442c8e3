"""The notices of others' work that we ship."""

import subprocess
import sys

from support import ROOT, load_module

SCOWL = "python/wordsieve/data/SCOWL-NOTICE"


def test_the_notice_of_the_crates_is_up_to_date():
    made = load_module(ROOT / "scripts/make_notices.py").notice()
    assert (ROOT / "CRATES-NOTICE").read_text(encoding="utf-8") == made, "run `make notices`"
    assert all(f"\n{crate} " in made for crate in ("pyo3", "wasm-bindgen", "xxhash-rust"))


def test_the_notice_of_scowl_is_that_of_the_release_that_we_use():
    text = (ROOT / SCOWL).read_text(encoding="utf-8")
    assert "Version 2020.12.07" in text and "Copyright 2016 by Benjamin Titze" in text


def test_the_wheel_carries_both(tmp_path):
    """This is the step of a build that writes the wheel's metadata. It compiles nothing."""
    step = "pep517", "write-dist-info", "--metadata-directory", tmp_path
    subprocess.run([sys.executable, "-m", "maturin", *step], cwd=ROOT, check=True)
    (carried,) = tmp_path.glob("wordsieve-*.dist-info/licenses")
    for name in "LICENSE", "CRATES-NOTICE", SCOWL:
        assert (carried / name).read_bytes() == (ROOT / name).read_bytes()
