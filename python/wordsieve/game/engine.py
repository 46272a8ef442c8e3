"""The engine's copy of a game."""

from wordsieve import _native
from wordsieve.game.beliefs import Beliefs
from wordsieve.game.rules import Rules
from wordsieve.game.vocabulary import Vocabulary


def engine_for(
    words: Vocabulary, rules: Rules, beliefs: Beliefs, threads: int | None
) -> _native.Game:
    listed = list(words.by_tiles.values())
    text = "".join(listed)
    aliases = {} if text.isascii() else words.letters.aliases(text)
    return _native.Game(
        words.secrets,
        None if words.free else listed,
        (rules.feedback == "counted", rules.mode),
        list(aliases.items()),
        list(beliefs.units),
        threads or 0,
    )
