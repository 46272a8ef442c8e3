"""Whatever certificate is written can be read, and a file past a limit is refused cheaply."""

import gzip
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from proving import HEADER, ILLS, certify, questions
from support import cli, refusal
from wordsieve.tree import certificate_file

LIMITS = certificate_file.LIMITS


def limited(patch, **limits):
    patch.setattr(certificate_file, "LIMITS", LIMITS._replace(**limits))


def least_for(work, name):
    """The lowest that one limit can be for `work` to succeed."""
    fails, succeeds = 0, 2**20
    while succeeds - fails > 1:
        middle = (fails + succeeds) // 2
        with pytest.MonkeyPatch.context() as patch:
            limited(patch, **{name: middle})
            try:
                is_refused = work() is False
            except ws.WordsieveError:
                is_refused = True
        fails, succeeds = (middle, succeeds) if is_refused else (fails, middle)
    return succeeds


@given(question=questions(), name=st.sampled_from(LIMITS._fields))
def test_the_writer_stops_just_where_the_reader_would_refuse(tmp_path_factory, question, name):
    path = tmp_path_factory.getbasetemp() / "limited.txt"
    certify(path, *question)
    needed = least_for(lambda: not ws.verify(question[0], certificate=path).refusal, name)
    path.unlink()
    with pytest.MonkeyPatch.context() as patch:
        limited(patch, **{name: needed - 1})
        with pytest.raises(ws.WordsieveError, match="would pass the checker's limit"):
            certify(path, *question)
        assert not path.exists()
        limited(patch, **{name: needed})
        certify(path, *question)


def test_a_line_of_too_many_turns_is_not_written_but_the_tree_is(write, tmp_path):
    tree, proof = tmp_path / "tree", tmp_path / "proof"
    game = "--words", write(ILLS), "bill=bggg"
    opening = ",".join(["fill", "hill", "mill"] * 100)
    files = "-o", tree, "--certificate", proof
    assert "300 turns on a line" in refusal("solve", *game, "--exact", "--opener", opening, *files)
    assert cli("verify", tree, *game).exit_code == 0 and not proof.exists()


@pytest.mark.parametrize(
    ("unit", "cause"),
    [
        (b"a\n", "limit of 20,000,000 lines"),
        (b"\r\r", "limit of 20,000,000 lines"),
        (b"a,", "far too long"),
        (b"\xff\n", "not UTF-8"),
    ],
)
def test_a_small_file_that_unpacks_to_a_huge_one_is_refused_in_little_memory(write, unit, cause):
    path = write(gzip.compress(unit * 1_000_000) * 300, "bomb.gz")
    words = write(ILLS)
    tracemalloc.start()
    try:
        shown = cli("verify", "--words", words, "--encoding", "utf-8", "--certificate", path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert shown.exit_code and cause in shown.output
    assert peak < 30 * 2**20


def test_a_file_that_unpacks_past_the_limit_is_refused(write, monkeypatch):
    limited(monkeypatch, size=1000)
    with pytest.raises(ws.WordsieveError, match="over the limit"):
        ws.verify(ws.Game(ILLS), certificate=write(gzip.compress(bytes(2000)), "bomb.gz"))


def test_copies_of_a_claim_hide_no_stronger_one(write):
    weak = [f"{word}=bggg 5" for word in ILLS] * 500
    strong = [f"{word}=bggg 6" for word in ILLS]
    lines = [HEADER, *weak, *strong, *weak, "- 10"]
    assert ws.verify(ws.Game(ILLS), certificate=write(lines)).lower_bound == 10
