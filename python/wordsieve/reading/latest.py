"""The public record of past answers. It changes daily, so it is checked rather than pinned."""

import json
import time
from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import platformdirs

from wordsieve.game.past import FIRST_DAY, Answers
from wordsieve.support.errors import WordsieveError, notify, option
from wordsieve.support.files import write_text
from wordsieve.support.text import printable

ADDRESS = "https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json"
MAX_BYTES = 4 * 2**20
# A record that has shrunk below this share of the last is taken for damaged.
LEAST_SHARE = 0.9
TIMEOUT_SECONDS = 10
# The record gains yesterday's answer at some time in the morning.
RETRY_HOURS = 3


def latest(legal: Collection[str]) -> Answers:
    """Fetched until it has yesterday's answer. If that fails, the last good copy serves."""
    copy = platformdirs.user_cache_path("wordsieve") / "past-answers.json"
    try:
        kept = _answers(copy.read_bytes(), legal)
    except (OSError, ValueError):
        kept = ()
    if kept and _is_fresh(kept, copy):
        return kept
    try:
        fetched = _answers(_download(), legal)
        if len(fetched) <= len(kept) * LEAST_SHARE:
            raise ValueError(f"it has only {len(fetched):,} answers with sound dates")
    except (OSError, ValueError) as error:
        cause = f"cannot use {ADDRESS}: {printable(str(error))}"
        if not kept:
            raise WordsieveError(f"{cause}. Try again, or give {option('past')} a file") from None
        notify(f"{cause}. Its last good copy is used, and it will be tried again in a few hours")
        with suppress(OSError):
            copy.touch()
        return kept
    _keep(fetched, copy)
    return fetched


def _is_fresh(kept: Answers, copy: Path) -> bool:
    yesterday = date.today() - timedelta(1)
    if any(day == yesterday for _, day in kept):
        return True
    return abs(time.time() - copy.stat().st_mtime) < RETRY_HOURS * 3600


def _download() -> bytes:
    import requests

    with requests.get(ADDRESS, timeout=TIMEOUT_SECONDS, stream=True) as response:
        if not response.ok:
            raise OSError(f"the server answered {response.status_code}")
        data = b""
        for chunk in response.iter_content(1 << 16):
            data += chunk
            if len(data) > MAX_BYTES:
                raise ValueError("it is over the limit of 4 MB")
    return data


def _answers(data: bytes, legal: Collection[str]) -> Answers:
    """Every record in some JSON that has a `legal` word and a sound date."""
    answers = set()

    def take(record: dict[str, Any]) -> None:
        with suppress(ValueError):
            word = str(record.get("word")).lower()
            day = date.fromisoformat(str(record.get("date")))
            if word in legal and day >= FIRST_DAY:
                answers.add((word, day))

    try:
        json.loads(data, object_hook=take)
    except (ValueError, RecursionError):
        raise ValueError("what arrived is corrupt") from None
    return tuple(sorted(answers))


def _keep(answers: Answers, copy: Path) -> None:
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_text(copy, json.dumps([{"word": word, "date": str(day)} for word, day in answers]))
    except (OSError, WordsieveError):
        notify(
            f"cannot write to {copy.parent}, so the past answers will be fetched again next time"
        )
