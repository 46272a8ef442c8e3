"""Writing the files that people submit."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from wordsieve.game import Game
from wordsieve.game.named import GAMES
from wordsieve.solving.solve import solve
from wordsieve.support.errors import Progress, WordsieveError, require_choice
from wordsieve.support.files import AnyPath, guarding_inputs, require_writable, write_text
from wordsieve.support.text import quote
from wordsieve.tree import Tree, forms
from wordsieve.tree.verifier import describe, read_entries, replay

CONTESTS = ("codingame", "golf")
MAX_CHARACTERS = 100_000

_PORT = Path(__file__).parent.parent / "port"
_WORD = {"codingame": "[A-Za-z]{6}", "golf": "[A-Za-z]{5}"}


def export(
    path: AnyPath,
    game: str = "codingame",
    *,
    tree: Tree | AnyPath | None = None,
    book: bool = True,
    progress: Progress | None = None,
) -> None:
    """Writes a standard-library bot for "codingame" or "golf" that plays `tree`.

    By default the CodinGame bot has the packaged book, and the Code Golf bot the best tree
    under the objective "worst". Without a `book`, the CodinGame bot searches at every turn.
    """
    require_choice("game", game, CONTESTS)
    if not book and (game == "golf" or tree is not None):
        raise WordsieveError("only the CodinGame bot can go without a book, and then takes no tree")
    source = (_PORT / f"{game}.py").read_text("ascii")
    with guarding_inputs():
        if tree is not None:
            tree = _checked(tree, game)
        require_writable(path)
    if game == "golf":
        # High effort finds in seconds the histogram that a proof confirms in minutes.
        tree = tree or solve(Game.named(game), effort="high", objective="worst", progress=progress)
        source = _fill(source, forms.write(tree.paths.values()).split())
    elif not book:
        source = _fill(source, [])
    elif tree:
        source = _fill(source, _book(tree), tree.opener.upper())
        if len(source) >= MAX_CHARACTERS:
            raise WordsieveError(
                f"that tree makes a file of {len(source):,} characters, but CodinGame takes "
                f"under {MAX_CHARACTERS:,}; export a tree for fewer words"
            )
    write_text(path, source)


def _checked(tree: Tree | AnyPath, contest: str) -> Tree:
    """The tree, if it is sound under the contest's rules for the secrets that it holds.

    Its words end up in source code, so they must be plain letters.
    """
    entries = read_entries(tree)
    for number, row in entries.items():
        for word in row:
            if not re.fullmatch(_WORD[contest], word):
                raise WordsieveError(
                    f"{describe(tree)}, line {number}: {quote(word)} is no {contest} guess; "
                    f"export a tree that was solved for the game {contest}"
                )
    recipe = GAMES[contest]
    game = Game(
        [row[-1] for row in entries.values()],
        guesses=() if recipe.guesses else "any",
        feedback=recipe.feedback,
        max_guesses=recipe.max_guesses,
    )
    return replay(game, entries).tree(tree)


def _book(tree: Tree) -> list[str]:
    """An entry for each position where the bot would not play as well unprompted."""
    from wordsieve.port.codingame import fingerprint

    game = Game(tree.paths, guesses="any", feedback="positional")
    groups: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for secret, guesses in tree.paths.items():
        history: tuple[str, ...] = ()
        for guess in guesses:
            groups[history].append(secret)
            history += (game.grade(guess, secret),)
    entries = {}
    # A guess that splits nothing is followed by one for the same candidates, which replaces it.
    for history, words in groups.items():
        guess = tree.paths[words[0]][len(history)]
        key = fingerprint([word.upper() for word in words])
        is_obvious = len(words) <= 2 and guess in words
        entries[key] = None if is_obvious else guess.upper()
    return [f"{key}:{guess}" for key, guess in sorted(entries.items()) if guess]


def _fill(source: str, entries: Iterable[str], opener: str = "") -> str:
    """A port's source with other entries, and another opener if it names one."""
    body = "".join(f"{line}\n" for line in textwrap.wrap(" ".join(entries), 100))
    source = re.sub(r'(?m)^OPENER = ".*"$', f'OPENER = "{opener}"', source)
    return re.sub(r'(?ms)^ENTRIES = """\n.*?"""$', f'ENTRIES = """\n{body}"""', source)
