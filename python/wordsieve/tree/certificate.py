"""Certificate files, and what one shows about a tree. docs/certificates.md gives the format.

The checking is done by a crate of its own, which gets only the plain words and rules from here.
"""

import gzip
import io
import os
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordsieve import _native
from wordsieve.errors import Progress, WordsieveError, ticker
from wordsieve.files import AnyPath, label, read_bytes, write_bytes
from wordsieve.game import Game, Position
from wordsieve.text import quote, upper

MAX_BYTES = 2**30


class Rules(NamedTuple):
    """A game as the checker takes it."""

    secrets: list[str]
    weights: list[int]
    guesses: list[str] | None
    positional: bool
    hard: bool
    strict: bool
    limit: int | None


class RefusedError(Exception):
    """The certificate is false, cut short or about something else."""


class Result(NamedTuple):
    """What a certificate that has been checked shows about its position."""

    root: Position
    opening: list[str]
    """The guesses that it takes as fixed."""
    bound: int | None
    """The least cost of the guesses still to play; None if some game cannot be won in time."""
    base: int | None
    """Under the objective "worst", how many times as much a game a guess longer costs."""

    def cost(self, paths: Iterable[Sequence[str]]) -> int:
        """What some whole games come to, to compare with the `bound`."""
        weights, played = _weights(self.root.game), len(self.root.history)
        if self.base:
            return sum(self.base ** (len(path) - played - 1) for path in paths)
        return sum(weights[path[-1]] * (len(path) - played) for path in paths)

    def as_score(self) -> int | float | list[int] | None:
        """The bound on whole games: a total, a weighted mean, or a histogram."""
        root, played = self.root, len(self.root.history)
        if self.bound is None:
            return None
        if self.base:
            histogram, rest = [0] * played, self.bound
            while rest:
                rest, count = divmod(rest, self.base)
                histogram.append(count)
            return histogram
        if root.game.units:
            weights = _weights(root.game)
            return played + self.bound / sum(weights[word] for word in root.candidates)
        return played * len(root) + self.bound


def steps(root: Position) -> list[str]:
    """The turns so far, as a certificate writes them."""
    return [f"{root.game.letters.tiles(guess)}={feedback}" for guess, feedback in root.history]


def require_checkable(game: Game) -> None:
    if len(game.secrets) > (most := _native.MAX_CHECKED_SECRETS):
        raise WordsieveError(
            f"a certificate is for at most {most:,} secrets, and {game.name} has "
            f"{len(game.secrets):,}; use a shorter list"
        )


def save(path: AnyPath, data: bytes) -> None:
    write_bytes(path, gzip.compress(data, 6, mtime=0) if _is_compressed(path) else data)


def check(
    root: Position, path: AnyPath, paths: Sequence[Sequence[str]], progress: Progress | None
) -> Result:
    """Checks a certificate, which must be about `root` and about how the games in `paths` open.

    Raises `RefusedError`.
    """
    game = root.game
    require_checkable(game)
    text = _read(path)
    header, second, *_ = [*text.split("\n", 2), ""]
    if header != "wordsieve-certificate 1":
        raise RefusedError("line 1: a certificate begins with 'wordsieve-certificate 1'")
    is_worst = second == "objective worst"
    if is_worst and game.units:
        raise RefusedError("line 2: the objective 'worst' is for a game with no weights")
    if text.count("\n") == int(is_worst):
        raise RefusedError(f"line {1 + is_worst}: it has no claims, so it is cut short")
    last = text[text.rfind("\n") + 1 :]
    opening = _opening(root, last, text.count("\n") + 1, paths)
    tick = ticker(progress, "checking the claims")
    if refusal := _native.check(_rules(game), text, game.threads or 0, tick):
        line, cause = refusal
        raise RefusedError(f"line {line}: {cause}")
    bound = last.split(" ")[1]
    base = len(game.secrets) + 1 if is_worst else None
    return Result(root, opening, None if bound == "inf" else int(bound.lstrip("0") or 0), base)


def _opening(root: Position, last: str, line: int, paths: Sequence[Sequence[str]]) -> list[str]:
    """The fixed guesses in the `last` line, which must be a claim about `root`."""
    about, played = last.partition(" ")[0], steps(root)
    found = [] if about == "-" else about.split(",")
    opening = found[len(played) :]
    if found[: len(played)] != played or any(len(word) != root.game.length for word in opening):
        raise RefusedError(
            f"line {line}: its last claim is about {quote(about, 80)}, not about "
            f"{root.moves() or 'the start'}; it is cut short, or was made for other turns or words"
        )
    for path in paths:
        ours = list(map(root.game.letters.tiles, path[len(played) :][: len(opening)]))
        if ours != opening[: len(ours)]:
            raise RefusedError(
                f"line {line}: it is about opening with {upper(', '.join(opening))}, "
                f"but the strategy opens with {upper(', '.join(ours))}"
            )
    return opening


def _read(path: AnyPath) -> str:
    data = read_bytes(path, MAX_BYTES)
    if _is_compressed(path):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise RefusedError("it is cut short, damaged or no gzip file; copy it again") from None
        if len(data) > MAX_BYTES:
            raise WordsieveError(f"{label(path)} unpacks to over the limit of 1,024 MB")
    lines = data.decode("utf-8-sig", errors="replace").rstrip().splitlines()
    return "\n".join(map(str.rstrip, lines))


def _is_compressed(path: AnyPath) -> bool:
    return os.fspath(path).lower().endswith(".gz")


def _weights(game: Game) -> dict[str, int]:
    return dict(zip(game.secrets, game.units or [1] * len(game.secrets), strict=True))


def _rules(game: Game) -> Rules:
    tiles = game.letters.tiles
    return Rules(
        secrets=list(map(tiles, game.secrets)),
        weights=list(_weights(game).values()),
        guesses=None if game.guesses is None else sorted(map(tiles, game.guesses)),
        positional=game.feedback == "positional",
        hard=game.hard,
        strict=game.strict,
        limit=game.max_guesses,
    )
