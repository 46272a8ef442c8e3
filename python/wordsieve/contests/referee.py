"""Running any bot under the puzzle's rules and clocks."""

import math
import os
import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from string import ascii_letters
from typing import NamedTuple

from wordsieve.contests import protocol
from wordsieve.game import Game, require_game
from wordsieve.support.errors import Progress, WordsieveError, option, require_count, require_kind
from wordsieve.support.text import quote, upper
from wordsieve.tree.score import Report

VALIDATORS = 50


class Outcome(NamedTuple):
    """One game."""

    secret: str
    turns_ms: list[float]
    cause: str | None
    """Why it was lost, or None."""
    stderr: str


class Turn(NamedTuple):
    guess: str
    feedback: str
    ms: float


@dataclass(init=False, repr=False, eq=False, kw_only=True)
class Scorecard(Report):
    """A bot's score, its slowest turns and its lost games."""

    lost: list[Outcome]
    slowest_first_ms: float | None
    slowest_later_ms: float | None
    expected_score: float | None
    """The mean total of 50 games. A lost game counts as every guess that the limit allows."""
    spread: float | None
    """The standard deviation of that total."""
    turns: Sequence[Turn] = ()
    """If one secret was asked for, the turns of its game."""
    chance_of_a_loss: float = 0.0
    """That at least one of 50 games is lost."""

    def __init__(self, outcomes: Sequence[Outcome], limit: int = protocol.MAX_GUESSES) -> None:
        self.lost = [outcome for outcome in outcomes if outcome.cause]
        super().__init__((len(o.turns_ms) for o in outcomes if not o.cause), len(self.lost))
        self.slowest_first_ms = max((ms for o in outcomes for ms in o.turns_ms[:1]), default=None)
        self.slowest_later_ms = max((ms for o in outcomes for ms in o.turns_ms[1:]), default=None)
        lengths = [limit if outcome.cause else len(outcome.turns_ms) for outcome in outcomes]
        self.expected_score = VALIDATORS * statistics.fmean(lengths)
        self.spread = math.sqrt(VALIDATORS) * statistics.pstdev(lengths)
        self.chance_of_a_loss = 1 - (1 - self.failures / self.games) ** VALIDATORS

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {
            "expected_score": self.expected_score,
            "spread": self.spread,
            "chance_of_a_loss": self.chance_of_a_loss,
            "turns": [turn._asdict() for turn in self.turns],
            "slowest_first_ms": self.slowest_first_ms,
            "slowest_later_ms": self.slowest_later_ms,
            "lost": [{"secret": o.secret, "cause": o.cause, "stderr": o.stderr} for o in self.lost],
        }


def referee(
    game: Game,
    command: Sequence[str],
    *,
    games: int | None = None,
    seed: int = 0,
    time_scale: float = 1,
    secret: str | None = None,
    progress: Progress | None = None,
) -> Scorecard:
    """Plays `games` different secrets, or all, each against a fresh process of `command`.

    `seed` draws the secrets and shuffles the list; `time_scale` multiplies the time limits.
    With `secret`, just that game is played, and its turns are kept.
    """
    from wordsieve.contests.process import end_strays  # psutil takes a while to import.

    require_game(game)
    require_count("games", games)
    require_kind("time_scale", time_scale, Real, "a number")
    if os.name != "posix":
        raise WordsieveError("the referee needs Linux or macOS; on Windows, run it under WSL")
    if isinstance(command, str) or not command:
        raise WordsieveError("give the bot's command as a list, such as ['python3', 'bot.py']")
    if not 0 < time_scale <= 1000:
        raise WordsieveError(
            f"{option('time_scale')} must be above 0 and at most 1,000, not {time_scale}"
        )
    chance, tag = random.Random(seed), os.urandom(16).hex()
    secrets = chance.sample(game.secrets, min(games or len(game.secrets), len(game.secrets)))
    if secret is not None:
        secrets = [game.secret(secret)]
        if games is not None:
            raise WordsieveError(f"give either {option('secret')} or {option('games')}, not both")
    capitals = [upper(word) for word in game.secrets]
    outcomes: list[Outcome] = []
    turns: list[Turn] = []
    lost = 0
    try:
        for word in secrets:
            if progress:
                progress(len(outcomes), len(secrets), f"{lost:,} lost")
            chance.shuffle(capitals)
            outcome, turns = _play(game, word, protocol.opening(capitals), command, tag, time_scale)
            outcomes.append(outcome)
            if outcomes[-1].cause:
                lost += 1
                end_strays(tag)
    finally:
        end_strays(tag)
    card = Scorecard(outcomes, game.max_guesses or protocol.MAX_GUESSES)
    card.weigh(((o.secret, len(o.turns_ms)) for o in outcomes if not o.cause), game.weights)
    if secret is not None:
        card.turns = turns
    return card


def _play(
    game: Game, secret: str, message: str, command: Sequence[str], tag: str, time_scale: float
) -> tuple[Outcome, list[Turn]]:
    from wordsieve.contests.process import BotProcess, ForfeitError

    position, limit = game.start(), game.max_guesses or protocol.MAX_GUESSES
    turns_ms: list[float] = []
    turns: list[Turn] = []
    cause: str | None = f"did not win within {limit} guesses"
    bot = BotProcess(command, tag)
    try:
        for turn in range(limit):
            limit_ms = protocol.LATER_TURN_MS if turn else protocol.FIRST_TURN_MS
            line, taken = bot.ask(message, limit_ms * time_scale)
            turns_ms.append(taken)
            # The puzzle takes just the letters A to Z. Another list adds its own.
            letters = (
                one in ascii_letters or game.letters.spell(one) in game.alphabet for one in line
            )
            if len(line) != game.length or not all(letters):
                raise ForfeitError(f"illegal guess: {quote(line)} is not {game.length} letters")
            if objection := position.objection(line):
                raise ForfeitError(f"illegal guess: {objection}")
            feedback = game.grade(line, secret)
            turns.append(Turn(game.word(line), feedback, taken))
            if feedback == "g" * game.length:
                cause = None
                break
            position, message = position.after(line, feedback), protocol.states(feedback)
    except (ForfeitError, WordsieveError) as error:
        cause = f"turn {len(position.history) + 1}: {error}"
    finally:
        stderr = bot.end()
    return Outcome(secret, turns_ms, cause, stderr), turns
