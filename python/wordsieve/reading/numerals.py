"""Numbers as people write them: 0,5 and 0.5, 1,800 and 1 800, 60%."""

import math
import re
from collections.abc import Iterator
from unicodedata import normalize

from wordsieve.support.errors import WordsieveError, notify
from wordsieve.support.text import quote


def read_numbers(texts: list[str], name: str) -> Iterator[float]:
    """The values of one column of the file `name`; NaN for whatever is no number."""
    cells = [normalize("NFKC", text.strip()) for text in texts]
    ignored = re.compile(rf"(?![{_decimal_mark(cells, name)}])[\s.,'\u2019]|%$")
    for cell in cells:
        try:
            yield float(ignored.sub("", cell).replace(",", "."))
        except ValueError:
            yield math.nan


def _decimal_mark(cells: list[str], name: str) -> str:
    """The point or the comma, whichever does not group thousands."""
    for mark, other in ".,", ",.":
        marked = [cell for cell in cells if mark in cell]
        grouped = rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[{other}]\d+)?"
        if not all(re.fullmatch(grouped, cell) for cell in marked):
            return mark
        if any(cell.count(mark) > 1 or other in cell for cell in marked):
            return other
    # Only numbers such as 12.800 have a mark. If all have it, their proportions are beyond doubt.
    marked = [cell for cell in cells if "." in cell or "," in cell]
    if 0 < len(marked) < sum(bool(cell.strip("0")) for cell in cells):
        doubt = f"{name}: the mark in {quote(marked[0])} may group thousands or be decimal"
        if "." in marked[0]:
            raise WordsieveError(f"{doubt}; leave it out if it groups, or else add a 0 at the end")
        notify(f"{doubt}; it was read as grouping, so write a decimal with a point")
    return "."
