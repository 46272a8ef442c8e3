"""A game in progress, as the engine reads it from what a player enters."""

from collections.abc import Callable

from wordsieve import _native
from wordsieve.coach.named_turns import NamedSession
from wordsieve.coach.records import Heading
from wordsieve.game import Game, Position
from wordsieve.game.past import day_of_puzzle
from wordsieve.support.errors import WordsieveError, notify
from wordsieve.support.text import counted, encodable, upper

LONGEST_LINE = 2000


class Session:
    """It begins with the turns in `text`. A line that raises an error plays no turn."""

    def __init__(self, game: Game, text: str = "") -> None:
        self.game = self._asked_for = game
        self._heading: Heading | None = None
        self._told: set[str] = set()
        self._engine = _native.Session(game.coach, encodable(text), self.game.spelling)
        self.position = game.start()
        self._update()

    def enter(self, text: str, suggested: str | None = None) -> None:
        """Takes guesses, feedback or both. Typed feedback alone is for the `suggested` guess."""
        self._change(lambda: self._engine.enter(encodable(text), suggested, self.game.spelling))

    def undo(self) -> None:
        """Takes back half a turn if there is one, or else the last turn or correction."""
        self._change(self._engine.undo)

    def finish(self) -> None:
        """Refuses a pasted result that lacks a part, and names any half of a turn that is left."""
        self._engine.finish()
        if self.waiting_feedback:
            notify(f"{counted(len(self.waiting_feedback), 'row')} of colours got no word")
        if self.waiting_guesses:
            notify(f"{upper(', '.join(self.waiting_guesses))} got no colours")

    def _change(self, step: Callable[[], None]) -> None:
        try:
            step()
        finally:
            self._update()

    def _update(self) -> None:
        heading = self._engine.heading()
        if heading != self._heading:
            self._heading = heading
            self.game = self._asked_for if heading is None else _as_headed(self._asked_for, heading)
            self._engine.change_coach(self.game.coach)
        entered = self._engine.entered()
        self.prompt: str = entered["prompt"]
        self.waiting_guesses: list[str] = entered["guesses"]
        self.waiting_feedback: list[str] = entered["feedback"]
        history = tuple((turn["guess"], turn["feedback"]) for turn in entered["turns"])
        if history != self.position.history or self.game is not self.position.game:
            self.position = self.game.replay(history)
        for notice in dict.fromkeys(entered["notices"]):
            if notice not in self._told:
                notify(notice)
        self._told = set(entered["notices"])


def _as_headed(game: Game, heading: Heading) -> Game:
    """A shared result says if it was played in hard mode, and on which day."""
    if heading["hard"] and not game.hard and game.boards == 1 and game.has_tiles:
        notify("that result has a star, so it is taken for a game in hard mode")
        game = game.replace(hard=True)
    day = None if heading["puzzle"] is None else day_of_puzzle(heading["puzzle"])
    if game.past and day and day != game.past.day:
        from wordsieve.game.daily import beliefs

        notify(f"that result is of {day}, so only the answers before that day are past")
        game = game.replace(**beliefs(game.past, day))
    return game


def session_of(game: Game, text: str = "") -> Session | NamedSession:
    """A game in progress, which begins with the turns in `text`."""
    return NamedSession(game, text) if game.own_rule else Session(game, text)


def position_after(game: Game, text: str) -> Position:
    """The position after the turns in `text`, which must all be whole."""
    if not text:
        return game.start()
    session = session_of(game, text)
    if session.waiting_guesses or session.waiting_feedback:
        played = len(session.position.history)
        guesses = counted(played + len(session.waiting_guesses), "guess", "guesses")
        rows = counted(played + len(session.waiting_feedback), "row")
        raise WordsieveError(
            f"got {guesses} and {rows} of feedback; give each turn as GUESS=FEEDBACK, such as "
            f"salet=bybbg{'/gbbbb' * (game.boards > 1)}, with a row for each open board"
        )
    return session.position
