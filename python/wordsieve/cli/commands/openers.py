"""`openers`."""

import sys
from typing import Any

import click

import wordsieve as ws
from wordsieve.cli import display, options
from wordsieve.cli.display import prose
from wordsieve.cli.help_text import Grouped
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.search_options import search_options, show_shares
from wordsieve.solving.ranking import Opener, Ranking
from wordsieve.support.text import upper


@click.command(cls=Grouped)
@options.game_options("english6")
@click.option(
    "--top",
    type=int,
    metavar="N",
    help="List the best N.  [default: 20; with --exact and no weights, all]",
)
@click.option("--opener", "rated", multiple=True, metavar="WORD", help="Rate and rank this word.")
@click.option(
    "--fixed",
    type=int,
    default=1,
    metavar="N",
    help="Rank sets of N guesses that are played whatever their colours.",
)
@search_options
@options.output_form
@click.argument("more", nargs=-1, metavar="[WORD]...")
def openers(
    game: ws.Game, form: str | None, rated: tuple[str, ...], more: tuple[str, ...], **search: Any
) -> None:
    """Rank the first guesses, or say how good yours is.

    To rate several words, list them all after --opener. If you name no game, a word of five
    letters is rated for today's Wordle.
    """
    if more and not rated:
        raise click.UsageError("To rate a word, put --opener before it.")
    words = game.split(*rated, *more)
    if words and game.answers:
        game = game.likely()
    with progress_bar("ranking") as progress:
        ranked = ws.openers(game, opener=words, progress=progress, **search)
    if form:
        rows = ({"rank": place} | one.to_json() for place, one in enumerate(ranked, 1))
        display.emit(game, ranked.to_json(), form, rows, ["rank", "word", "total"])
    elif ranked:
        display.heading(game)
        _show(ranked, search["familiar"], game)
    if not ranked:
        display.say(f"{game.name}: {ranked.failure}")
    sys.exit(int(all(one.total is None for one in ranked)))


def _show(ranked: Ranking, familiar: bool, game: ws.Game) -> None:
    last = ""
    if any(one.histogram for one in ranked):
        last = "histogram"
    elif game.weights:
        last = "weighted"
    titles = ["rank" if ranked.among else "", "opener", "total", "mean", last]
    rows = [_row(place, one) for place, one in enumerate(ranked, 1)]
    if ranked.among:
        titles.append("behind")
        for row, one in zip(rows, ranked, strict=True):
            row.append("-" if one.behind is None else f"{one.behind:.4f}")
    display.table(titles, rows, "><>><>"[: len(titles)])
    pool = " for well-known words" if familiar else ""
    if ranked.among:
        prose(" ".join(_about_ranks(ranked, pool, game)))
    else:
        display.show(f"Proven{pool}." if ranked.proven else f"Planned{pool}, not proven.")
    if _has_symmetries(game) and "," not in ranked[0].word:
        prose("Openers that differ only in the order of places or colours count as one.")
    show_shares(ranked.read, ranked.computed)


def _row(place: int, one: Opener) -> list[str]:
    histogram = " ".join(map(str, one.histogram or ()))
    rank = f"{one.rank or place:,}"
    return [
        f"~{rank}" if one.rank_proven is False else rank,
        upper(one.word).replace(",", " "),
        "-" if one.total is None else f"{one.total:,}",
        "-" if one.mean is None else f"{one.mean:.4f}",
        f"{one.weighted_mean:.4f}" if one.weighted_mean else histogram,
    ]


def _about_ranks(ranked: Ranking, pool: str, game: ws.Game) -> list[str]:
    are_proven = all(one.proven for one in ranked)
    sentences = [
        f"Ranks are among {ranked.among:,} openers{'' if ranked.proven else '; ~ is an estimate'}.",
        f"Totals are {'proven' if are_proven else 'planned, not proven'}{pool}.",
    ]
    if ranked.best:
        sentences.append(
            f"'Behind' is the guesses that it adds to a game, against {upper(ranked.best)}."
        )
    for one in ranked:
        if one.total is None:
            found = "No strategy" if one.proven else "No strategy that we found"
            sentences.append(
                f"{found} with {upper(one.word)} wins every game within {game.max_guesses}, "
                "so it comes after all that do."
            )
    return sentences


def _has_symmetries(game: ws.Game) -> bool:
    if game.feedback != "pegs":
        return False
    kinds = game.start().engine.one_of_each_kind(list(game.listed))
    return len(kinds) < len(game.listed)
