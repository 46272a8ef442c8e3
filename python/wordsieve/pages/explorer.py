"""A strategy as one offline web page."""

from collections import defaultdict
from typing import TypeAlias

from wordsieve.game import Game, require_game
from wordsieve.pages.assembly import write_page
from wordsieve.support.files import AnyPath, guarding_inputs, require_writable
from wordsieve.support.text import upper
from wordsieve.tree import Tree
from wordsieve.tree.inference import game_of
from wordsieve.tree.verifier import describe, read_entries, replay

# A guess, and the branch after each feedback but a win; then whether the guess can win.
Branch: TypeAlias = tuple[str, dict[str, "Branch"], bool]


def explore(game: Game | None, tree: Tree | AnyPath, path: AnyPath) -> None:
    """Writes the page for a tree or a strategy file. With no `game`, the tree tells its own."""
    if game is not None:
        require_game(game)
    with guarding_inputs():
        entries = read_entries(tree, game)
        require_writable(path)
    if game is None:
        game, verdict = game_of(entries, describe(tree))
    else:
        verdict = replay(game, entries)
    sound = verdict.tree(tree)
    # Typed words may have accents that no word of the tree has.
    aliases = game.letters.aliases(game.alphabet.union(map(chr, range(0xC0, 0x250))))
    data = {
        "histogram": sound.histogram,
        "rule": game.feedback,
        "win": game.win,
        "aliases": aliases,
        "weights": game.weights,
        "weightedMean": verdict.weighted_mean,
        "root": _branch(game, list(sound.paths.values()), 0),
    }
    about = "" if game.name in ("this game", describe(tree)) else f" for {game.name}"
    title = f"{upper(sound.opener)}: a strategy{about}"
    assets = (
        "look.css",
        "explorer.css",
        "sheet.css",
        "text.js",
        "look.js",
        "sheet.js",
        "explorer.js",
    )
    write_page(path, "explorer.html", title, data, assets)


def _branch(game: Game, paths: list[tuple[str, ...]], turn: int) -> Branch:
    guess = paths[0][turn]
    groups = defaultdict(list)
    for path in paths:
        groups[game.grade(guess, path[-1])].append(path)
    wins = groups.pop(game.win, None) is not None
    branches = {colours: _branch(game, group, turn + 1) for colours, group in groups.items()}
    return guess, branches, wins
