"""Advice on the first guess, kept on disk: with past answers it changes every day."""

import ast
import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from wordsieve import _native
from wordsieve.coach.records import Advice, Ask
from wordsieve.game import Game
from wordsieve.support.errors import WordsieveError
from wordsieve.support.files import write_text

KEPT = 20


def remembered(game: Game, ask: Ask, work: Callable[[], Advice]) -> Advice:
    """What `work` gave for this game, request and engine before; or else what it gives now."""
    engine = Path(_native.__file__).stat()
    well_known = sorted(game.past.well_known) if game.past else []
    key = game.fingerprint, game.name, sorted(game.answers), well_known, ask
    folder = platformdirs.user_cache_path("wordsieve") / "openings"
    path = folder / _digest(repr((key, engine.st_size, engine.st_mtime_ns)))
    with suppress(OSError, ValueError):
        check, _, text = path.read_text("utf-8").partition("\n")
        if check == _digest(text):
            kept: Advice = ast.literal_eval(text)
            return kept
    found = work()
    text = repr(found)
    with suppress(OSError, WordsieveError):  # It is only ever a matter of time.
        folder.mkdir(parents=True, exist_ok=True)
        write_text(path, f"{_digest(text)}\n{text}")
        for old in sorted(folder.iterdir(), key=lambda one: one.stat().st_mtime)[:-KEPT]:
            old.unlink()
    return found


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
