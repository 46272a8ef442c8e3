"""A strategy as one offline web page."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeAlias

from wordsieve.explorer.pages import write_page
from wordsieve.files import AnyPath, guarding_inputs, require_writable
from wordsieve.game import Game, require_game
from wordsieve.game.rules import RULES
from wordsieve.letters import Letters
from wordsieve.text import upper
from wordsieve.tree import Tree
from wordsieve.tree.verifier import describe, read_entries, replay

# A guess, and the branch after each feedback but a win; then whether the guess can win.
Branch: TypeAlias = tuple[str, dict[str, "Branch"], bool]


def explore(game: Game | None, tree: Tree | AnyPath, path: AnyPath) -> None:
    """Writes the page for a tree or a strategy file. With no `game`, the tree tells its own."""
    if game is not None:
        require_game(game)
    with guarding_inputs():
        entries = read_entries(tree)
        require_writable(path)
    verdicts = []
    for tried in [game] if game else _games_of(list(entries.values()), describe(tree)):
        verdicts.append((replay(tried, entries), tried))
        if not verdicts[-1][0].failures:
            break
    verdict, game = min(verdicts, key=lambda pair: pair[0].failures)
    sound = verdict.tree(tree)
    # Typed words may have accents that no word of the tree has.
    aliases = game.letters.aliases(game.alphabet.union(map(chr, range(0xC0, 0x250))))
    data = {
        "histogram": sound.histogram,
        "rule": game.feedback,
        "aliases": aliases,
        "weights": game.weights,
        "weightedMean": verdict.weighted_mean,
        "root": _branch(game, list(sound.paths.values()), 0),
    }
    about = "" if game.name in ("this game", describe(tree)) else f" for {game.name}"
    title = f"{upper(sound.opener)}: a strategy{about}"
    assets = "look.css", "page.css", "sheet.css", "look.js", "sheet.js", "page.js"
    write_page(path, "page.html", title, data, assets)


def _games_of(rows: list[list[str]], name: str) -> Iterator[Game]:
    """The games of just these words, the plainest first. Any that are no words fail the replay."""
    has_symbols = not any(Letters().spell(row[-1]).isalpha() for row in rows[:: len(rows) // 9 + 1])
    texts = {text for row in rows for text in row}
    kinds = [Letters(symbols=has_symbols)]
    if not "".join(texts).isascii():
        kinds += [Letters(symbols=has_symbols, fold_accents=True), Letters(symbols=True)]
    for letters in kinds:
        length = len(letters.spell(rows[0][-1]))
        words = {
            word
            for word in map(letters.spell, texts)
            if letters.is_word(word) and len(word) == length
        }
        secrets = words.intersection(letters.spell(row[-1]) for row in rows) or [rows[0][-1]]
        for rule in RULES:
            yield Game(secrets, guesses=words, feedback=rule, name=name, **letters._asdict())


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
