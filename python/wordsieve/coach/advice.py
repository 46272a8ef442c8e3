"""The engine's advice, as Python values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from numbers import Integral
from typing import NamedTuple

from wordsieve.coach import records
from wordsieve.game import Game, Position
from wordsieve.support.errors import Progress, WordsieveError, option, require_count, require_kind
from wordsieve.support.fields import properties_as_fields
from wordsieve.support.released import Unpacks

MAX_TRIED = 100
_OPENINGS_KEPT = 20


@dataclass(frozen=True)
class Suggestion(Unpacks, first=4):
    """A guess, and how the game would go with it."""

    word: str
    expected: float
    """The mean number of guesses to finish, this one included."""
    largest: int
    """The most that it can leave of the words that `expected` is for."""
    can_win: bool
    chance: float = 0.0
    """That it is the secret."""
    familiar: bool | None = None
    """Whether most people know it; None if that is not known."""
    safe: bool | None = None
    """Whether it is sure to win in time; None if that was not settled."""
    win_chance: float | None = None
    """Where no guess was found to be, the best chance found of winning in time."""
    boards: Sequence[int] = ()
    """With several boards, those that it could win, counted from 1."""
    exact: bool = False
    """Whether no strategy that begins with it does better. If not, `expected` is an estimate."""
    verdict: str = ""
    """How it compares with the first suggestion, in a sentence."""

    def to_json(self) -> dict[str, object]:
        values = self._asdict()
        if self.boards == ():  # One board. With several it is a list, even if empty.
            del values["boards"]
        return values


class Correction(NamedTuple):
    """One tile that, had it another colour, would let some secrets fit."""

    guess: str
    feedback: str
    candidates: tuple[str, ...]


@dataclass(frozen=True)
@properties_as_fields
class Advice(Unpacks, first=5):
    """What to guess in a position."""

    position: Position
    """The position advised on; if `widened`, in a game whose secrets are all allowed guesses."""
    suggestions: list[Suggestion]
    """Best first. Empty when the game is won or no word fits."""
    widened: bool
    corrections: list[Correction]
    """When no secret fits, the likeliest mistyped tiles."""
    safe: bool | None
    """Whether every suggestion is sure to win in the guesses left; None if that was not settled."""
    tried: Sequence[Suggestion] = ()
    """The words that were asked about."""
    familiar: Suggestion | None = None
    """The best word that most people know."""
    proven: bool = False
    """Whether an exhaustive search showed that no guess is better than the first suggestion."""
    promises: Sequence[str] = ()
    """What `safe` and `proven` cover, in sentences."""
    trouble: str | None = None
    """If no secret fits, that in a sentence."""

    @property
    def likely(self) -> dict[str, float]:
        """The likeliest candidates with their chances; but nothing offensive, if others fit."""
        return dict(described(self.position)["likely"])

    def to_json(self, answers_only: bool = False) -> dict[str, object]:
        """What the command prints under `--json`. With `answers_only`, the candidates are the
        game's expected answers, and are `widened` to the others only when none of those fits."""
        words, answers = self.position.candidates, self.position.game.answers
        description = described(self.position)

        def expected(words: Sequence[str]) -> list[str]:
            return [word for word in words if word in answers or not answers_only]

        boards = [
            {
                "won": board.won,
                "candidates": expected(board.candidates) or board.candidates,
                "likely": dict(about["likely"]),
            }
            for board, about in zip(self.position.boards, description["boards"], strict=True)
            if board is not self.position
        ]
        return ({"boards": boards} if boards else {}) | {
            "candidates": expected(words) or list(words),
            "suggestions": [one.to_json() for one in self.suggestions],
            "widened": self.widened or bool(words and not expected(words)),
            "corrections": [correction._asdict() for correction in self.corrections],
            "safe": self.safe,
            "proven": self.proven,
            "promises": self.promises,
            "trouble": self.trouble,
            "likely": dict(description["likely"]),
            "familiar": self.familiar and self.familiar.to_json(),
            "tried": [one.to_json() for one in self.tried],
        }


def advise(
    position: Position,
    top: int = 5,
    *,
    familiar: bool = False,
    tried: Iterable[str] = (),
    exact: bool = False,
    progress: Progress | None = None,
) -> Advice:
    """The best `top` guesses: those that are sure to win in time, by the guesses that they take.

    With `familiar`, only well-known words are played. The words `tried` are rated too. With
    `exact`, the search goes on until every figure is proven.
    """
    require_kind("position", position, Position, "a Position, such as game.start()")
    require_kind("top", top, Integral, "a whole number")
    require_count("top", top)
    game = position.game
    words = [game.word(word, "tried") for word in ([tried] if isinstance(tried, str) else tried)]
    if len(words) > MAX_TRIED:
        raise WordsieveError(f"{option('tried')} takes at most {MAX_TRIED} words; give fewer")
    ask = records.Ask(top=int(top), familiar=bool(familiar), exact=bool(exact), tried=words)
    tick = None if progress is None else lambda done, total: progress(done, total, "guesses")
    work = partial(game.coach.advise, position.history, ask, tick)
    if game.past and not position.history:
        from wordsieve.support.cache import remembered

        # With past answers, the advice on the first guess changes every day, so it is not stored.
        key = game.fingerprint, game.name, sorted(game.answers), sorted(game.past.well_known), ask
        work = partial(remembered, "openings", key, work, _OPENINGS_KEPT)
    found = work()
    for objection in found["objections"]:
        raise WordsieveError(f"{objection['message']}; choose another word")

    def suggestion(values: records.Suggestion) -> Suggestion:
        one = Suggestion(**values)
        return one if game.boards > 1 else one._replace(boards=())

    return Advice(
        position=_widened(game).replay(position.history) if found["widened"] else position,
        suggestions=list(map(suggestion, found["suggestions"])),
        widened=found["widened"],
        corrections=[
            Correction(one["guess"], one["feedback"], tuple(one["candidates"]))
            for one in found["corrections"]
        ],
        safe=found["safe"],
        tried=list(map(suggestion, found["tried"])),
        familiar=suggestion(found["familiar"]) if found["familiar"] else None,
        proven=found["proven"],
        promises=found["promises"],
        trouble=found["trouble"],
    )


def described(position: Position) -> records.Advice:
    """What the engine says of a position without a search: its `boards` and `likely` words."""
    return position.game.coach.describe(position.history)


@lru_cache(maxsize=1)
def _widened(game: Game) -> Game:
    """The game that the engine advises on when no secret fits. The engine says what it has."""
    widening = game.coach.widening()
    secrets = widening["secrets"]
    weights = dict(zip(secrets, widening["weights"], strict=True)) if widening["weights"] else None
    return game.replace(
        secrets=secrets, weights=weights, past=game.past, answers=widening["answers"]
    )
