"""What a certificate shows about a tree. docs/certificates.md gives the format.

The checking is done by a crate of its own, which gets only the plain words and rules from here.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from wordsieve import _native
from wordsieve.game import Game, Position
from wordsieve.game.own_rule import OwnRule
from wordsieve.support.errors import Progress, WordsieveError, ticker
from wordsieve.support.files import AnyPath
from wordsieve.support.text import quote, upper
from wordsieve.tree import certificate_file
from wordsieve.tree.certificate_file import RefusedError

# The lines that head a certificate are within so many bytes.
_HEAD = 2**20
_HEADERS = "wordsieve-certificate 1", "wordsieve-certificate 2"
_NAME_DIGITS = 6


class PlainGame(NamedTuple):
    """A game as the checker takes it."""

    secrets: list[str]
    weights: list[int]
    guesses: list[str] | None
    rule: str | OwnRule
    hard: bool
    strict: bool
    limit: int | None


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
        game = self.root.game
        played = len(self.root.history)
        if self.base:
            return sum(self.base ** (len(path) - played - 1) for path in paths)
        weights = game.beliefs.units_of(game.secrets)
        return sum(weights[path[-1]] * (len(path) - played) for path in paths)

    def as_score(self) -> int | float | list[int] | None:
        """The bound on whole games: a total, a weighted mean, or a histogram."""
        root = self.root
        played = len(root.history)
        if self.bound is None:
            return None
        if self.base:
            histogram = [0 for _ in root.history]
            rest = self.bound
            while rest:
                rest, count = divmod(rest, self.base)
                histogram.append(count)
            return histogram
        if root.game.units:
            weights = root.game.beliefs.units_of(root.game.secrets)
            return played + self.bound / sum(weights[word] for word in root.candidates)
        return played * len(root) + self.bound


def written(game: Game, word: str) -> str:
    """A guess as a certificate writes it. A name may hold any character, so it is numbered."""
    if game.own_rule:
        return f"{game.own_rule.rows[word]:0{_NAME_DIGITS}}"
    return game.letters.tiles(word)


def steps(root: Position) -> list[str]:
    """The turns so far, as a certificate writes them."""
    game = root.game
    turns = []
    for guess, feedback in root.history:
        shown = game.own_rule.labels.index(feedback) if game.own_rule else feedback
        turns.append(f"{written(game, guess)}={shown}")
    return turns


def require_checkable(game: Game) -> None:
    if len(game.secrets) > (most := _native.MAX_CHECKED_SECRETS):
        raise WordsieveError(
            f"a certificate is for at most {most:,} secrets, and {game.name} has "
            f"{len(game.secrets):,}; use a shorter list"
        )


def check(
    root: Position, path: AnyPath, paths: Sequence[Sequence[str]], progress: Progress | None
) -> Result:
    """Checks a certificate, which must be about `root` and about how the games in `paths` open.

    Raises `RefusedError`.
    """
    game = root.game
    require_checkable(game)
    text = certificate_file.read(path)
    head = [line.rstrip() for line in text[:_HEAD].decode(errors="ignore").split("\n", 2)]
    if head[0] not in _HEADERS:
        raise RefusedError("line 1: a certificate begins with 'wordsieve-certificate', and 1 or 2")
    is_worst = head[1:2] == ["objective worst"]
    if is_worst and game.units:
        raise RefusedError("line 2: the objective 'worst' is for a game with no weights")
    count = text.count(b"\n") + 1
    heading_lines = 2 if is_worst else 1
    if count == heading_lines:
        raise RefusedError(f"line {count}: it has no claims, so it is cut short")
    last = text[text.rfind(b"\n") + 1 :].decode().rstrip()
    opening = _opening(root, last, count, paths)
    tick = ticker(progress, "checking the claims")
    limits = certificate_file.LIMITS
    if refusal := _native.check(_rules(game), text, limits, game.threads or 0, tick):
        line, cause = refusal
        raise RefusedError(f"line {line}: {cause}")
    base = len(game.secrets) + 1 if is_worst else None
    if game.own_rule:
        opening = [game.own_rule.names[int(number)] for number in opening]
    return Result(root, opening, _bound(last), base)


def _bound(claim: str) -> int | None:
    written = claim.split(" ")[1]
    if written == "inf":
        return None
    # Python refuses to make an `int` of thousands of digits, even if they are noughts.
    return int("0" + written.lstrip("0"))


def _opening(root: Position, last: str, line: int, paths: Sequence[Sequence[str]]) -> list[str]:
    """The fixed guesses in the `last` line, which must be a claim about `root`."""
    about = last.partition(" ")[0]
    played = steps(root)
    found = [] if about == "-" else about.split(",")
    opening = found[len(played) :]
    length = root.game.length or _NAME_DIGITS
    if found[: len(played)] != played or any(len(word) != length for word in opening):
        raise RefusedError(
            f"line {line}: its last claim is about {quote(about, 80)}, not about "
            f"{root.moves() or 'the start'}; it is cut short, or was made for other turns or words"
        )
    for path in paths:
        ours = [written(root.game, word) for word in path[len(played) :][: len(opening)]]
        if ours != opening[: len(ours)]:
            raise RefusedError(
                f"line {line}: it is about opening with {upper(', '.join(opening))}, "
                f"but the strategy opens with {upper(', '.join(ours))}"
            )
    return opening


def _rules(game: Game) -> PlainGame:
    tiles = partial(written, game)
    return PlainGame(
        secrets=list(map(tiles, game.secrets)),
        weights=list(game.beliefs.units_of(game.secrets).values()),
        guesses=None if game.guesses is None else sorted(map(tiles, game.guesses)),
        rule=game.own_rule or game.feedback,
        hard=game.hard,
        strict=game.strict,
        limit=game.max_guesses,
    )
