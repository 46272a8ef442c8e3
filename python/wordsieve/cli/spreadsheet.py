"""Results as CSV, which is safe to open in a spreadsheet."""

import csv
import io
import os
import stat
import sys
from collections.abc import Iterable, Mapping

# A spreadsheet takes text that begins so for a formula.
_FORMULA = "=", "+", "-", "@", "\t", "\r"


def write_csv(rows: Iterable[Mapping[str, object]], columns: Iterable[str] = ()) -> None:
    """Prints a header and `rows`. The header begins with `columns`, even if there is no row."""
    rows = list(rows)
    names = dict.fromkeys([*columns, *(name for row in rows for name in row)])
    table = io.StringIO()
    writer = csv.DictWriter(table, names, lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    text = table.getvalue()
    # Excel reads a file as UTF-8 only if it begins with this mark. Programs on a pipe want none.
    if not text.isascii() and _begins_a_file():
        sys.stdout.write("\ufeff")
    sys.stdout.write(text)


def _begins_a_file() -> bool:
    """Whether standard output leads to a file that is still empty."""
    try:
        status = os.fstat(sys.stdout.fileno())
    except OSError:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size == 0


def _cell(value: object) -> object:
    if isinstance(value, list | tuple):
        value = " ".join(map(str, value))
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA):
        return f"'{value}"
    return value
