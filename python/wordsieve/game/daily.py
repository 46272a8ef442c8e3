"""The daily game, weighted by its past answers."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any

from wordsieve import _native
from wordsieve.game import named
from wordsieve.game.past import LATEST, Past, day_of
from wordsieve.game.weights import daily_weights, in_units
from wordsieve.reading.source import Source
from wordsieve.support.errors import WordsieveError, option
from wordsieve.support.files import AnyPath, label
from wordsieve.support.letters import Letters


def read_past(
    given: AnyPath, day: object, encoding: str | None = None, source: Source | None = None
) -> Past:
    """The past on that `day`, from a file or from the public record."""
    recipe = named.GAMES["daily"]
    game_day = day_of(day)
    legal = frozenset(named.load(recipe.secrets))
    if given == LATEST:
        from wordsieve.reading.latest import latest

        answers = latest(legal)
    else:
        from wordsieve.reading.answers import read_answers

        source = source or Source(label(given), 5, Letters())
        answers = read_answers(given, encoding, source, legal)
    original_answers = frozenset(named.load(recipe.answers[0]))
    return Past(answers, game_day, original_answers)


def require_daily(name: str | None, past: object, has_weights: bool) -> None:
    """Refuses what cannot go with past answers, or with a date."""
    if past is None:
        raise WordsieveError(
            f"{option('date')} says which answers are past; give {option('past')} too"
        )
    if name != "daily":
        raise WordsieveError(
            f"{option('past')} goes only with {option('name', 'daily')}; play that"
        )
    if has_weights:
        raise WordsieveError(
            f"{option('past')} sets the weights itself; leave out {option('weights')}"
        )


def beliefs(past: Past, day: date | None = None) -> dict[str, Any]:
    """The arguments of `Game` that follow from the past, on its own day or on another."""
    past = replace(past, day=day or past.day)
    return {"past": past, "weights": daily_weights(_lists(), past.ages)}


def units_on(past: Past, day: date, secrets: Sequence[str]) -> list[int]:
    """The `units` that a game of those `secrets` has on that day."""
    lists = _lists()
    units = _native.daily_weights(lists, replace(past, day=day).ages)
    of_word = dict(zip(lists[0], units, strict=True))
    return in_units([of_word[secret] for secret in secrets])


@cache
def _lists() -> list[list[str]]:
    """The guesses, the original answers, and all the answers."""
    recipe = named.GAMES["daily"]
    return [named.load(name) for name in (recipe.secrets, *recipe.answers)]
