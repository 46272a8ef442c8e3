"""`grade`: what each move of a game cost against best play."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordsieve.game import Game
from wordsieve.models.outlooks import Outlook, Outlooks, outlooks_of
from wordsieve.models.replies import Reply, texts_of
from wordsieve.models.sitting import Sitting

# Figures that are closer than this differ only by rounding.
_NOISE = 1e-9


@dataclass(frozen=True)
class Move:
    """One reply, rated."""

    guess: str | None
    """None if the reply had no legal guess."""
    feedback: str | None
    regret: float
    """The guesses that it adds on average, against the best guess."""
    risk: float
    """The chance of losing that it adds."""
    ignored: Sequence[str]
    """Each known clue that it broke."""
    exact: bool
    """Whether its figures are proven."""


@dataclass(frozen=True)
class Graded:
    """A game, rated. Its regret and its risk are the sums of those of its `turns`."""

    won: bool
    illegal: int
    """The replies that had no legal guess."""
    regret: float
    risk: float
    turns: list[Move]


class Referee:
    """Rates the replies of one game as they come."""

    def __init__(self, game: Game, secret: str) -> None:
        self.sitting = Sitting(game, secret)
        self._best = outlooks_of(game).at(self.sitting.position, 0)
        """What the next move is measured against."""

    @property
    def _outlooks(self) -> Outlooks:
        """They are not kept here, so that a game in progress can be pickled."""
        return outlooks_of(self.sitting.game)

    def rate(self, reply: str) -> Move:
        """Plays `reply`, in a game that is not over."""
        sitting, best = self.sitting, self._best
        before = sitting.position
        guess = sitting.play(reply)
        if guess is None:
            return self._wasted_turn()
        feedback = sitting.position.history[-1][1]
        theirs, after = self._outlooks.of_guess(before, sitting.wasted, guess)
        if not sitting.is_over:
            # A secret that is not a likely one leaves the groups that were rated.
            self._best = after.get(feedback) or self._outlooks.at(sitting.position, sitting.wasted)
        return Move(
            guess=guess,
            feedback=feedback,
            regret=_tidied(theirs.guesses - best.guesses),
            risk=_tidied(theirs.lost - best.lost),
            ignored=sitting.game.coach.ignored(before.history, guess),
            exact=theirs.exact and best.exact,
        )

    def _wasted_turn(self) -> Move:
        """It adds just one guess. If it also forces slower play, the next move shows that."""
        sitting, best = self.sitting, self._best
        if sitting.is_over:
            later = Outlook(best.guesses, lost=1.0, exact=True)
        elif sitting.turns_left is None:
            later = best
        else:
            later = self._outlooks.at(sitting.position, sitting.wasted)
        self._best = best._replace(lost=later.lost)
        is_exact = later.lost == 0 or (best.exact and later.exact)
        return Move(None, None, 1.0, _tidied(later.lost - best.lost), [], is_exact)


def grade(game: Game, secret: str, replies: Iterable[Reply]) -> Graded:
    """Rates every move of a game against `secret`.

    The `replies` are bare words, a model's whole replies, or the messages of a chat. One that has
    no legal guess wastes a turn. Any that come after the game is over are left out.
    """
    referee = Referee(game, secret)
    moves = [referee.rate(text) for text in texts_of(replies) if not referee.sitting.is_over]
    return Graded(
        won=referee.sitting.position.won,
        illegal=referee.sitting.wasted,
        regret=sum((move.regret for move in moves), 0.0),
        risk=sum((move.risk for move in moves), 0.0),
        turns=moves,
    )


def _tidied(figure: float) -> float:
    return 0.0 if abs(figure) < _NOISE else figure
