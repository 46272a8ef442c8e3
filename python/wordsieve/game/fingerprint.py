"""A hash of all that a search depends on. Results files store it, so it must never change."""

import hashlib
from collections.abc import Sequence

from wordsieve.game.own_rule import OwnRule
from wordsieve.game.rules import Rules
from wordsieve.game.vocabulary import Vocabulary

_MODE_NUMBERS = {"normal": 0, "hard": 1, "strict": 2}


def fingerprint_of(
    words: Vocabulary, rules: Rules, own_rule: OwnRule | None, units: Sequence[int]
) -> str:
    """`units` are the weights of the secrets, as whole numbers."""
    secrets = " ".join(sorted(words.secrets))
    guesses = "*" if words.free else " ".join(sorted(words.listed))
    rest = f"{rules.feedback} {_MODE_NUMBERS[rules.mode]} {rules.max_guesses or 0}"
    tiles = set(map(words.letters.tile, words.alphabet))
    if len(tiles) < len(words.alphabet):
        rest += f" {words.letters.aliases(words.alphabet)}"
    if own_rule:
        rest += f" {own_rule.digest} {words.secrets}"
    if units:
        rest += f" {list(units)}"
    if rules.boards > 1:
        rest += f" boards {rules.boards}"
    return hashlib.sha256(f"{secrets}\n{guesses}\n{rest}".encode()).hexdigest()
