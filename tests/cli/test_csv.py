"""`--csv`."""

import csv
import io
from pathlib import Path

import pytest

from support import cli, process, refusal
from wordsieve.cli import program

WORDS = ["=1+1", "+1=1", "-1=1", "@1=1", "1+1=", "2-1="]


@pytest.mark.parametrize(
    ("arguments", "column", "rows"),
    [
        (["assist", "--top", 3], "word", 3),
        (["review", "--", *WORDS[:2]], "guess", 2),
        (["bench"], "total", 1),
        (["bench", "--each", "--strategy", "cost", "--strategy", "groups"], "secret", 12),
        (["play", "--opener", WORDS[0], WORDS[0]], "guess", 1),
        (["solve"], "guesses", 6),
        (["solve", "--cheat-sheet", "--opener", WORDS[0]], "play", 4),
        (["openers", "--exact"], "word", 6),
    ],
)
def test_a_table_is_safe_to_open_in_a_spreadsheet(write, arguments, column, rows):
    command, *rest = arguments
    shown = cli(command, "--words", write(WORDS), "--symbols", "--csv", *rest)
    table = list(csv.DictReader(io.StringIO(shown.stdout)))
    assert len(table) == rows and all(row[column] for row in table), shown.output
    for cell in (cell for row in table for cell in row.values()):
        assert not cell.startswith(tuple("=+-@")) or float(cell) <= 0


@pytest.mark.parametrize(
    ("word", "before", "mark"), [("señor", "", "\ufeff"), ("señor", "old\n", ""), ("senor", "", "")]
)
def test_a_new_file_with_accents_is_marked_for_excel_but_no_pipe_is(write, word, before, mark):
    arguments = "play", "--words", write([word]), "--encoding", "utf-8", "--csv"
    table = f"guess,feedback\n{word},ggggg\n"
    path = Path(write(before, "table.csv"))
    with path.open("a") as file:
        process(*arguments, stdout=file).communicate()
    assert path.read_text("utf-8") == before + mark + table
    assert process(*arguments, encoding="utf-8").communicate()[0] == table


def test_it_goes_wherever_json_does_but_not_with_it():
    for name in program.list_commands(None):
        flags = {flag for one in program.get_command(None, name).params for flag in one.opts}
        assert ("--csv" in flags) == ("--json" in flags)
    assert "not both" in refusal("bench", "--csv", "--json")
