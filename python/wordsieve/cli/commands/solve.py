"""`solve`."""

import sys
from contextlib import redirect_stdout, suppress
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

import click

import wordsieve as ws
from wordsieve.cli import display, options, score_text
from wordsieve.cli.display import say
from wordsieve.cli.help_text import Grouped
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.search_options import search_options, show_shares
from wordsieve.coach.session import position_after
from wordsieve.solving.failures import UncertifiedError
from wordsieve.solving.keeping import keeping_trees
from wordsieve.support.files import AnyPath, is_stream, label, require_writable, standard_stream
from wordsieve.support.text import upper


class _Look(NamedTuple):
    """How a tree is to be shown."""

    form: str | None
    cheat_sheet: bool
    familiar: bool


class _TreeFile:
    """Where `-o` leads, if it was given."""

    def __init__(self, path: str | None) -> None:
        self.path = path
        self._saved: ws.Tree | None = None

    def save(self, tree: ws.Tree) -> None:
        if self.path is not None and tree is not self._saved:
            tree.save(self.path)
            self._saved = tree
            _say_saved(self.path)

    def keep(self, tree: ws.Tree) -> None:
        """Saves a tree while the work goes on, so that a kill cannot take it."""
        if self.path is None:
            return
        # A stream cannot take a tree back, so it gets none that may yet be bettered.
        if tree.proven or not (standard_stream(self.path) or is_stream(self.path)):
            with suppress(ws.WordsieveError):  # It is tried again at the end, and reported then.
                self.save(tree)


@click.command(cls=Grouped)
@options.game_options("english6")
@click.option(
    "--opener", metavar="WORD[,WORD]...", help="Play these guesses next, whatever their colours."
)
@search_options
@click.option("-o", "--output", metavar="FILE", help="Save the strategy in this file.")
@click.option(
    "--certificate",
    metavar="FILE",
    help="Save the proof of --exact in this file, for verify to check.",
)
@click.option(
    "--cheat-sheet", is_flag=True, help="List the next guess for each feedback to the opener."
)
@options.output_form
@options.turns
def solve(
    game: ws.Game,
    turns: tuple[str, ...],
    output: str | None,
    cheat_sheet: bool,
    form: str | None,
    **search: Any,
) -> None:
    """Find a strategy for every secret, or prove the best one.

    To go on from a game in progress, give its turns, as in salet=bybbg. If you press Ctrl-C, the
    best strategy so far is kept.
    """
    root = position_after(game, "\n".join(turns))
    files = {"-o": output, "--certificate": search["certificate"], "--results": search["results"]}
    _require_outputs(files, form)
    look = _Look(form, cheat_sheet, search["familiar"])
    file = _TreeFile(output)
    try:
        with progress_bar("solving") as progress, keeping_trees(file.keep):
            tree = ws.solve(root, progress=progress, **search)
    except ws.NoTreeError as error:
        say(f"{game.name}: {error}")
        if error.proven:
            _say_saved(search["certificate"])
        if form:
            display.emit(game, error.report(root), form, [], ["secret", "length", "guesses"])
        sys.exit(1)
    except ws.Interrupted as stop:
        if stop.tree is None:
            say("there was no complete tree yet, so nothing was saved")
        else:
            _deliver(root, stop.tree, file, look)
        raise
    except UncertifiedError as error:
        if error.tree is not None:
            _deliver(root, error.tree, file, look)
        raise
    _say_saved(search["certificate"])
    _deliver(root, tree, file, look)


def _require_outputs(paths: dict[str, str | None], form: str | None) -> None:
    """Refuses files, given by their flags, that cannot all be written."""
    given = {flag: path for flag, path in paths.items() if path is not None}
    if "-o" in given:
        require_writable(given["-o"])
        if form and standard_stream(given["-o"]) is sys.stdout:
            raise ws.WordsieveError(f"-o and --{form} cannot share standard output; name a file")
    if "--certificate" in given and standard_stream(given["--certificate"]):
        raise ws.WordsieveError("--certificate cannot share a stream with the report; name a file")
    for one, other in combinations(given, 2):
        if Path(given[one]).resolve() == Path(given[other]).resolve():
            raise ws.WordsieveError(f"{one} would replace the file of {other}; name another")


def _say_saved(path: AnyPath | None) -> None:
    if path is not None and not standard_stream(path):
        say(f"saved {label(path)}")


def _deliver(root: ws.Position, tree: ws.Tree, file: _TreeFile, look: _Look) -> None:
    """Saves the tree and shows its score, which a failure to save must not take with it."""
    stream = None if file.path is None else standard_stream(file.path)
    try:
        file.save(tree)
    finally:
        # A tree on standard output has it to itself.
        with redirect_stdout(sys.stderr if stream is sys.stdout else sys.stdout):
            _show_tree(root, tree, look)


def _show_tree(root: ws.Position, tree: ws.Tree, look: _Look) -> None:
    sheet = tree.cheat_sheet(root.game) if look.cheat_sheet else {}
    if look.form is None:
        _show_text(root, tree, sheet, look.familiar)
    elif look.cheat_sheet:
        lines = ({"feedback": key, "play": word} for key, word in sheet.items())
        display.emit(root.game, tree.to_json() | {"cheat_sheet": sheet}, look.form, lines)
    else:
        paths = tree.paths.values()
        games = ({"secret": one[-1], "length": len(one), "guesses": one} for one in paths)
        display.emit(root.game, tree.to_json(), look.form, games)


def _show_text(root: ws.Position, tree: ws.Tree, sheet: dict[str, str], familiar: bool) -> None:
    display.heading(root.game)
    longest = max(tree.paths.values(), key=len)
    opening = longest[tree.played :][: max(tree.fixed, 1)]
    if sheet:
        rows = []
        for key, word in sheet.items():
            feedbacks = key.rsplit(" ", len(opening) - 1)
            seen = "  ".join(map(partial(display.turn, root.game), opening, feedbacks))
            rows.append([seen, upper(word)])
        display.table(["if you see", "play"], rows, "<<")
    score_text.score(tree)
    role = f"after {root.moves()}, play" if root.history else "opener"
    words = " then ".join(map(upper, opening))
    display.show(f"{role} {words}, {_what_is_proven(tree, familiar)}")
    show_shares(tree.read, tree.computed)


def _what_is_proven(tree: ws.Tree, familiar: bool) -> str:
    if not tree.proven:
        return "not proven"
    claim = "proven optimal"
    if tree.fixed > 1:
        claim += " for this opening"
    elif tree.fixed == 1:
        claim += " for this opener"
    if familiar:
        claim += " with well-known words"
    return claim
