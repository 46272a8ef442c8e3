"""Strategy files: any file is refused in plain words, or plays out to the score that it was given.

The first byte of an input chooses the game. The rest is the file.
"""

import os
import random
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import atheris
import harness

with atheris.instrument_imports(include=["wordsieve"]):
    import wordsieve as ws
    from wordsieve.pages import explorer
    from wordsieve.tree import verifier

WORDS = ["bill", "fill", "hill", "mill", "hope", "chef"]
GAMES = [
    ws.Game(WORDS),
    ws.Game(WORDS, hard=True, max_guesses=5),
    ws.Game(WORDS, strict=True),
    ws.Game(WORDS, guesses="any", feedback="positional"),
    ws.Game(["año", "ano", "aún", "uña", "una", "oía"], fold_accents=True, keep_letters="ñ"),
    ws.Game(["#=1", "[=]", "2=2", "<=1", "2=1", "--1"], symbols=True),
]


def target(data: bytes) -> None:
    game = GAMES[data[0] % len(GAMES) if data else 0]
    path = harness.FOLDER / "tree.txt"
    path.write_bytes(data[1:])
    try:
        verdict = verifier.verify(game, path)
    except ws.WordsieveError as error:
        require_plain(str(error))
        return
    for problem in verdict.problems:
        require_plain(problem.message)
    if verdict.problems:
        with suppress(ws.WordsieveError):
            explorer.explore(None, path, os.devnull)
    else:
        require_sound(game, verdict.tree(path), path)


def require_plain(message: str) -> None:
    assert message.isprintable() and len(message) < 2000, message


def require_sound(game: ws.Game, tree: ws.Tree, path: Path) -> None:
    """A file that passes wins every game in the engine too, makes a page, and can be saved."""
    played = ws.bench(game, tree)
    assert (played.histogram, played.failures) == (tree.histogram, 0)
    explorer.explore(game, path, os.devnull)
    tree.save(path)
    assert verifier.verify(game, path).tree(path).paths == tree.paths


def indented(game: ws.Game, tree: ws.Tree) -> str:
    """The tree in Alex Selby's form."""
    lines = []
    above: list[str] = []
    for path in sorted(tree.paths.values(), key=lambda one: turns(game, one)):
        cells = turns(game, path)
        shared = 0
        while above[shared : shared + 1] == [cells[shared]]:
            shared += 1
        lines.append("      " * shared + " ".join(cells[shared:]))
        above = cells
    return "\n".join(lines)


def turns(game: ws.Game, path: tuple[str, ...]) -> list[str]:
    cells = []
    for number, guess in enumerate(path, 1):
        cells += [guess, f"{game.grade(guess, path[-1]).upper()}{number}"]
    return cells


def seeds() -> Iterator[bytes]:
    path = harness.FOLDER / "seed.txt"
    for number, game in enumerate(GAMES):
        tree = ws.solve(game)
        tree.save(path)
        text = path.read_text("utf-8")
        choice = bytes([number])
        yield choice + text.encode()
        yield choice + indented(game, tree).encode()
        yield choice + ("# mine\n" + text.upper()).replace("\n", "\r\n").encode("utf-16")
        yield choice + text.replace(",", "; ").encode("cp1252")


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Changes bytes, or puts in a letter that casing, accents or line ends treat specially."""
    chance = random.Random(seed)
    if not data or chance.random() < 0.85:
        return atheris.Mutate(data, most)
    letter = chance.choice("İıßẞςΣǅﬁñÑéøł한\u1112\u0301\u0307\u200d\u2028\x85\ufeff٣²𐐀").encode()
    at = chance.randint(1, len(data))
    if chance.random() < 0.5:
        return (data[:1] + data[1:].replace(data[at - 1 : at], letter))[:most]
    return (data[:at] + letter + data[at:])[:most]


if __name__ == "__main__":
    harness.run(target, seeds(), mutate)
