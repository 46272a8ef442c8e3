"""The notices of others' work that we ship."""

import tomllib

from support import ROOT, load_module

SCOWL = "python/wordsieve/data/SCOWL-NOTICE"


def test_the_notice_of_the_crates_is_up_to_date():
    made = load_module(ROOT / "scripts/make_notices.py").notice()
    assert (ROOT / "CRATES-NOTICE").read_text(encoding="utf-8") == made, "run `make notices`"
    assert all(f"\n{crate} " in made for crate in ("pyo3", "wasm-bindgen", "xxhash-rust"))


def test_the_notice_of_scowl_is_that_of_the_release_that_we_use():
    text = (ROOT / SCOWL).read_text(encoding="utf-8")
    assert "Version 2020.12.07" in text and "Copyright 2016 by Benjamin Titze" in text


def test_the_wheel_carries_both():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert {"CRATES-NOTICE", SCOWL} <= set(project["license-files"])
