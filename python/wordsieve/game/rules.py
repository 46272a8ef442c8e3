"""How a game is played, whatever its words are."""

from typing import NamedTuple

from wordsieve import _native
from wordsieve.support.errors import WordsieveError, option, require_count

TILE_FEEDBACKS = ("counted", "positional")
"""The rules that give each letter a colour."""
FEEDBACKS = (*TILE_FEEDBACKS, "pegs")
OWN = "own"
"""What a rule is called that a user's function gives."""
LONGEST_GAME = _native.LONGEST_GAME
STATES = {"b": 1, "y": 2, "g": 3}
"""The number that the CodinGame puzzle gives each colour."""
_PHRASES = {"positional": "positional feedback", "pegs": "pegs", OWN: "a rule of its own"}


class Rules(NamedTuple):
    """The fields are the arguments of `Game` of the same names."""

    feedback: str
    hard: bool
    strict: bool
    max_guesses: int | None
    boards: int

    def checked(self) -> "Rules":
        """These rules, if they can be played. In those returned, strict mode is also hard."""
        require_count("max_guesses", self.max_guesses, LONGEST_GAME)
        require_count("boards", self.boards, _native.MAX_BOARDS)
        if self.feedback not in TILE_FEEDBACKS:
            self._require_no_need_of_tiles()
        if self.boards > 1 and self.mode != "normal":
            raise WordsieveError(
                f"{option(self.mode, True)} cannot go with {option('boards')}"
                ", as the hints of two boards contradict each other; leave one out"
            )
        return self._replace(hard=self.hard or self.strict)

    def _require_no_need_of_tiles(self) -> None:
        rule = "pegs do" if self.feedback == "pegs" else "a rule of your own does"
        if self.mode == "hard":
            raise WordsieveError(
                f"{option('hard', True)} needs to know which letters are green, which {rule} not "
                f"tell; give {option('strict', True)} to allow only guesses that still fit"
            )
        if self.boards > 1:
            raise WordsieveError(
                f"{option('boards')} needs a colour for each letter, which {rule} not give; "
                "play on one board"
            )

    @property
    def mode(self) -> str:
        if self.strict:
            return "strict"
        return "hard" if self.hard else "normal"

    def require_enough(self, secrets: int) -> None:
        """Refuses more boards than there are `secrets`, or guesses."""
        most_boards = min(secrets, self.max_guesses or self.boards)
        if self.boards > most_boards:
            raise WordsieveError(
                f"each board needs a secret and a guess of its own, so {option('boards')} can be "
                f"at most {most_boards} here; ask for fewer"
            )

    def phrases(self) -> list[str]:
        """A few words for each rule that is worth a mention."""
        phrases = []
        if self.feedback in _PHRASES:
            phrases.append(_PHRASES[self.feedback])
        if self.hard:
            phrases.append(f"{self.mode} mode")
        if self.boards > 1:
            phrases.append(f"{self.boards} boards")
        if self.max_guesses:
            phrases.append(f"limit {self.max_guesses}")
        return phrases


def require_one_board(name: str, boards: int) -> None:
    """Refuses the game of that `name` if it has several `boards`."""
    if boards > 1:
        cause = f"{option('boards')} is only for advice, play and bench"
        raise WordsieveError(f"{name} has {boards} boards, but {cause}; choose a game of one")
