"""A game and its positions. A `Game` joins a `Vocabulary`, some `Rules` and our `Beliefs`."""

from wordsieve.game.arguments import position_of as position_of
from wordsieve.game.arguments import require_game as require_game
from wordsieve.game.boards import Boards as Boards
from wordsieve.game.game import Game as Game
from wordsieve.game.positions import Position as Position
from wordsieve.game.positions import Ranked as Ranked  # Released pickles look for it here.
