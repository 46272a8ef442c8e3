"""`--csv`."""

import csv
import io

import pytest

from support import cli, refusal
from wordsieve.cli import commands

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


def test_it_goes_wherever_json_does_but_not_with_it():
    for name in commands.list_commands(None):
        flags = {flag for one in commands.get_command(None, name).params for flag in one.opts}
        assert ("--csv" in flags) == ("--json" in flags)
    assert "not both" in refusal("bench", "--csv", "--json")
