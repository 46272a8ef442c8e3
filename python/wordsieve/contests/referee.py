"""Running any bot under the puzzle's rules and clocks."""

import math
import os
import random
from collections.abc import Sequence
from numbers import Real
from string import ascii_letters
from typing import NamedTuple

from wordsieve.contests import protocol
from wordsieve.errors import Progress, WordsieveError, option, require_count, require_kind
from wordsieve.game import Game, require_game
from wordsieve.text import quote, upper
from wordsieve.tree.score import Report

VALIDATORS = 50


class Outcome(NamedTuple):
    """One game."""

    secret: str
    turns_ms: list[float]
    cause: str | None
    """Why it was lost, or None."""
    stderr: str


class Scorecard(Report):
    """A bot's score, its slowest turns and its lost games."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self.lost = [outcome for outcome in outcomes if outcome.cause]
        super().__init__((len(o.turns_ms) for o in outcomes if not o.cause), len(self.lost))
        self.slowest_first_ms = max((ms for o in outcomes for ms in o.turns_ms[:1]), default=None)
        self.slowest_later_ms = max((ms for o in outcomes for ms in o.turns_ms[1:]), default=None)
        self.expected_score: float | None = None
        """The mean total of 50 games that are won."""
        self.spread: float | None = None
        """The standard deviation of that total."""
        if (mean := self.mean) is not None:
            squares = sum(n * (length - mean) ** 2 for length, n in enumerate(self.histogram, 1))
            self.expected_score = VALIDATORS * mean
            self.spread = math.sqrt(VALIDATORS * squares / sum(self.histogram))

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {
            "expected_score": self.expected_score,
            "spread": self.spread,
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
    progress: Progress | None = None,
) -> Scorecard:
    """Plays `games` different secrets, or all, each against a fresh process of `command`.

    `seed` draws the secrets and shuffles the list; `time_scale` multiplies the time limits.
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
    capitals = [upper(word) for word in game.secrets]
    outcomes: list[Outcome] = []
    lost = 0
    try:
        for secret in secrets:
            if progress:
                progress(len(outcomes), len(secrets), f"{lost:,} lost")
            chance.shuffle(capitals)
            outcomes.append(
                _play(game, secret, protocol.opening(capitals), command, tag, time_scale)
            )
            if outcomes[-1].cause:
                lost += 1
                end_strays(tag)
    finally:
        end_strays(tag)
    return Scorecard(outcomes)


def _play(
    game: Game, secret: str, message: str, command: Sequence[str], tag: str, time_scale: float
) -> Outcome:
    from wordsieve.contests.process import BotProcess, ForfeitError

    position, limit = game.start(), game.max_guesses or protocol.MAX_GUESSES
    turns_ms: list[float] = []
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
            if feedback == "g" * game.length:
                cause = None
                break
            position, message = position.after(line, feedback), protocol.states(feedback)
    except (ForfeitError, WordsieveError) as error:
        cause = f"turn {len(position.history) + 1}: {error}"
    finally:
        stderr = bot.end()
    return Outcome(secret, turns_ms, cause, stderr)
