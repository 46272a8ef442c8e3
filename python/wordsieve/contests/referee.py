"""Running any bot under the puzzle's rules and clocks."""

import os
import random
from collections.abc import Sequence
from numbers import Real
from string import ascii_letters

from wordsieve.contests import protocol
from wordsieve.contests.scorecard import Outcome, Scorecard, Turn
from wordsieve.game import Game, require_game
from wordsieve.support.errors import Progress, WordsieveError, option, require_count, require_kind
from wordsieve.support.text import quote, upper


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
    if not game.has_tiles:
        raise WordsieveError(
            f"the referee's protocol gives each letter a colour, which the rule of {game.name} "
            "does not; use bench instead"
        )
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
    chance = random.Random(seed)
    tag = os.urandom(16).hex()
    count = min(games or len(game.secrets), len(game.secrets))
    secrets = chance.sample(game.secrets, count)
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
            if outcome.cause:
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

    position = game.start()
    limit = game.max_guesses or protocol.MAX_GUESSES
    turns_ms: list[float] = []
    turns: list[Turn] = []
    cause: str | None = f"did not win within {limit} guesses"
    bot = BotProcess(command, tag)
    try:
        for turn in range(limit):
            limit_ms = protocol.LATER_TURN_MS if turn else protocol.FIRST_TURN_MS
            line, taken = bot.ask(message, limit_ms * time_scale)
            turns_ms.append(taken)
            if len(line) != game.length or not all(_is_letter(game, one) for one in line):
                raise ForfeitError(f"illegal guess: {quote(line)} is not {game.length} letters")
            if objection := position.objection(line):
                raise ForfeitError(f"illegal guess: {objection}")
            feedback = game.grade(line, secret)
            turns.append(Turn(game.word(line), feedback, taken))
            if feedback == "g" * game.length:
                cause = None
                break
            position = position.after(line, feedback)
            message = protocol.states(feedback)
    except (ForfeitError, WordsieveError) as error:
        cause = f"turn {len(position.history) + 1}: {error}"
    finally:
        stderr = bot.end()
    return Outcome(secret, turns_ms, cause, stderr), turns


def _is_letter(game: Game, mark: str) -> bool:
    """The puzzle takes just the letters A to Z. Another list adds its own."""
    return mark in ascii_letters or game.letters.spell(mark) in game.alphabet
