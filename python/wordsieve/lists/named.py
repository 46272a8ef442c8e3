"""The named games, and where their lists come from."""

from typing import Any, NamedTuple

from wordsieve import _native
from wordsieve.errors import require_choice
from wordsieve.files import read_bytes
from wordsieve.lists import daily, downloads
from wordsieve.lists.english import PACKAGED


class Recipe(NamedTuple):
    secrets: str
    guesses: str | None  # None for any letters
    feedback: str
    max_guesses: int | None
    symbols: bool = False


GAMES = {
    "english6": Recipe("english6.txt", None, "positional", 26),
    "english5": Recipe("english5-secrets.txt", "english5-guesses.txt", "counted", 6),
    "codingame": Recipe("codingame.txt", None, "positional", 26),
    "golf": Recipe("wordle-answers.txt", "wordle-answers.txt", "counted", None),
    "wordle": Recipe("wordle-answers.txt", "wordle-guesses.txt", "counted", 6),
    "nyt": Recipe("nyt-answers.txt", "nyt-guesses.txt", "counted", 6),
    "daily": Recipe("nyt-guesses.txt", "nyt-guesses.txt", "counted", 6),
    "primel": Recipe("primes", "primes", "counted", 6, symbols=True),
    "nerdle": Recipe("equations", "equations", "counted", 6, symbols=True),
}
_GENERATED = {"primes": _native.primes, "equations": _native.equations}


def arguments(name: str) -> dict[str, Any]:
    """What makes a `Game` the game of that name."""
    require_choice("name", name, GAMES)
    recipe = GAMES[name]
    guesses = (
        "any"
        if recipe.guesses is None
        else ()
        if recipe.guesses == recipe.secrets
        else load(recipe.guesses)
    )
    found = recipe._asdict() | {"secrets": load(recipe.secrets), "guesses": guesses}
    if name == "daily":
        answers = frozenset(load("nyt-answers.txt"))
        kinds = daily.kinds(found["secrets"], set(load("wordle-answers.txt")), answers)
        found |= {"answers": answers, "weights": {w: daily.WEIGHTS[k] for w, k in kinds.items()}}
    return found


def load(name: str) -> list[str]:
    """The words of a list that a recipe names."""
    if name in _GENERATED:
        return _GENERATED[name]()
    data = downloads.obtain(name) if name in downloads.DOWNLOADS else read_bytes(PACKAGED / name)
    return data.decode().lower().split()
