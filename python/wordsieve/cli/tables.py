"""Results as CSV, which is safe to open in a spreadsheet."""

import csv
import sys
from collections.abc import Iterable, Mapping

# A spreadsheet takes text that begins so for a formula.
_FORMULA = "=", "+", "-", "@", "\t", "\r"


def write_csv(rows: Iterable[Mapping[str, object]], columns: Iterable[str] = ()) -> None:
    """Prints a header and `rows`. The header begins with `columns`, even if there is no row."""
    rows = list(rows)
    names = dict.fromkeys([*columns, *(name for row in rows for name in row)])
    writer = csv.DictWriter(sys.stdout, names, lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, list | tuple):
        value = " ".join(map(str, value))
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA):
        return f"'{value}"
    return value
