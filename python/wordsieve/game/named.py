"""The named games, and where their lists come from."""

from pathlib import Path
from typing import Any, NamedTuple

from wordsieve import _native
from wordsieve.game.codes import codes_of
from wordsieve.game.weights import daily_weights
from wordsieve.reading import downloads
from wordsieve.support.errors import require_choice
from wordsieve.support.files import read_bytes

PACKAGED = Path(__file__).parent.parent / "data"


class Recipe(NamedTuple):
    secrets: str
    guesses: str | None  # None for any letters
    feedback: str
    max_guesses: int | None
    symbols: bool = False
    answers: tuple[str, ...] = ()
    """For the daily game's weights: its original answers, and the wider list that is expected."""
    boards: int | None = None

    def limit(self, boards: int) -> int | None:
        """The limit on guesses, which rises by one for each further board."""
        return None if self.max_guesses is None else self.max_guesses + boards - 1


_DAILY_ANSWERS = "wordle-answers.txt", "nyt-answers.txt"
GAMES = {
    "english6": Recipe("english6.txt", None, "positional", 26),
    "english5": Recipe("english5-secrets.txt", "english5-guesses.txt", "counted", 6),
    "codingame": Recipe("codingame.txt", None, "positional", 26),
    "golf": Recipe("wordle-answers.txt", "wordle-answers.txt", "counted", None),
    "wordle": Recipe("wordle-answers.txt", "wordle-guesses.txt", "counted", 6),
    "nyt": Recipe("nyt-answers.txt", "nyt-guesses.txt", "counted", 6),
    "daily": Recipe("nyt-guesses.txt", "nyt-guesses.txt", "counted", 6, answers=_DAILY_ANSWERS),
    "primel": Recipe("primes", "primes", "counted", 6, symbols=True),
    "nerdle": Recipe("equations", "equations", "counted", 6, symbols=True),
}
BY_BOARDS = {2: "dordle", 4: "quordle", 8: "octordle"}
GAMES |= {name: GAMES["wordle"]._replace(boards=boards) for boards, name in BY_BOARDS.items()}
NAMES = [*GAMES, "mastermind", "mastermind-PxC", "bulls-and-cows"]
GENERATED = {"primes": _native.primes, "equations": _native.equations}


def arguments(name: str, boards: int = 1) -> dict[str, Any]:
    """What makes a `Game` the game of that name."""
    if isinstance(name, str) and (codes := codes_of(name)):
        return {"secrets": codes, "feedback": "pegs", "symbols": True, "boards": boards}
    require_choice("name", name, NAMES)
    recipe = GAMES[name]
    boards = recipe.boards or boards
    secrets = load(recipe.secrets)
    found: dict[str, Any] = {
        "secrets": secrets,
        "feedback": recipe.feedback,
        "symbols": recipe.symbols,
        "max_guesses": recipe.limit(boards),
        "boards": boards,
    }
    if recipe.guesses is None:
        found["guesses"] = "any"
    elif recipe.guesses != recipe.secrets:
        found["guesses"] = load(recipe.guesses)
    if recipe.answers:
        original, expected = map(load, recipe.answers)
        found["answers"] = expected
        found["weights"] = daily_weights([secrets, original, expected])
    return found


def load(name: str) -> list[str]:
    """The words of a list that a recipe names."""
    if name in GENERATED:
        return GENERATED[name]()
    data = downloads.obtain(name) if name in downloads.DOWNLOADS else read_bytes(PACKAGED / name)
    return data.decode().lower().split()
