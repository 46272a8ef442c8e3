"""Checking the game, or the position, that a public function is given."""

from wordsieve.game.game import Game
from wordsieve.game.positions import Position
from wordsieve.game.rules import require_one_board
from wordsieve.support.errors import WordsieveError, require_kind


def require_game(game: object, boards: bool = False) -> None:
    """Refuses what is no game; and one of several boards, unless the caller can take `boards`."""
    require_kind("game", game, Game, "a Game, such as Game.named('wordle')")
    if isinstance(game, Game) and not boards:
        require_one_board(game.name, game.boards)


def position_of(game: Game | Position) -> Position:
    """A position in which there is still a secret to find; for a game, its start."""
    if not isinstance(game, Position):
        require_game(game)
        return game.start()
    position = game
    require_game(position.game)
    position.require_candidates()
    if position.won:
        raise WordsieveError(f"the game is won after {position.moves()}; leave out the last turn")
    return position
