"""`verify`."""

import re
import sys
from pathlib import Path

import click

import wordsieve as ws
from wordsieve.cli import display, options, score_text
from wordsieve.cli.help_text import Grouped
from wordsieve.cli.progress import progress_bar
from wordsieve.coach.session import position_after
from wordsieve.support.files import STANDARD, label
from wordsieve.support.text import counted, printable, upper
from wordsieve.tree.verifier import Verdict

PROBLEMS_SHOWN = 20


@click.command(cls=Grouped)
@options.game_options("english6")
@click.option("--certificate", metavar="FILE", help="Check this proof, which solve wrote.")
@options.output_form
@click.argument("file", required=False)
@options.turns
def verify(
    game: ws.Game,
    certificate: str | None,
    form: str | None,
    file: str | None,
    turns: tuple[str, ...],
) -> None:
    """Check a strategy file, and its proof.

    Every game in the file is played again and scored. Give the same game and turns as you gave
    to solve. A certificate can also be checked alone, with no strategy file.
    """
    if certificate is None and file is None:
        raise click.UsageError("Missing argument 'FILE'.")
    if certificate == file == STANDARD:
        raise ws.WordsieveError("only one file can come from standard input; name the other")
    if certificate is not None and file is not None and _is_a_turn(file):
        turns = (file, *turns)
        file = None
    root = position_after(game, "\n".join(turns))
    with progress_bar("verifying") as progress:
        verdict = ws.verify(root, file, certificate=certificate, progress=progress)
    if form:
        row = verdict.to_json() | {"problems": "; ".join(map(str, verdict.problems))}
        display.emit(game, verdict.to_json(), form, [row])
    else:
        display.heading(game)
        if file is not None:
            _show_replay(verdict, file)
        if certificate is not None:
            _show_certificate(verdict, root, certificate)
    falls_short = file is not None and verdict.optimal is False
    sys.exit(int(bool(verdict.problems or verdict.refusal or falls_short)))


def _is_a_turn(argument: str) -> bool:
    return bool(re.fullmatch(r".+=[^./]+", argument)) and not Path(argument).exists()


def _show_replay(verdict: Verdict, file: str) -> None:
    if not verdict.problems:
        score_text.score(verdict)
        display.show("The strategy is valid.")
        return
    # The last problem may be the list of missing secrets, which is always worth a line.
    *first, last = verdict.problems
    for problem in first[:PROBLEMS_SHOWN]:
        display.show(f"{label(file)}: {problem}")
    if len(first) > PROBLEMS_SHOWN:
        display.show(f"... {len(first) - PROBLEMS_SHOWN:,} more; --json lists them all")
    display.show(f"{label(file)}: {last}")
    hint = "" if verdict.histogram else " No line is right: was it made for another --game?"
    display.show(f"The strategy is not valid.{hint}")


def _show_certificate(verdict: Verdict, root: ws.Position, path: str) -> None:
    if verdict.refusal:
        display.show(f"{label(path)}: {printable(verdict.refusal)}")
        doubt = "If it is whole, was it made for these words, this mode and this --max-guesses?"
        display.show(f"The certificate is refused. {doubt}")
        return
    opening = printable(" then ".join(map(upper, verdict.opening)))
    strategies = f"no strategy that opens with {opening}" if opening else "no strategy"
    where = f"after {printable(root.moves())}, " if root.history else ""
    claim = _what_none_does(verdict, root.game)
    display.show(f"The certificate holds: {where}{strategies} {claim}.")
    if verdict.optimal:
        scope = " in the worst case" if verdict.objective == "worst" else ""
        if opening:
            scope += " for this opening"
        display.show(f"The strategy is optimal{scope}.")
    elif verdict.games and not verdict.problems:
        display.show("The strategy does not reach that, so it is not shown to be optimal.")


def _what_none_does(verdict: Verdict, game: ws.Game) -> str:
    match verdict.lower_bound:
        case int(total):
            return f"has a total under {total:,}"
        case float(mean):
            return f"has a weighted mean under {mean:.4f}"
        case list(histogram):
            return f"has a better worst case than the histogram {tuple(histogram)}"
    return f"wins every game within {counted(game.max_guesses or 0, 'guess', 'guesses')}"
