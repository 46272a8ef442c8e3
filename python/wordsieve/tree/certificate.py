"""Certificate files, and what one shows about a tree. docs/certificates.md gives the format.

The checking is done by a crate of its own, which gets only the plain words and rules from here.
"""

import gzip
import io
import os
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordsieve import _native
from wordsieve.game import Game, Position
from wordsieve.support.errors import Progress, WordsieveError, ticker
from wordsieve.support.files import AnyPath, label, read_bytes, write_bytes
from wordsieve.support.text import quote, upper


class Limits(NamedTuple):
    """The largest certificate that is read, and so the largest that is written."""

    lines: int
    size: int
    """In bytes, also when unpacked."""
    memory: int
    """The bytes that the checker may take for the positions of all lines."""


LIMITS = Limits(lines=20_000_000, size=2**30, memory=2_000_000_000)
# The characters that are unpacked at a time. The longest claim is a fiftieth of it.
_PIECE = 2**20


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
    head = [line.rstrip() for line in text[:_PIECE].decode(errors="ignore").split("\n", 2)]
    if head[0] != "wordsieve-certificate 1":
        raise RefusedError("line 1: a certificate begins with 'wordsieve-certificate 1'")
    is_worst = head[1:2] == ["objective worst"]
    if is_worst and game.units:
        raise RefusedError("line 2: the objective 'worst' is for a game with no weights")
    count = text.count(b"\n") + 1
    if count == 1 + is_worst:
        raise RefusedError(f"line {count}: it has no claims, so it is cut short")
    last = text[text.rfind(b"\n") + 1 :].decode().rstrip()
    opening = _opening(root, last, count, paths)
    tick = ticker(progress, "checking the claims")
    if refusal := _native.check(_rules(game), text, LIMITS, game.threads or 0, tick):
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


def _read(path: AnyPath) -> bytes:
    """The text in UTF-8, with a line feed between lines and nothing after the last."""
    data = read_bytes(path, LIMITS.size)
    try:
        # A small file can unpack to far too much, so it is measured before any of it is kept.
        for _ in _pieces(data, path):
            pass
        return b"".join(piece.encode() for piece in _pieces(data, path)).rstrip()
    except (OSError, EOFError, zlib.error):
        raise RefusedError("it is cut short, damaged or no gzip file; copy it again") from None


def _pieces(data: bytes, path: AnyPath) -> Iterator[str]:
    """The text of a file's `data`, a little at a time, for as long as it keeps to the limits."""
    stored = io.BytesIO(data)
    unpacked = gzip.GzipFile(fileobj=stored) if _is_compressed(path) else stored
    text = io.TextIOWrapper(unpacked, "utf-8-sig", errors="replace")
    ended = 0
    while piece := text.read(_PIECE):
        if unpacked.tell() > LIMITS.size:
            raise _too_large(path, f"{LIMITS.size >> 20:,} MB when unpacked")
        if (damage := piece.find("\ufffd")) >= 0:
            line = ended + piece.count("\n", 0, damage) + 1
            raise RefusedError(
                f"line {line}: it is not UTF-8 text; if it is compressed, end its name in .gz"
            )
        if len(piece) == _PIECE and "\n" not in piece:
            raise RefusedError(f"line {ended + 1}: it is far too long for a claim")
        ended += piece.count("\n")
        if ended + (not piece.endswith("\n")) > LIMITS.lines:
            raise _too_large(path, f"{LIMITS.lines:,} lines")
        yield piece


def _too_large(path: AnyPath, limit: str) -> WordsieveError:
    return WordsieveError(
        f"{label(path)} is over the limit of {limit}; check that it is a certificate"
    )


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
