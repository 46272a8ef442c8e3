"""A game, and the moves from one of its positions to the next.

`Game`, `Position` and `Boards` make each other, so they share this module. What each knows without
the others is in `rules`, `beliefs`, `positions` and `boards`.
"""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, Literal, Self

from wordsieve import _native
from wordsieve.game.beliefs import Beliefs
from wordsieve.game.boards import chances_on_any, histories, side_by_side, stuck_error
from wordsieve.game.past import Past
from wordsieve.game.positions import Clues, History, Ranked
from wordsieve.game.rules import Rules
from wordsieve.support.errors import WordsieveError, notify, option, require_count, require_kind
from wordsieve.support.files import AnyPath
from wordsieve.support.letters import Letters
from wordsieve.support.text import quote

MAX_THREADS = 1024


class Game(Rules):
    """Secrets, allowed guesses and rules, with our `beliefs`. Treat its attributes as read-only.

    `guesses` are further words that may be guessed, or "any" for any letters. `feedback` is
    "counted" (Wordle) or "positional" (CodinGame). In `strict` mode, a harder `hard`, every guess
    must fit all the feedback so far. `threads` defaults to one for each core.

    With `symbols`, any character is a tile; with `fold_accents`, é is e, unless it is among
    `keep_letters`. `weights` say how likely each secret is. Secrets to `exclude` remain guesses.
    If only some secrets are expected `answers`, advice plans for those while any is left. Reports
    and messages call the game by its `name`. With several `boards`, each has a secret of its own,
    and `max_guesses` is the limit for all of them together.
    """

    def __init__(
        self,
        secrets: Iterable[str],
        *,
        guesses: Iterable[str] | Literal["any"] = (),
        feedback: str = "counted",
        hard: bool = False,
        max_guesses: int | None = None,
        threads: int | None = None,
        strict: bool = False,
        symbols: bool = False,
        fold_accents: bool = False,
        keep_letters: str = "",
        weights: Mapping[str, float] | None = None,
        exclude: Iterable[str] = (),
        answers: Iterable[str] = (),
        name: str = "this game",
        boards: int = 1,
        past: Past | None = None,
    ) -> None:
        require_kind("past", past, Past | None, "left out here, and given to Game.named('daily')")
        require_count("threads", threads, MAX_THREADS)
        super().__init__(
            secrets,
            guesses=guesses,
            exclude=exclude,
            letters=Letters(symbols, fold_accents, keep_letters),
            feedback=feedback,
            hard=hard,
            strict=strict,
            max_guesses=max_guesses,
            boards=boards,
            name=name,
        )
        expected = self._secrets_among("answers", answers)
        self.beliefs = Beliefs.about(self.secrets, self.find, weights, expected, past)
        self.threads = threads
        self.engine = self._compile(self.beliefs.units, threads)

    @classmethod
    def named(
        cls,
        name: str,
        *,
        hard: bool = False,
        max_guesses: int | None = None,
        threads: int | None = None,
        strict: bool = False,
        weights: Mapping[str, float] | None = None,
        exclude: Iterable[str] = (),
        boards: int = 1,
        past: AnyPath | None = None,
        date: datetime.date | str | None = None,
    ) -> Game:
        """A game that `docs/commands.md` lists, such as wordle, downloaded if need be.

        Its limit rises by one guess for each further board. In "daily", the answers that a
        `past` file, or "latest", lists before the `date` of the game are less likely.
        """
        from wordsieve.game.named import arguments  # Only a named game needs lists and files.

        given: dict[str, Any] = {"max_guesses": max_guesses, "weights": weights, "threads": threads}
        require_count("boards", boards, _native.MAX_BOARDS)
        found = arguments(name, boards)
        found |= {key: value for key, value in given.items() if value is not None}
        if boards not in (1, found["boards"]):
            raise WordsieveError(
                f"{name} has {found['boards']} boards; leave out {option('boards')}"
            )
        if past is not None or date is not None:
            from wordsieve.game import daily

            daily.require_daily(name, past, weights is not None)
            found |= daily.beliefs(daily.read_past(past or "", date))
        return cls(**found, name=name, hard=hard, strict=strict, exclude=exclude)

    @property
    def weights(self) -> dict[str, float] | None:
        return self.beliefs.weights

    @cached_property
    def units(self) -> list[int]:
        return list(self.beliefs.units)

    @property
    def answers(self) -> frozenset[str]:
        return self.beliefs.answers

    @property
    def past(self) -> Past | None:
        return self.beliefs.past

    @cached_property
    def coach(self) -> _native.Coach:
        """The engine's adviser and reviewer for this game."""
        start, answers = self.engine.start(), list(self.answers)
        well_known = list(self.past.well_known) if self.past else []
        return _native.Coach(start, self.name, self.max_guesses, self.boards, answers, well_known)

    def start(self) -> Position:
        """The position before the first guess."""
        if self.boards > 1:
            return Boards(self, (), _native.Boards(self.engine.start(), self.boards))
        return Position(self, (), self.engine.start())

    @cached_property
    def one_board(self) -> Game:
        """This game on a single board, with the same limit."""
        game = object.__new__(Game)
        vars(game).update(vars(self), boards=1)
        for worked_out in "fingerprint", "coach":
            vars(game).pop(worked_out, None)
        return game

    def likely(self) -> Game:
        """This game with just the secrets that advice plans for. The others remain guesses."""
        unlikely = set(self.secrets).difference(self.one_board.coach.likely_secrets())
        if not self.answers:
            notify(f"every secret of {self.name} is likely, so none is left out")
        return self.replace(exclude=unlikely) if unlikely else self

    def replay(self, history: Iterable[tuple[str, str]]) -> Position:
        """The position after some guesses, each with its feedback."""
        position = self.start()
        for turn in history:
            position = position.after(*turn)
        return position

    def grade(self, guess: str, secret: str) -> str:
        """The feedback for `guess`, as the letters g (green), y (yellow) and b (grey)."""
        guess, secret = self.word(guess, "guess"), self.word(secret, "secret")
        if self.alphabet.issuperset(secret):
            return self.engine.feedback(guess, secret)
        alone = Game([secret], feedback=self.feedback, **self.letters._asdict())
        return alone.grade(guess, secret)

    def replace(self, **changes: Any) -> Game:
        """This game with some of its arguments changed."""
        return Game(**self._arguments(changes))

    def _arguments(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """What makes this game again, but for some `changes`."""
        names = ["secrets", "feedback", "hard", "strict", "max_guesses", "threads", "name"]
        names += ["weights", "answers", "boards"]
        arguments = {name: getattr(self, name) for name in names} | self.letters._asdict()
        arguments["guesses"] = self.guesses or "any"
        if "weights" not in changes:
            arguments["past"] = self.past
        arguments.update(changes)
        excluded = self._excluded
        if "secrets" in changes:
            secrets = arguments["secrets"] = list(changes["secrets"])
            known = set(map(self.find, secrets))
            arguments["answers"] = changes.get("answers", self.answers & known)
            same_length = bool(secrets) and len(self.letters.spell(secrets[0])) == self.length
            excluded = excluded - known if same_length else frozenset()
        if self.free and excluded:  # There is no list of guesses to keep them on.
            newly_excluded = self.letters.spell_all("exclude", changes.get("exclude", ()))
            arguments["secrets"] = [*arguments["secrets"], *excluded]
            arguments["exclude"] = [*newly_excluded.values(), *excluded]
        return arguments

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the words, rules and units: all that a search depends on.

        Results files store it, so it must never change.
        """
        return self._digest(self.beliefs.units)

    def describe(self) -> str:
        """The words and rules, in a line."""
        beliefs = self.past.describe() if self.past else "weighted" if self.weights else ""
        return ", ".join(filter(None, [super().describe(), beliefs]))

    def _key(self) -> tuple[object, ...]:
        """All that a search or advice depends on."""
        return self.fingerprint, self.answers

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self._key() == other._key())

    def __hash__(self) -> int:
        return hash((len(self.secrets), self.secrets[0]))

    def __reduce__(self) -> tuple[Callable[[], Game], tuple[()]]:
        return partial(Game, **self._arguments({})), ()

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Game: {self.describe()}>"


class Position(Clues):
    """A game after some guesses; get one from `Game.start`.

    It is a value: it never changes, and equals any other with the same game and history. Its
    length is the number of candidates.
    """

    game: Game

    @cached_property
    def chances(self) -> dict[str, float]:
        """Each candidate's chance of being the secret, the likeliest first."""
        return self.game.beliefs.chances(self.candidates)

    @property
    def boards(self) -> tuple[Position, ...]:
        """The position on each board."""
        return (self,)

    def after(self, guess: str, feedback: str) -> Position:
        """The position after any word, legal or not. Feedback that fits no secret leaves none."""
        require_kind("feedback", feedback, str, "text of the letters g, y and b")
        turn = self.game.word(guess), feedback.lower().encode(errors="replace").decode()
        return Position(self.game, (*self.history, turn), self.engine.after(*turn))

    def play(self, guess: str, secret: str) -> Position:
        """The position after a move against `secret`. Refuses what the rules do not allow."""
        word = self._next_guess(guess)
        if (answer := self.game.secret(secret)) not in self.candidates:
            raise WordsieveError(f"{quote(answer)} does not fit {self.moves()}; check the secret")
        return self.after(word, self.game.grade(word, answer))

    def given_away(self, guess: str) -> float:
        """The guesses that a move costs on average against best play, by an exhaustive search.

        A lost game counts as ten more, as in a review.
        """
        require_game(self.game)
        return self.game.coach.given_away(list(self.history), self._next_guess(guess))

    def _next_guess(self, guess: str) -> str:
        if self.won or self.lost:
            raise WordsieveError(f"the game is {'won' if self.won else 'lost'}; start a new one")
        return self.legal(guess)

    def split(self, guess: str) -> dict[str, Position]:
        """For each feedback that `guess` can draw, the position that follows."""
        word = self.game.word(guess)
        return {
            feedback: Position(self.game, (*self.history, (word, feedback)), child)
            for feedback, child in self.engine.split(word)
        }

    def frontier(self, guesses: Iterable[str]) -> list[Position]:
        """Every position that is not yet won after playing all of `guesses`."""
        positions = [self]
        for guess in guesses:
            positions = [
                child for one in positions for child in one.split(guess).values() if not child.won
            ]
        return positions

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return False
        return self.history == other.history and self.game == other.game

    def __hash__(self) -> int:
        return hash((self.history, self.game))

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        return Game.replay, (self.game, self.history)

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Boards(Position):
    """A position on several boards. Its candidates are those of all boards that are still open.

    A turn's feedback is a row for each of those, with "/" between them.
    """

    def __init__(self, game: Game, history: History, native: _native.Boards) -> None:
        super().__init__(game, history, native.together())
        self.several = native

    @cached_property
    def boards(self) -> tuple[Position, ...]:
        return tuple(map(self.game.one_board.replay, histories(self.history, self.game.boards)))

    @cached_property
    def chances(self) -> dict[str, float]:
        """About each candidate's chance of being the secret of some board, the likeliest first."""
        open_boards = (board.chances for board in self.boards if not board.won)
        return chances_on_any(self.candidates, open_boards)

    @property
    def won(self) -> bool:
        return all(board.won for board in self.boards)

    def after(self, guess: str, feedback: str) -> Boards:
        require_kind("feedback", feedback, str, "text such as 'bbybb/gbbbb'")
        word, rows = self.game.word(guess), feedback.lower().encode(errors="replace").decode()
        native = self.several.after(word, rows.split("/"))
        return Boards(self.game, (*self.history, (word, rows)), native)

    def play(self, guess: str, secret: str | Sequence[str]) -> Position:
        """`secret` is a list, with the secret of each board."""
        word = self._next_guess(guess)
        require_kind("secret", secret, list | tuple, "a list of words, one for each board")
        if len(secret) != self.game.boards:
            raise WordsieveError(f"give {self.game.boards} secrets, one for each board")
        pairs = zip(self.boards, secret, strict=True)
        rows = (board.play(word, one).history[-1][1] for board, one in pairs if not board.won)
        return self.after(word, "/".join(rows))

    def split(self, guess: str) -> dict[str, Position]:
        raise WordsieveError("only one board can be split; take one of position.boards")

    def rank(self, top: int = 5) -> list[Ranked]:
        raise WordsieveError("rank is for one board; use advise, or take one of position.boards")

    def require_candidates(self) -> None:
        if stuck := self.several.stuck():
            raise stuck_error(self.boards, stuck)

    def _repr_html_(self) -> str:
        return side_by_side(self.boards)


def require_game(game: object, boards: bool = False) -> None:
    """Refuses what is no game; and one of several boards, unless the caller can take `boards`."""
    require_kind("game", game, Game, "a Game, such as Game.named('wordle')")
    if isinstance(game, Game) and game.boards > 1 and not boards:
        fix = f"{game.name} has {game.boards} here, so play a game of one"
        raise WordsieveError(f"{option('boards')} is only for advice, play and bench; {fix}")


def position_of(game: Game | Position) -> Position:
    """A position in which there is still a secret to find; for a game, its start."""
    require_game(game.game if isinstance(game, Position) else game)
    if not isinstance(game, Position):
        return game.start()
    game.require_candidates()
    if game.won:
        raise WordsieveError(f"the game is won after {game.moves()}; leave out the last turn")
    return game
