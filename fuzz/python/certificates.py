"""Certificates: any file is refused in plain words, or its bound is at most the true optimum.

The first byte of an input chooses the game and how the file is stored. The rest is the file.
"""

import gzip
import math
import random
import re
from collections.abc import Iterator
from functools import cache

import atheris
import harness

with atheris.instrument_imports(include=["wordsieve"]):
    import wordsieve as ws
    from wordsieve.tree import certificate, verifier

from proving import certify, optimum

WORDS = ["aab", "bab", "cab", "dab", "eab", "abc", "cca", "ded", "ebb"]
OTHERS = ["cde", "bcd", "eee"]
RULES = [
    {"guesses": OTHERS},
    {"guesses": OTHERS, "max_guesses": 3},
    {"max_guesses": 4, "feedback": "positional"},
    {"guesses": OTHERS, "hard": True},
    {"guesses": OTHERS, "hard": True, "max_guesses": 4},
    {"guesses": OTHERS, "strict": True},
    {"guesses": "any", "feedback": "positional"},
    {"guesses": OTHERS, "weights": {word: 1 + at * at for at, word in enumerate(WORDS)}},
]
GAMES = [ws.Game(WORDS, threads=1, **rules) for rules in RULES]
GAMES.append(ws.Game(["1=1", "1~2", "2=2", "3=1", "2=1", "--1"], symbols=True, threads=1))
ROOTS = [game.start() for game in GAMES]
ROOTS += [game.start().after("aab", "bgg") for game in GAMES[:2] + GAMES[3:6]]
PLAIN, PACKED, MISNAMED = range(3)

true_optimum = cache(lambda number, objective, fixed: optimum(ROOTS[number], objective, fixed))


def target(data: bytes) -> None:
    storage, number = divmod(data[0] if data else 0, len(ROOTS))
    root = ROOTS[number]
    path = harness.FOLDER / ("proof.gz" if storage in (PACKED, MISNAMED) else "proof.txt")
    path.write_bytes(gzip.compress(data[1:], 1) if storage == PACKED else data[1:])
    verdict = verifier.verify(root, certificate=path)
    if verdict.refusal:
        assert verdict.lower_bound is None and not verdict.impossible
        assert len(verdict.refusal) < 5000
        return
    bound = certificate.check(root, path, [], None).bound
    least = true_optimum(number, verdict.objective, verdict.opening)
    assert (math.inf if bound is None else bound) <= least, "a false certificate was accepted"


def seeds() -> Iterator[bytes]:
    path = harness.FOLDER / "seed.txt"
    for number, root in enumerate(ROOTS):
        objectives = ["total"] if root.game.units else ["total", "worst"]
        for objective in objectives:
            for fixed in [], root.candidates[:1]:
                certify(path, root, objective, fixed)
                yield bytes([number]) + path.read_bytes()
    yield bytes([PACKED * len(ROOTS) + number]) + path.read_bytes()
    yield bytes([MISNAMED * len(ROOTS) + number]) + gzip.compress(path.read_bytes(), mtime=0)


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Changes bytes, or forges claims that are well formed, which bytes alone seldom do."""
    chance = random.Random(seed)
    lines = data.split(b"\n")
    if len(lines) < 3 or chance.random() < 0.4:
        return atheris.Mutate(data, most)
    at = chance.randrange(1, len(lines) - 1)
    word = chance.choice(WORDS + OTHERS).encode()
    colours = bytes(chance.choices(b"bbyg", k=3))
    family = b"%s~%d" % (word, chance.randint(1, 3))
    step = chance.choice([word, word + b"=" + colours, family])
    match chance.randrange(7):
        case 0:
            lines[at] = raised(lines[at])
        case 1:
            lines[at:] = map(raised, lines[at:])
        case 2:
            lines[at] = re.sub(rb" \d+", b" inf", lines[at])
        case 3:
            lines.insert(chance.randrange(1, len(lines)), lines[at])
        case 4:
            lines.insert(at, step + b"," + raised(lines[at]))
        case 5:
            lines[at] = lines[at].replace(b" ", b"," + step + b" ", 1).removeprefix(b"-,")
        case 6:
            lines[at] += b" " + family
    return b"\n".join(lines)[:most]


def raised(line: bytes) -> bytes:
    return re.sub(rb" (\d{1,40})", lambda bound: b" %d" % (int(bound[1]) + 1), line)


if __name__ == "__main__":
    harness.run(target, seeds(), mutate)
