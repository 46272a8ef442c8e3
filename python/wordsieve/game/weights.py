"""How likely each secret is."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from numbers import Real

from wordsieve import _native
from wordsieve.game.vocabulary import Vocabulary
from wordsieve.support.errors import WordsieveError, notify, option, require_kind
from wordsieve.support.text import counted, listing, quote

# The engine takes whole numbers of about this sum at most.
_MOST_UNITS = 2**50


def daily_weights(
    lists: Sequence[Sequence[str]], past: Sequence[tuple[str, int | None]] = ()
) -> dict[str, float]:
    """The weights of the daily game, from its guesses, its original answers and all its answers.

    Each `past` answer comes with the days since, if those are known.
    """
    units = _native.daily_weights(lists, past)
    return {
        word: unit / _native.ORIGINAL_WEIGHT for word, unit in zip(lists[0], units, strict=True)
    }


def objection(weight: float) -> str | None:
    """Why that is no weight, to follow its name in a sentence."""
    if weight >= 1e300:
        return "is too large, as a weight must be under 1e300; divide them all by the same number"
    return None if weight >= 0 else "is no weight; give a number of zero or more"


def by_secret(weights: Mapping[str, float], words: Vocabulary) -> dict[str, float]:
    """The weight of each secret. One that `weights` lacks gets the least, and a notice."""
    secrets = words.secrets
    require_kind("weights", weights, Mapping, "a mapping from words to numbers")
    found = _of_known_words(weights, set(secrets), words.find)
    if not any(found.values()):
        cause = "is zero for every secret" if found else "has none of the secrets"
        raise WordsieveError(f"{option('weights')} {cause}; give some of them a weight above zero")
    if len(found) < len(secrets):
        missing = [word for word in secrets if word not in found]
        least = min(found.values())
        notify(
            f"{option('weights')} lacks {counted(len(missing), 'secret')} "
            f"({listing(missing[:3], len(missing))}), so each gets its least weight, {least:g}"
        )
        found |= dict.fromkeys(missing, least)
    return {word: found[word] for word in secrets}


def _of_known_words(
    weights: Mapping[str, float], known: set[str], find: Callable[[str], str | None]
) -> dict[str, float]:
    """The checked weights of the `known` words, each summed over its spellings."""
    plain_numbers = set(map(type, weights.values())) <= {int, float}
    if not plain_numbers:
        for weight in weights.values():
            require_kind("weights", weight, Real, "numbers")
    elif known.issuperset(weights) and not any(map(objection, set(weights.values()))):
        return dict(weights)  # As for a named game: there is nothing to respell or to refuse.
    found: dict[str, float] = {}
    for text, weight in weights.items():
        if cause := objection(weight):
            raise WordsieveError(f"{option('weights')} gives {quote(text)} {weight}, which {cause}")
        word = text if text in known else find(text)
        if word in known:
            found[word] = found.get(word, 0) + weight
    return found


def in_units(weights: Sequence[float]) -> list[int]:
    """Whole numbers in the same proportions, so that results are exact; none if all are alike.

    A secret of weight zero must still be found, so it gets one unit in a million million or less.
    """
    counts = Counter(weights)
    if len(counts) < 2:
        return []
    from fractions import Fraction

    exact = {weight: Fraction(str(weight)) for weight in counts}
    total = sum(exact[weight] * count for weight, count in counts.items())
    numerators = [one.numerator for one in exact.values()]
    denominators = [one.denominator for one in exact.values()]
    scale = Fraction(math.lcm(*denominators), math.gcd(*numerators))
    if 0 in counts or total * scale > _MOST_UNITS:
        scale = _MOST_UNITS / Fraction(total)
    units = {weight: max(round(value * scale), 1) for weight, value in exact.items()}
    return [units[weight] for weight in weights]
