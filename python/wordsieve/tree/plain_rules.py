"""The rules of a game, for checking the lines of a strategy file.

A checker that shared the search's mistakes would be worthless, so the rules are written again
here, as plainly as can be, and nothing in this file calls the engine.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from wordsieve.game import Game
from wordsieve.support.text import quote


class LineChecker:
    """Checks lines against the rules and against the lines before them."""

    def __init__(self, game: Game, played: Sequence[tuple[str, str]]) -> None:
        self.game = game
        self.given = [guess for guess, _ in played]
        self.secrets = {
            word for word in game.secrets if all(self.grade(g, word) == f for g, f in played)
        }
        self.line_of: dict[str, int] = {}
        # For the position after each (line, turn, feedback), the first line that reaches it.
        self.played: dict[tuple[int, int, str], tuple[str, int]] = {}

    def grade(self, guess: str, secret: str) -> str:
        if self.game.own_rule:
            is_known = guess in self.game.listed and secret in self.game.listed
            return self.game.own_rule(guess, secret) if is_known else ""
        tiles = self.game.letters.tiles
        return _feedback(tiles(guess), tiles(secret), self.game.feedback)

    def faults(self, number: int, guesses: list[str]) -> Iterator[str]:
        """What is wrong with a line. Only the first fault is meaningful."""
        game = self.game
        secret = guesses[-1]
        if secret not in self.secrets and self.given:
            yield f"it ends in {quote(secret)}, which does not fit the turns played"
        elif secret not in self.secrets:
            yield f"it ends in {quote(secret)}, which is not a secret of {game.name}"
        if guesses[: len(self.given)] != self.given:
            yield f"it does not begin with the guesses played, {','.join(self.given)}"
        if self.line_of.setdefault(secret, number) != number:
            yield f"the secret {quote(secret)} is repeated from line {self.line_of[secret]}"
        if secret in guesses[:-1]:
            yield f"it goes on after {quote(secret)} has won"
        if game.max_guesses and len(guesses) > game.max_guesses:
            yield f"it takes {len(guesses)} guesses, but the limit is {game.max_guesses}"
        history: list[tuple[str, str]] = []
        position = 0, 0, ""
        for guess in guesses:
            if game.length and (len(guess) != game.length or not game.letters.is_word(guess)):
                yield f"illegal guess {quote(guess)}: {game.name} needs {game.length} letters"
            if len(history) >= len(self.given):  # Any word is taken as played.
                yield from self._breaches(guess, history)
            other, line = self.played.setdefault(position, (guess, number))
            if other != guess:
                yield f"it plays {quote(guess)} where line {line} plays {quote(other)}"
            feedback = self.grade(guess, secret)
            history.append((guess, feedback))
            position = line, len(history), feedback

    def _breaches(self, guess: str, history: list[tuple[str, str]]) -> Iterator[str]:
        """Why a `guess` may not be played after the turns of `history`."""
        game = self.game
        if game.guesses is not None and guess not in game.guesses:
            yield f"illegal guess {quote(guess)}: it is not among the guesses of {game.name}"
        if not game.hard:
            return
        tiles = game.letters.tiles
        for earlier, feedback in history:
            if game.strict and self.grade(earlier, guess) != feedback:
                yield f"{quote(guess)} breaks strict mode: it does not fit {earlier}={feedback}"
            if game.has_tiles and not _obeys(tiles(guess), tiles(earlier), feedback, game.feedback):
                yield f"{quote(guess)} breaks hard mode after {earlier}={feedback}"


def _feedback(guess: str, secret: str, rule: str) -> str:
    pairs = list(zip(guess, secret, strict=True))
    spare = [actual for letter, actual in pairs if letter != actual]
    colours = ""
    for letter, actual in pairs:
        if letter == actual:
            colours += "g"
        elif rule == "positional":
            colours += "y" if letter in secret else "b"
        elif letter in spare:
            colours += "y"
            spare.remove(letter)
        else:
            colours += "b"
    return "".join(sorted(colours, key="gyb".index)) if rule == "pegs" else colours


def _obeys(guess: str, earlier: str, feedback: str, rule: str) -> bool:
    """Whether `guess` keeps the greens of an earlier turn, and uses all that it revealed."""
    tiles = list(zip(earlier, feedback, guess, strict=True))
    if any(colour == "g" and letter != now for letter, colour, now in tiles):
        return False
    revealed = [letter for letter, colour, _ in tiles if colour != "b"]
    # A positional yellow shows that the letter is there, not how often.
    return Counter(revealed if rule == "counted" else set(revealed)) <= Counter(guess)
