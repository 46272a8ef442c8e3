"""`play`: one game."""

from collections.abc import Sequence
from pathlib import Path

from wordsieve.game import Game
from wordsieve.playing.ending import Played
from wordsieve.playing.loop import endings, has_boards
from wordsieve.playing.strategies import DEFAULT, Strategy, resolve
from wordsieve.support.errors import require_kind


def play(
    game: Game,
    secret: str | Sequence[str] | None = None,
    strategy: str | Path | Strategy = DEFAULT,
    *,
    opener: str | None = None,
) -> Played:
    """Plays one game, against `secret` or a random secret. Several boards take a list of them."""
    if has_boards(game, strategy):
        from wordsieve.playing import on_boards

        return on_boards.play(game, secret, opener)
    if secret is None:
        import random

        (secret,) = random.choices(game.secrets, game.units or None)
    require_kind("secret", secret, str, "a word")
    word = game.secret(str(secret))
    player = resolve(strategy, game)
    end = next(endings(game.start(), player, opener, {word}, None))
    return Played(end, word)
