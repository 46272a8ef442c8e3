"""What to guess next, as the engine's coach advises; and what to do when no word fits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from wordsieve import _native
from wordsieve.coach.lore import coach_of
from wordsieve.errors import WordsieveError, option, require_count, require_kind
from wordsieve.game import Boards, Game, Position
from wordsieve.records import properties_as_fields
from wordsieve.released import Unpacks

MAX_TRIED = 100
_LIKELY = 24


@dataclass(frozen=True)
class Suggestion(Unpacks, first=4):
    """A guess, and how the game would go with it."""

    word: str
    expected: float
    """The mean number of guesses to finish, this one included."""
    largest: int
    """The most candidates that it can leave."""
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
    """Whether an exhaustive search showed that no guess takes fewer than the first suggestion."""

    @property
    def likely(self) -> dict[str, float]:
        """The likeliest candidates with their chances; but no slur, unless nothing else fits."""
        return likeliest(self.position, self.position.game)

    def to_json(self, answers_only: bool = False) -> dict[str, object]:
        """What the command prints under `--json`. With `answers_only`, the candidates are the
        game's expected answers, and are `widened` to the others only when none of those fits."""
        words, answers = self.position.candidates, self.position.game.answers

        def expected(words: Sequence[str]) -> list[str]:
            return [word for word in words if word in answers or not answers_only]

        boards = [
            {
                "won": board.won,
                "candidates": expected(board.candidates) or board.candidates,
                "likely": likeliest(board, self.position.game),
            }
            for board in self.position.boards
            if board is not self.position
        ]
        return ({"boards": boards} if boards else {}) | {
            "candidates": expected(words) or list(words),
            "suggestions": [one.to_json() for one in self.suggestions],
            "widened": self.widened or bool(words and not expected(words)),
            "corrections": [correction._asdict() for correction in self.corrections],
            "safe": self.safe,
            "proven": self.proven,
            "likely": self.likely,
            "familiar": self.familiar and self.familiar.to_json(),
            "tried": [one.to_json() for one in self.tried],
        }


def likeliest(board: Position, game: Game) -> dict[str, float]:
    """The likeliest candidates of one of the boards of `game`, with their chances."""
    words = coach_of(game).likeliest(board.engine, _LIKELY)
    return {word: board.chances[word] for word in words}


def advise(
    position: Position, top: int = 5, *, familiar: bool = False, tried: Iterable[str] = ()
) -> Advice:
    """The best `top` guesses: those that are sure to win in time, by the guesses that they take.

    With `familiar`, only well-known words are suggested. The words `tried` are rated too.
    """
    require_kind("position", position, Position, "a Position, such as game.start()")
    require_count("top", top)
    words = [
        position.game.word(word, "tried") for word in ([tried] if isinstance(tried, str) else tried)
    ]
    if len(words) > MAX_TRIED:
        raise WordsieveError(f"{option('tried')} takes at most {MAX_TRIED} words; give fewer")
    corrections, widened = [], False
    if stuck := _stuck(position):
        corrections = [one for number in stuck for one in _corrections(position, number)]
        wider = _widened(position.game).replay(position.history)
        if not _stuck(wider):
            position, widened = wider, True
    if position.won or _stuck(position):
        return Advice(position, [], widened, corrections, position.won)
    game = position.game
    coach = coach_of(game)
    if familiar and not (coach.knows_familiar() or widened):
        raise WordsieveError(
            f"{option('familiar', True)} knows only English words of five or six letters; "
            f"for {game.name}, say which words are common with {option('weights')}"
        )
    words = list(map(position.legal, words))
    asked = position.several if isinstance(position, Boards) else position.engine
    found = coach.advise(asked, (len(position.history), top, 1), familiar, words)
    return Advice(
        position,
        [_suggestion(one, position) for one in found["suggestions"]],
        widened,
        corrections,
        found["safe"],
        tried=[
            _suggestion(one | {"word": word}, position)
            for one, word in zip(found["tried"], words, strict=True)
        ],
        familiar=found["familiar"] and _suggestion(found["familiar"], position),
        proven=found["proven"],
    )


def _suggestion(found: dict[str, Any], position: Position) -> Suggestion:
    one = Suggestion(**found, can_win=found["chance"] > 0)
    if not isinstance(position, Boards):
        return one
    numbered = enumerate(position.boards, 1)
    winnable = [n for n, board in numbered if not board.won and one.word in board.chances]
    return one._replace(boards=winnable)


def _stuck(position: Position) -> list[int]:
    return position.several.stuck() if isinstance(position, Boards) else [0] * (not len(position))


def _corrections(position: Position, number: int) -> Iterator[Correction]:
    """The likeliest mistyped tiles on one board. Each comes with the feedback of the whole turn."""
    boards = position.boards
    game, history = boards[number].game, boards[number].history
    for turn, row in _native.corrections(game.start().engine, history):
        guess = history[turn][0]
        left = game.replay([*history[:turn], (guess, row), *history[turn + 1 :]])
        rows = (
            row if n == number else one.history[turn][1]
            for n, one in enumerate(boards)
            if turn < len(one.history)
        )
        yield Correction(guess, "/".join(rows), tuple(left.chances))


@lru_cache(maxsize=1)
def _widened(game: Game) -> Game:
    if game.free or len(game.listed) == len(game.secrets):
        return game
    # The boards that some answer still fits go on expecting one.
    return game.replace(
        secrets=game.listed,
        weights=None,
        answers=game.answers or (game.secrets if game.boards > 1 else ()),
    )
