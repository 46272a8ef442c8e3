"""Judging a finished game: skill and luck, guess by guess."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordsieve.coach.advice import plan
from wordsieve.coach.session import admit
from wordsieve.errors import WordsieveError, notify, require_kind
from wordsieve.game import LONGEST_GAME, Game, Position, require_game
from wordsieve.text import quote


class Turn(NamedTuple):
    guess: str
    feedback: str
    before: int
    """The candidates before the guess."""
    after: int
    best: str
    """Our choice; the player's own if it is as good."""
    expected: float
    """The mean number of guesses to finish with the player's guess, itself included."""
    cost: float
    """Skill: how many more guesses that is than with `best`."""
    luck: float
    """From 0 to 1, the share of the candidates whose feedback would have left more words;
    those that would have left as many count half."""


class Review(NamedTuple):
    secret: str
    won: bool
    turns: list[Turn]

    def to_json(self) -> dict[str, object]:
        """What the command prints under `--json`."""
        return self._asdict() | {"turns": [turn._asdict() for turn in self.turns]}


def review(game: Game, guesses: Sequence[str], *, secret: str | None = None) -> Review:
    """Judges each guess of a game. Unless `secret` is given, the last guess won."""
    require_game(game)
    require_kind("guesses", guesses, Iterable, "a list of words")
    if isinstance(guesses, str) or not 0 < len(guesses := list(guesses)) <= LONGEST_GAME:
        raise WordsieveError(f"give the guesses as a list of 1 to {LONGEST_GAME} words, in order")
    words = [game.word(guess) for guess in guesses]
    secret = words[-1] if secret is None else game.word(secret, "secret")
    if secret in words[:-1]:
        raise WordsieveError(f"the game was won with {quote(secret)}; leave out the later guesses")
    if secret not in game.secrets:
        notify(f"{quote(secret)} is not on the answer list, so it was added for this review")
        game = game.replace(secrets=[*game.secrets, secret])
    positions = [game.start()]
    for word in words:
        admit(positions[-1], word)
        positions.append(positions[-1].after(word, game.grade(word, secret)))
    turns = [_judge(before, *after.history[-1]) for before, after in pairwise(positions)]
    return Review(secret, words[-1] == secret, turns)


def _judge(position: Position, guess: str, feedback: str) -> Turn:
    (ours,), (theirs,) = plan(position, 1, None), plan(position, 1, None, [guess])
    if theirs.expected <= ours.expected and not position.objection(guess):
        ours = theirs
    sizes = {colours: len(child.candidates) for colours, child in position.split(guess).items()}
    left = sizes | {"g" * len(guess): 0}
    luck = sum(
        size * ((left[colours] > left[feedback]) + (left[colours] == left[feedback]) / 2)
        for colours, size in sizes.items()
    )
    before, cost = len(position.candidates), max(theirs.expected - ours.expected, 0.0)
    return Turn(
        guess, feedback, before, sizes[feedback], ours.word, theirs.expected, cost, luck / before
    )
