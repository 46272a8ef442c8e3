"""A game, and a position in it."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from itertools import filterfalse
from typing import Any, Literal, NamedTuple

from wordsieve import _native, notebook
from wordsieve.errors import WordsieveError, option, require_choice, require_count, require_kind
from wordsieve.letters import Letters, normalise
from wordsieve.text import board_names, counted, quote, upper

RULES = ("counted", "positional")
MAX_THREADS = 1024
LONGEST_GAME = _native.LONGEST_GAME

# The free guesses scored at a position: enough that more gain next to nothing.
EVALUATIONS = 12_000


class Game:
    """Secrets, allowed guesses and rules. Treat its attributes as read-only.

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
    ) -> None:
        require_choice("feedback", feedback, RULES)
        require_count("max_guesses", max_guesses, LONGEST_GAME)
        require_count("threads", threads, MAX_THREADS)
        require_count("boards", boards, _native.MAX_BOARDS)
        if boards > 1 and (hard or strict):
            raise WordsieveError(
                f"{option('strict' if strict else 'hard', True)} cannot go with {option('boards')}"
                ", as the hints of two boards contradict each other; leave one out"
            )
        self.name = name
        self.boards = boards
        self.feedback = feedback
        self.hard = hard or strict
        self.strict = strict
        self.max_guesses = max_guesses
        self.threads = threads
        self.letters = Letters(symbols, fold_accents, keep_letters).checked()
        self.free = isinstance(guesses, str) and guesses == "any"
        """Whether any letters may be guessed."""
        by_tiles = self.letters.spell_all("secrets", secrets)
        self._by_tiles = self.letters.spell_all("guesses", () if self.free else guesses) | by_tiles
        excluded = self.letters.spell_all("exclude", exclude)
        kept = filterfalse(excluded.__contains__, by_tiles)
        self.secrets = tuple(map(by_tiles.__getitem__, sorted(kept)))
        if by_tiles and not self.secrets:
            raise WordsieveError(f"{option('exclude')} leaves no secret; exclude fewer")
        expected = self.letters.spell_all("answers", answers)
        self.answers = frozenset(self.secrets).intersection(map(by_tiles.get, expected))
        if expected and by_tiles.keys().isdisjoint(expected):
            raise WordsieveError(f"none of {option('answers')} is a secret; give some that are")
        self.weights, self.units = None, list[int]()
        """The weight of each secret, if they have any; and the engine's whole numbers for those."""
        if weights is not None:
            from wordsieve.weights import by_secret, in_units

            self.weights = by_secret(weights, self.secrets, self.find)
            self.units = in_units(list(self.weights.values()))
        words = list(self._by_tiles.values())
        aliases = self.letters.aliases("" if (text := "".join(words)).isascii() else text)
        rules = feedback == "counted", "strict" if strict else "hard" if hard else "normal"
        others = None if self.free else words
        self.engine = _native.Game(
            self.secrets, others, rules, list(aliases.items()), self.units, threads or 0
        )
        self.length = len(self.secrets[0])
        if boards > (most := min(len(self.secrets), max_guesses or boards)):
            raise WordsieveError(
                f"each board needs a secret and a guess of its own, so {option('boards')} can be "
                f"at most {most} here; ask for fewer"
            )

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
    ) -> Game:
        """A game that `docs/commands.md` lists, such as wordle, downloaded if need be.

        Its limit rises by one guess for each further board.
        """
        from wordsieve.lists.named import arguments  # Only a named game needs lists and files.

        given: dict[str, Any] = {"max_guesses": max_guesses, "weights": weights, "threads": threads}
        require_count("boards", boards, _native.MAX_BOARDS)
        found = arguments(name, boards)
        found |= {key: value for key, value in given.items() if value is not None}
        return cls(**found, name=name, hard=hard, strict=strict, exclude=exclude, boards=boards)

    @cached_property
    def guesses(self) -> frozenset[str] | None:
        """Every word that may be guessed, or None if any letters may."""
        return None if self.free else self.listed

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
        vars(game).pop("fingerprint", None)
        return game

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

    def word(self, text: str, argument: str = "guess") -> str:
        """The game's spelling of `text`, which need not be listed."""
        require_kind(argument, text, str, "a word")
        if word := self.find(text):
            return word
        if objection := self.letters.objection(text):
            raise WordsieveError(objection)
        word = self.letters.spell(text)
        if len(word) != self.length:
            raise WordsieveError(
                f"{quote(word)} has {counted(len(word), 'letter')}, "
                f"but the words of {self.name} have {self.length}"
            )
        return self.letters.tiles(word)

    def secret(self, text: str) -> str:
        """The game's spelling of `text`, which must be one of its secrets."""
        if (word := self.word(text, "secret")) not in self.secrets:
            raise WordsieveError(f"{quote(word)} is not a secret of {self.name}; choose another")
        return word

    def find(self, text: str) -> str | None:
        """The listed word that `text` stands for, if there is one."""
        if word := self._by_tiles.get(self.letters.tiles(self.letters.spell(text))):
            return word
        # Capitals can hide a difference, as KIZIL is "kızıl" in Turkish; and keyboards compose
        # what a list of symbols keeps apart, such as the jamo of a Korean syllable.
        exact = text.islower() and not self.letters.symbols
        return None if exact else self._by_looks.get(upper(normalise(text)))

    def replace(self, **changes: Any) -> Game:
        """This game with some of its arguments changed."""
        arguments = self._arguments()
        if "secrets" in changes:
            changes["secrets"] = list(changes["secrets"])
            arguments["answers"] = self.answers.intersection(map(self.find, changes["secrets"]))
        return Game(**arguments | changes)

    def _arguments(self) -> dict[str, Any]:
        names = ["secrets", "feedback", "hard", "strict", "max_guesses", "threads", "name"]
        names += ["weights", "answers", "boards"]
        arguments = {name: getattr(self, name) for name in names} | self.letters._asdict()
        return arguments | {"guesses": self.guesses or "any"}

    @cached_property
    def listed(self) -> frozenset[str]:
        """Every word on the game's lists."""
        return frozenset(self._by_tiles.values())

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return frozenset("".join(self.listed))

    @cached_property
    def _by_looks(self) -> dict[str, str]:
        return {upper(normalise(word)): word for word in sorted(self.listed) if not word.isascii()}

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the words and rules. Results files store it, so it must never change."""
        guesses = "*" if self.guesses is None else " ".join(sorted(self.guesses))
        rules = f"{self.feedback} {int(self.hard) + int(self.strict)} {self.max_guesses or 0}"
        if len(set(map(self.letters.tile, self.alphabet))) < len(self.alphabet):
            rules += f" {self.letters.aliases(self.alphabet)}"
        if self.units:
            rules += f" {self.units}"
        if self.boards > 1:
            rules += f" boards {self.boards}"
        return hashlib.sha256(
            f"{' '.join(sorted(self.secrets))}\n{guesses}\n{rules}".encode()
        ).hexdigest()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self.fingerprint == other.fingerprint)

    def __hash__(self) -> int:
        return hash((len(self.secrets), self.secrets[0]))

    def __reduce__(self) -> tuple[Callable[[], Game], tuple[()]]:
        return partial(Game, **self._arguments()), ()

    def describe(self) -> str:
        """The words and rules, in a line."""
        guesses = "any letters as guesses" if self.free else f"{len(self.listed):,} guesses"
        rules = ", positional feedback" * (self.feedback == "positional") + (
            ", strict mode" if self.strict else ", hard mode" * self.hard
        )
        rules += f", {self.boards} boards" * (self.boards > 1)
        limit = f", limit {self.max_guesses}" if self.max_guesses else ""
        return (
            f"{counted(len(self.secrets), 'secret')}, {guesses}{rules}{limit}"
            + ", weighted" * bool(self.weights)
        )

    def __repr__(self) -> str:
        return f"<Game: {self.describe()}>"


def require_game(game: object, boards: bool = False) -> None:
    """Refuses what is no game; and one of several boards, unless the caller can take `boards`."""
    require_kind("game", game, Game, "a Game, such as Game.named('wordle')")
    if isinstance(game, Game) and game.boards > 1 and not boards:
        raise WordsieveError(f"{option('boards')} is only for advice, play and bench; leave it out")


class Ranked(NamedTuple):
    """A guess, and how it splits the candidates."""

    word: str
    score: float
    """The estimated cost for each candidate. Lower is better; it is for comparing only."""
    groups: int
    largest: int
    """The most candidates that it can leave."""
    can_win: bool


class Position:
    """A game after some guesses; get one from `Game.start`.

    It is a value: it never changes, and equals any other with the same game and history. Its
    length is the number of candidates.
    """

    def __init__(
        self, game: Game, history: tuple[tuple[str, str], ...], native: _native.Position
    ) -> None:
        self.game = game
        self.history = history
        """Each guess so far, with its feedback."""
        self.engine = native

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The secrets still possible, in alphabetical order."""
        return tuple(self.engine.candidates())

    @cached_property
    def chances(self) -> dict[str, float]:
        """Each candidate's chance of being the secret, the likeliest first."""
        weights = self.game.weights or {}
        found = {word: weights.get(word, 1) for word in self.candidates}
        total = sum(found.values())
        likeliest = sorted(found, key=found.__getitem__, reverse=True)
        return {word: found[word] / total if total else 1 / len(found) for word in likeliest}

    @property
    def boards(self) -> tuple[Position, ...]:
        """The position on each board."""
        return (self,)

    @property
    def won(self) -> bool:
        """Whether the last guess was all green."""
        return bool(self.history) and self.history[-1][1] == "g" * self.game.length

    @property
    def turns_left(self) -> int | None:
        """The guesses that the game's limit still allows, if it has one."""
        limit = self.game.max_guesses
        return None if limit is None else max(limit - len(self.history), 0)

    def after(self, guess: str, feedback: str) -> Position:
        """The position after any word, legal or not. Feedback that fits no secret leaves none."""
        require_kind("feedback", feedback, str, "text of the letters g, y and b")
        turn = self.game.word(guess), feedback.lower().encode(errors="replace").decode()
        return Position(self.game, (*self.history, turn), self.engine.after(*turn))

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

    def objection(self, guess: str) -> str | None:
        """Why `guess` may not be played here, or None if it may."""
        word = self.game.word(guess)
        if breach := self.engine.breach(word):
            return f"{quote(word)} breaks {'strict' if self.game.strict else 'hard'} mode: {breach}"
        if self.game.guesses is not None and word not in self.game.guesses:
            return f"{quote(word)} is not among the guesses of {self.game.name}"
        return None

    def rank(self, top: int = 5) -> list[Ranked]:
        """The best guesses on one look ahead, by estimated cost. `advise` looks further."""
        require_count("top", top)
        return list(map(self.look, self.engine.rank((["cost"], False, EVALUATIONS), top)))

    def look(self, word: str) -> Ranked:
        """How one word of the game splits the candidates."""
        sizes = {feedback: len(child) for feedback, child in self.engine.split(word)}
        score = 1 + self.engine.estimate(word) / _native.GUESS / len(self)
        return Ranked(word, score, len(sizes), max(sizes.values()), "g" * len(word) in sizes)

    def legal(self, guess: str) -> str:
        """The game's spelling of `guess`, which must be legal here."""
        if objection := self.objection(guess):
            raise WordsieveError(f"{objection}; choose another word")
        return self.game.word(guess)

    def require_candidates(self) -> None:
        if not len(self):
            raise WordsieveError(f"no word fits {self.moves()}; check the feedback")

    def moves(self) -> str:
        """The history as people type it."""
        return " ".join(f"{upper(guess)}={feedback.upper()}" for guess, feedback in self.history)

    def __len__(self) -> int:
        return len(self.engine)

    def __bool__(self) -> bool:
        return True  # Even with no candidates, it is a position.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and (self.history, self.game) == (
            other.history,
            other.game,
        )

    def __hash__(self) -> int:
        return hash((self.history, self.game))

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        return Game.replay, (self.game, self.history)

    def _repr_html_(self) -> str:
        return notebook.position(self.history, self.candidates)

    def __repr__(self) -> str:
        return f"<Position {self.moves() or 'at the start'}: {len(self):,} left>"


