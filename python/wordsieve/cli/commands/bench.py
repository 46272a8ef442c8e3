"""`bench`."""

import sys
from dataclasses import asdict
from itertools import product
from typing import Any

import click

import wordsieve as ws
from wordsieve.cli import display, options, score_text, strategy_options
from wordsieve.cli.help_text import Grouped
from wordsieve.cli.progress import progress_bar
from wordsieve.playing.per_secret import Result, Results
from wordsieve.playing.strategies import DEFAULT, Strategy, resolve
from wordsieve.support.text import listing, printable, upper
from wordsieve.tree.score import Report

LOSSES_SHOWN = 20


@click.command(cls=Grouped)
@options.game_options("english6", boards=True)
@strategy_options.several
@click.option("--opener", "openers", multiple=True, metavar="WORD", help="Fix the first guess.")
@click.option("--games", type=int, metavar="N", help="Play N random secrets, in place of all.")
@click.option(
    "--seed",
    type=int,
    metavar="N",
    help="The seed of the random secrets. Without --games, 1,000 are played.",
)
@click.option("--each", is_flag=True, help="List each secret's game, the longest first.")
@click.option("--forfeit", is_flag=True, help="Count an illegal guess as a loss, and go on.")
@click.option(
    "--given-away",
    is_flag=True,
    help="Prove what the moves after the first cost against best play.",
)
@options.output_form
def bench(
    game: ws.Game,
    names: tuple[str, ...],
    openers: tuple[str, ...],
    each: bool,
    form: str | None,
    **how: Any,
) -> None:
    """Play every secret, or a sample, and show the score.

    Repeat --strategy or --opener to compare several side by side.
    """
    if each and game.boards > 1:
        raise ws.WordsieveError("--each is for one board; leave it out, or play on one")
    strategies: dict[str, str | Strategy] = {name: name for name in names or [DEFAULT]}
    if game.boards == 1:  # A fault in any of them is found before the first is played.
        strategies = {name: resolve(name, game) for name in strategies}
    firsts = dict.fromkeys(map(game.start().legal, openers)) or [None]
    reports: dict[str, Report] = {}
    rows: list[dict[str, object]] = []
    try:
        for name, opener in product(strategies, firsts):
            title = _title(name, opener, len(strategies), len(firsts))
            with progress_bar(title) as progress:
                report = ws.bench(game, strategies[name], opener=opener, progress=progress, **how)
            reports[title] = report
            player: dict[str, object] = {"strategy": name, "opener": opener}
            record = player | report.to_json()
            if each and isinstance(report, Results):
                games = list(map(asdict, report.each))
                rows += [player | one for one in games]
                record["each"] = games
            else:
                rows.append(record)
            if form == "json":
                display.emit(game, record, form, [])
    except (ws.WordsieveError, KeyboardInterrupt):
        if reports:
            display.say(f"stopped early; finished only {', '.join(reports)}")
        raise
    finally:
        # Those that finished are shown, even if a later one fails or is interrupted.
        if reports and form == "csv":
            display.emit(game, {}, form, rows)
        elif reports and not form:
            _show_reports(game, reports, each)
    if any(report.book_moves for report in reports.values()):
        display.say(
            "note: the book's moves hide any change to the search; "
            "to measure one, start from export --no-book"
        )
    sys.exit(int(any(report.failures for report in reports.values())))


def _title(strategy: str, opener: str | None, strategies: int, openers: int) -> str:
    """What tells a player apart, where so many `strategies` and `openers` are compared."""
    if openers == 1:
        return printable(strategy)
    word = upper(opener or "")
    return word if strategies == 1 else f"{printable(strategy)} {word}"


def _show_reports(game: ws.Game, reports: dict[str, Report], each: bool) -> None:
    display.heading(game)
    listed = {title: report for title, report in reports.items() if isinstance(report, Results)}
    if each:
        for title, report in listed.items():
            _show_each(title, report)
    if len(reports) > 1:
        score_text.side_by_side(reports, game.boards)
    else:
        score_text.score(next(iter(reports.values())), game.boards)
    for title, report in listed.items():
        if report.lost:
            names = listing(map(upper, report.lost[:LOSSES_SHOWN]), len(report.lost))
            display.show(f"{title} lost {names}")


def _show_each(title: str, report: Results) -> None:
    titles = ["secret", "took", "given away" if report.given_away else "", title]
    display.table(titles, list(map(_row, report.each)), "<>><")


def _row(one: Result) -> list[str]:
    loss = "illegal" if one.illegal else "lost"
    took = str(one.length) if one.won else loss
    cost = f"{one.given_away:.2f}" if one.given_away else ""
    return [upper(one.secret), took, cost, " ".join(one.guesses)]
