"""The score of some games as text, alone or beside others."""

from collections.abc import Mapping
from itertools import zip_longest

from wordsieve.cli.display import bar, show, table
from wordsieve.tree.score import Report


def score(report: Report, boards: int = 1) -> None:
    """Prints a histogram and the totals."""
    rows = []
    for length, count in enumerate(report.histogram, 1):
        rows.append([str(length), f"{count:,}", bar(count, max(report.histogram))])
    if rows:
        table(["guesses", "games", ""], rows[boards - 1 :], ">><")
    show(", ".join(f"{name} {value}" for name, value in _totals(report).items()))


def side_by_side(reports: Mapping[str, Report], boards: int) -> None:
    histograms = zip_longest(*(report.histogram for report in reports.values()), fillvalue=0)
    rows = [[str(n), *(f"{count:,}" for count in counts)] for n, counts in enumerate(histograms, 1)]
    totals = [_totals(report) for report in reports.values()]
    names = dict.fromkeys(name for one in totals for name in one)
    rows += [[name, *(one.get(name, "-") for one in totals)] for name in names]
    if len(rows) > boards + 3:  # No game is won in fewer guesses than it has boards.
        del rows[: boards - 1]
    titles = ["guesses", *reports]
    table(titles, rows, ">" * len(titles))


def _totals(report: Report) -> dict[str, str]:
    extra = {"weighted mean": report.weighted_mean, "standard error": report.standard_error}
    extra["given away"] = getattr(report, "given_away", None)
    totals = {
        "games": f"{report.games:,}",
        "total": f"{report.total:,}",
        "mean": "-" if report.mean is None else f"{report.mean:.4f}",
        "lost": f"{report.failures:,}",
    }
    if illegal := getattr(report, "illegal", 0):
        totals["by an illegal guess"] = f"{illegal:,}"
    if report.book_moves is not None:
        totals["book moves"] = f"{report.book_moves:,}"
    return totals | {name: f"{value:.4f}" for name, value in extra.items() if value is not None}