class Boards(Position):
    """A position on several boards. Its candidates are those of all boards that are still open.

    A turn's feedback is a row for each of those, with "/" between them.
    """

    def __init__(
        self, game: Game, history: tuple[tuple[str, str], ...], native: _native.Boards
    ) -> None:
        super().__init__(game, history, native.together())
        self.several = native

    @cached_property
    def boards(self) -> tuple[Position, ...]:
        boards = [self.game.one_board.start()] * self.game.boards
        for guess, feedback in self.history:
            rows = iter(feedback.split("/"))
            boards = [board if board.won else board.after(guess, next(rows)) for board in boards]
        return tuple(boards)

    @cached_property
    def chances(self) -> dict[str, float]:
        """About each candidate's chance of being the secret of some board, the likeliest first."""
        found = dict.fromkeys(self.candidates, 0.0)
        for board in self.boards:
            for word, chance in () if board.won else board.chances.items():
                found[word] = min(found[word] + chance, 1.0)
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    @property
    def won(self) -> bool:
        return all(board.won for board in self.boards)

    def after(self, guess: str, feedback: str) -> Boards:
        require_kind("feedback", feedback, str, "text such as 'bbybb/gbbbb'")
        word, rows = self.game.word(guess), feedback.lower().encode(errors="replace").decode()
        native = self.several.after(word, rows.split("/"))
        return Boards(self.game, (*self.history, (word, rows)), native)

    def split(self, guess: str) -> dict[str, Position]:
        raise WordsieveError("only one board can be split; take one of position.boards")

    def rank(self, top: int = 5) -> list[Ranked]:
        raise WordsieveError("rank is for one board; use advise, or take one of position.boards")

    def require_candidates(self) -> None:
        if stuck := self.several.stuck():
            cause = "too few words fit" if self.boards[stuck[0]].candidates else "no word fits"
            raise WordsieveError(f"{cause} {board_names(stuck)}; check the feedback")

    def _repr_html_(self) -> str:
        return notebook.table(
            [[notebook.position(b.history, b.candidates) for b in self.boards]], ""
        )


def position_of(game: Game | Position) -> Position:
    """A position in which there is still a secret to find; for a game, its start."""
    require_game(game.game if isinstance(game, Position) else game)
    if not isinstance(game, Position):
        return game.start()
    game.require_candidates()
    if game.won:
        raise WordsieveError(f"the game is won after {game.moves()}; leave out the last turn")
    return game
