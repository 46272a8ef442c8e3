"""Judging a finished game, as the engine's coach does: skill and luck, guess by guess."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wordsieve import notebook
from wordsieve.coach.lore import coach_of
from wordsieve.coach.session import admit
from wordsieve.errors import WordsieveError, notify, option, require_kind
from wordsieve.game import Game, Position, require_game
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.released import Unpacks
from wordsieve.text import quote, upper

_WORDS_LEFT = 8
# A game with this many words lists all that its players would guess.
_DICTIONARY = 5000


@dataclass(frozen=True)
class Turn(Unpacks, first=8):
    """One guess of a game, judged."""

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
    """How many more guesses that is than with `best`."""
    luck: float
    """From 0 to 1, how often the feedback would have left more to find; ties count half."""
    forced: bool = False
    """Whether there could be no other feedback, so that luck played no part."""
    comment: str = ""
    left: Sequence[str] = ()
    """The likeliest of the candidates after the guess."""
    answers: Sequence[int] = ()
    """In a game with expected answers, how many of those there were before and after."""


@dataclass(frozen=True)
class Review(Unpacks, first=3):
    """A finished game, judged."""

    secret: str
    won: bool
    turns: list[Turn]
    skill: int | None = None
    """From 0 to 100. A turn as good as ours scores 100, and one that costs a whole guess 0."""
    luck: int | None = None
    """From 0 to 100; 50 is average."""
    ours: Sequence[str] = ()
    """How our advice would have played this secret."""
    summary: str = ""
    """To share. It gives no letter away."""

    def to_json(self, answers_only: bool = False) -> dict[str, object]:
        """What the command prints under `--json`. With `answers_only`, `before` and `after` count
        just the game's expected answers, and the secret."""
        turns = []
        for turn in self.turns:
            values = turn._asdict()
            del values["answers"]
            if answers_only and turn.answers:
                values["before"], values["after"] = turn.answers
            turns.append(values)
        return self._asdict() | {"turns": turns}

    def _repr_html_(self) -> str:
        rows = (
            [notebook.tiles(turn.guess, turn.feedback), notebook.text(turn.comment)]
            for turn in self.turns
        )
        return notebook.table(rows, f"Skill {self.skill}/100, luck {self.luck}/100")


def review(game: Game, guesses: Sequence[str], *, secret: str | None = None) -> Review:
    """Judges each guess of a game. Unless `secret` is given, the last guess won."""
    require_game(game)
    require_kind("guesses", guesses, Iterable, "a list of words")
    if isinstance(guesses, str) or not 0 < len(guesses := list(guesses)) <= LONGEST_GAME:
        raise WordsieveError(f"give the guesses as a list of 1 to {LONGEST_GAME} words, in order")
    words = [game.word(guess) for guess in guesses]
    word = words[-1] if secret is None else game.word(secret, "secret")
    if word in words[:-1]:
        raise WordsieveError(f"the game was won with {quote(word)}; leave out the later guesses")
    if word not in game.listed and secret is None:
        _suspect_a_typo(game, word)
    if word not in game.secrets:
        notify(f"{quote(word)} is not on the answer list, so it was added for this review")
        weights = game.weights and game.weights | {word: min(game.weights.values())}
        game = game.replace(secrets=[*game.secrets, word], weights=weights)
    positions = [game.start()]
    for guess in words:
        admit(positions[-1], guess)
        positions.append(positions[-1].after(guess, game.grade(guess, word)))
    coach = coach_of(game)
    judged, skill, luck, ours, summary = coach.review(positions[0].engine, words, word)
    turns = []
    for (before, after), (best, expected, cost, fortune, comment) in zip(
        pairwise(positions), judged, strict=True
    ):
        best = after.history[-1][0] if "?" in best and not game.letters.symbols else best
        turn = Turn(
            *after.history[-1],
            len(before),
            len(after),
            best,
            expected,
            cost,
            0.5 if fortune is None else fortune,
            forced=fortune is None,
            comment=comment,
            left=coach.likeliest(after.engine, _WORDS_LEFT),
            answers=[_answers(position, word) for position in (before, after) if game.answers],
        )
        turns.append(turn)
    return Review(word, words[-1] == word, turns, skill, luck, ours, summary)


def _answers(position: Position, secret: str) -> int:
    return len(position.game.answers.intersection(position.candidates) | {secret})


def _suspect_a_typo(game: Game, word: str) -> None:
    """Refuses an unlisted last guess, unless the list is too short to have every word."""

    def slips(other: str) -> int:
        wrong = sum(a != b for a, b in zip(word, other, strict=True))
        return 1 if wrong == 2 and sorted(word) == sorted(other) else 2 * wrong

    if len(game.listed) >= _DICTIONARY:
        nearest = min(game.start().chances, key=slips)
        fix = f"did you mean {upper(nearest)}?" if slips(nearest) <= 2 else "check its spelling."
        raise WordsieveError(
            f"{quote(word)} is not a word of {game.name}; {fix} "
            f"If it really was the answer, give it as {option('secret')} too"
        )
