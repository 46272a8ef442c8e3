"""The game that the options of a command choose."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any

import wordsieve as ws
from wordsieve.cli.lists import Lists
from wordsieve.game.named import BY_BOARDS
from wordsieve.support.errors import option
from wordsieve.support.files import STANDARD, label
from wordsieve.support.letters import Letters
from wordsieve.support.text import split_words

# The options that describe a list of one's own.
_OWN = "guesses", "feedback", "rule", "length", "symbols", "fold_accents", "keep_letters"
# Those that any game takes as they are.
_RULES = "hard", "strict", "max_guesses", "given", "threads"
# Those that change what we believe about the secret.
_BELIEFS = "weights", "exclude", "past", "date"


class GameChoice:
    """It takes its own options out of those that a command was `given`."""

    def __init__(self, given: dict[str, Any]) -> None:
        self._name: str | None = given.pop("name")
        self._words: str | None = given.pop("words")
        self._own = {key: given.pop(key) for key in _OWN}
        self._rules = {key: given.pop(key) for key in _RULES}
        boards = given.pop("boards")
        if boards is not None:
            self._rules["boards"] = boards
        self._beliefs = {key: given.pop(key) for key in _BELIEFS}
        self.lists = Lists(given.pop("encoding"), given.pop("columns"))
        self.likely: bool = given.pop("likely")

    def game(self, default: str | None, rated: Sequence[str]) -> ws.Game | None:
        """None if there is neither a choice nor a `default`. Words to be `rated` may imply one."""
        name = self._name
        if name is None and self._words is None:
            name = self._implied_name(default, rated)
        self._require_no_conflict(name)
        if name is not None:
            return self._with_beliefs(self._named_game(name))
        if self._words is not None and self._own["rule"] is not None:
            with redirect_stdout(sys.stderr):  # What a rule prints is no part of our result.
                return self._game_of_names(self._words)
        if self._words is not None:
            return self._with_beliefs(self._own_game(self._words))
        for key, value in (self._rules | self._beliefs).items():
            if value and key != "threads":
                raise ws.WordsieveError(f"{option(key)} needs --game or --words here")
        return None

    def _implied_name(self, default: str | None, rated: Sequence[str]) -> str | None:
        rates_five_letters = any(len(word) == 5 for word in split_words(rated))
        if self.likely or rates_five_letters or self._beliefs["past"] is not None:
            return "daily"
        boards = self._rules.get("boards", 1)
        if default == "daily" and boards > 1:  # Those games accept only the original guesses.
            return BY_BOARDS.get(boards, "wordle")
        return default

    def _require_no_conflict(self, name: str | None) -> None:
        if self._words is not None and name is not None:
            raise ws.WordsieveError("give either --game or --words, not both")
        for key, value in self._own.items():
            if value is not None and self._words is None:
                cause = f"{option(key)} goes with --words"
                raise ws.WordsieveError(f"{cause}; a named game has its own")
        paths = [self._words, self._own["guesses"], *self._beliefs.values()]
        if paths.count(STANDARD) > 1:
            raise ws.WordsieveError("only one list can come from standard input; put one in a file")
        past = self._beliefs["past"]
        if past is not None or self._beliefs["date"] is not None:
            from wordsieve.game import daily

            daily.require_daily(name, past, self._beliefs["weights"] is not None)

    def _named_game(self, name: str) -> ws.Game:
        game = ws.Game.named(name, **self._rules)
        if self._rules.get("boards", game.boards) != game.boards:
            raise ws.WordsieveError(f"{name} has {game.boards} boards; leave out --boards")
        return game

    def _own_game(self, path: str) -> ws.Game:
        own = self._own
        keep_letters = own["keep_letters"] or ""
        letters = Letters(bool(own["symbols"]), bool(own["fold_accents"]), keep_letters)
        has_weights = self._beliefs["weights"] is not None
        given = self._rules["given"]
        length = own["length"] or (len(letters.spell(given)) if given else None)
        secrets = self.lists.secrets(path, length, letters, has_weights)
        guesses: Any = own["guesses"] or ()
        if guesses and guesses != "any":
            guesses = self.lists.words(guesses, len(secrets[0]), letters)
        return ws.Game(
            secrets,
            guesses=guesses,
            feedback=own["feedback"] or "counted",
            name=label(path),
            **letters._asdict(),
            **self._rules,
        )

    def _game_of_names(self, path: str) -> ws.Game:
        from wordsieve.reading.names import read_rule

        own = self._own
        for key, value in own.items():
            if value is not None and key not in ("rule", "guesses"):
                raise ws.WordsieveError(f"{option(key)} cannot go with --rule; leave one out")
        guesses: Any = own["guesses"] or ()
        if guesses and guesses != "any":
            guesses = self.lists.names(guesses)
        exclude = self._beliefs["exclude"]
        weights = self._beliefs["weights"]
        return ws.Game(
            self.lists.names(path),
            guesses=guesses,
            feedback=read_rule(own["rule"]),
            exclude=() if exclude is None else self.lists.names(exclude),
            weights=None if weights is None else self.lists.weights_of_names(weights),
            name=label(path),
            **self._rules,
        )

    def _with_beliefs(self, game: ws.Game) -> ws.Game:
        changes: dict[str, Any] = {}
        if (path := self._beliefs["exclude"]) is not None:
            changes["exclude"] = self.lists.words(path, game.length, game.letters)
        if (path := self._beliefs["weights"]) is not None:
            changes["weights"] = self.lists.weights(path, game.length, game.letters)
        if (path := self._beliefs["past"]) is not None:
            from wordsieve.game import daily

            changes |= daily.beliefs(self.lists.past(path, self._beliefs["date"]))
        return game.replace(**changes) if changes else game
