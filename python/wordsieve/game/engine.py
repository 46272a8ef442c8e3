"""The engine's copy of a game."""

from wordsieve import _native
from wordsieve.game.beliefs import Beliefs
from wordsieve.game.own_rule import OwnRule
from wordsieve.game.rules import Rules
from wordsieve.game.vocabulary import Vocabulary


def engine_for(
    words: Vocabulary, rules: Rules, own_rule: OwnRule | None, beliefs: Beliefs, threads: int | None
) -> _native.Game:
    listed = list(words.by_tiles.values())
    text = "".join(listed)
    aliases = {} if text.isascii() else words.letters.aliases(text)
    return _native.Game(
        words.secrets,
        None if words.free else listed,
        (own_rule or rules.feedback, rules.mode),
        list(aliases.items()),
        list(beliefs.units),
        threads or 0,
    )
