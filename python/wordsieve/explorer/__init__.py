"""A strategy as one offline web page."""

import html
import json
import re
from collections import defaultdict
from pathlib import Path
from typing import TypeAlias

from wordsieve.files import AnyPath, write_text
from wordsieve.game import RULES, Game
from wordsieve.letters import normalise
from wordsieve.tree import Tree
from wordsieve.tree.verifier import read_entries, replay

# A guess, and the branch after each feedback but a win; then whether the guess can win.
Branch: TypeAlias = tuple[str, dict[str, "Branch"], bool]

_HERE = Path(__file__).parent


def explore(game: Game | None, tree: Tree | AnyPath, path: AnyPath) -> None:
    """Writes the page for a tree or a strategy file. With no `game`, the tree tells its own."""
    entries = read_entries(tree)
    games = [game] if game else _games_of(list(entries.values()))
    verdicts = [(replay(game, entries), game) for game in games]
    verdict, game = min(verdicts, key=lambda pair: pair[0].failures)
    sound = verdict.tree(tree)
    data = {
        "histogram": sound.histogram,
        "rule": game.feedback,
        "root": _branch(game, list(sound.paths.values()), 0),
    }
    parts = {
        "title": html.escape(f"{sound.opener.upper()}: a Wordle strategy"),
        "style": (_HERE / "page.css").read_text("utf-8"),
        "script": (_HERE / "page.js").read_text("utf-8"),
        # With no "<" in it, nothing in the data can end its element.
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    }
    template = (_HERE / "page.html").read_text("utf-8")
    write_text(path, re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], template))


def _games_of(rows: list[list[str]]) -> list[Game]:
    """The game of just these words, under each rule. Any that are no words fail the replay."""
    length = len(normalise(rows[0][-1]))

    def words(texts: list[str]) -> list[str]:
        return [word for word in map(normalise, texts) if word.isalpha() and len(word) == length]

    secrets, guesses = words([row[-1] for row in rows]), words([w for row in rows for w in row])
    return [Game(secrets, guesses=guesses, feedback=rule) for rule in RULES]


def _branch(game: Game, paths: list[tuple[str, ...]], turn: int) -> Branch:
    guess, groups = paths[0][turn], defaultdict(list)
    for path in paths:
        groups[game.grade(guess, path[-1])].append(path)
    wins = groups.pop("g" * game.length, None) is not None
    return (
        guess,
        {colours: _branch(game, group, turn + 1) for colours, group in groups.items()},
        wins,
    )
