"""What to guess next, by planning; and what to do when no word fits."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wordsieve._native import MAX_WORDS, Planner
from wordsieve.errors import require_count, require_kind
from wordsieve.game import Game, Position
from wordsieve.solving.search import MEMORY_MB, Task

# (most candidates, guesses planned, effort): as much as answers in a fraction of a second.
_DEPTHS = [(60, 60, "normal"), (200, 30, "low"), (700, 12, "low"), (MAX_WORDS, 6, "greedy")]
# With more candidates the plans are too narrow to tell a trap from their own clumsiness.
_JUDGED_UP_TO = _DEPTHS[-2][0]
_CORRECTIONS = 3


class Suggestion(NamedTuple):
    word: str
    expected: float
    """The mean number of guesses to finish, this one included."""
    largest: int
    """The most candidates that it can leave."""
    can_win: bool


class Correction(NamedTuple):
    """One tile that, had it another colour, would let some secrets fit."""

    guess: str
    feedback: str
    candidates: tuple[str, ...]


class Advice(NamedTuple):
    position: Position
    """The position advised on; if `widened`, in a game whose secrets are all allowed guesses."""
    suggestions: list[Suggestion]
    """Best first. Empty when the game is won or no word fits."""
    widened: bool
    corrections: list[Correction]
    """When no secret fits, the likeliest mistyped tiles."""
    safe: bool | None
    """Whether every suggestion is sure to win within the guesses left; None if too early to say."""

    def to_json(self) -> dict[str, object]:
        """What the command prints under `--json`."""
        return {
            "candidates": list(self.position.candidates),
            "suggestions": [suggestion._asdict() for suggestion in self.suggestions],
            "widened": self.widened,
            "corrections": [correction._asdict() for correction in self.corrections],
            "safe": self.safe,
        }


def advise(position: Position, top: int = 5) -> Advice:
    """The best `top` guesses, each with the mean length of a strategy planned for it."""
    require_kind("position", position, Position, "a Position, such as game.start()")
    require_count("top", top)
    corrections, widened = [], False
    if not position.candidates:
        likeliest = sorted(_corrections(position), key=lambda found: -len(found.candidates))
        corrections = likeliest[:_CORRECTIONS]
        wider = _widened(position.game).replay(position.history)
        if wider.candidates:
            position, widened = wider, True
    if position.won or not position.candidates:
        return Advice(position, [], widened, corrections, position.won)
    suggestions, safe = _suggest(position, top)
    return Advice(position, suggestions, widened, corrections, safe)


def _suggest(position: Position, top: int) -> tuple[list[Suggestion], bool | None]:
    """The best guesses that are sure to win in time; failing that, the best without a limit."""
    if position.game.max_guesses is None:
        return plan(position, top, None), True
    left = position.game.max_guesses - len(position.history)
    if left == 1 and len(position.candidates) > 1:  # Only a candidate has any chance.
        return plan(position, top, None, list(position.candidates[: _DEPTHS[0][0]])), False
    if left > 0 and len(position.candidates) > _JUDGED_UP_TO:
        return plan(position, top, None), None
    in_time = plan(position, top, left) if left > 0 else []
    return in_time or plan(position, top, None), bool(in_time)


def plan(
    position: Position, top: int, limit: int | None, guesses: list[str] | None = None
) -> list[Suggestion]:
    """The best `top` of `guesses`, or of the most promising, that win within `limit` guesses."""
    size = len(position.candidates)
    tried, effort = next((n, effort) for most, n, effort in _DEPTHS if size <= most)
    # With a great many candidates, a part of the list plans nearly as well as all of it.
    most = MAX_WORDS if size <= 4000 else 1500
    search = Planner(position.engine, False, limit, MEMORY_MB * 2**20, most)
    words = tuple(guesses or search.openers(max(tried, top), None))
    totals = search.compare(Task(words, keep=len(words)), effort, None)
    looks = ((position.look(word), total) for word, total in totals if isinstance(total, int))
    found = [
        Suggestion(look.word, total / size, look.largest, look.can_win) for look, total in looks
    ]
    useful = [one for one in found if guesses or one.can_win or one.largest < size]
    return sorted(useful, key=lambda one: (one.expected, not one.can_win, one.largest))[:top]


def _corrections(position: Position) -> Iterator[Correction]:
    """Every way to make some secret fit by recolouring one tile, the latest turn first."""
    history = position.history
    for turn, (guess, feedback) in reversed(list(enumerate(history))):
        others = position.game.replay(history[:turn] + history[turn + 1 :])
        for other, after in sorted(others.split(guess).items()):
            if sum(a != b for a, b in zip(other, feedback, strict=True)) == 1 and not after.won:
                yield Correction(guess, other, after.candidates)


@lru_cache(maxsize=1)
def _widened(game: Game) -> Game:
    return game.replace(secrets=game.guesses) if game.guesses else game
