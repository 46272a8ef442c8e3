"""One game against a secret, played a reply at a time."""

from wordsieve.game import Game, require_game
from wordsieve.models.replies import guess_in


class Sitting:
    """It keeps the rules, and rates nothing."""

    def __init__(self, game: Game, secret: str) -> None:
        require_game(game)
        self.game = game
        self.secret = game.secret(secret)
        self.position = game.start()
        self.wasted = 0
        """The replies that were no legal guess. Each used up a turn."""

    @property
    def turns_left(self) -> int | None:
        left = self.position.turns_left
        return None if left is None else left - self.wasted

    @property
    def is_over(self) -> bool:
        return self.position.won or self.turns_left == 0

    def play(self, reply: str) -> str | None:
        """Takes a turn, and returns the guess if the reply had a legal one."""
        guess = guess_in(reply, self.position)
        if guess is None:
            self.wasted += 1
        else:
            self.position = self.position.after(guess, self.game.grade(guess, self.secret))
        return guess
