"""`demonstrations`: a strategy's games as chats, to fine-tune a model on."""

from collections.abc import Iterator, Sequence

from wordsieve.game import Game, require_game
from wordsieve.models import prompts
from wordsieve.models.sitting import Sitting
from wordsieve.support.files import AnyPath
from wordsieve.tree import Tree
from wordsieve.tree.verifier import read_entries, replay


def demonstrations(game: Game, tree: Tree | AnyPath) -> Iterator[list[dict[str, str]]]:
    """One chat for each secret, in which the assistant plays as `tree` does.

    The user's messages are those of the Gymnasium environment. Each chat ends with the win.
    """
    require_game(game)
    paths = replay(game, read_entries(tree, game)).tree(tree).paths
    return (_chat(game, secret, paths[secret]) for secret in game.secrets)


def _chat(game: Game, secret: str, guesses: Sequence[str]) -> list[dict[str, str]]:
    sitting = Sitting(game, secret)
    messages = []
    prompt = prompts.opening(game)
    for guess in guesses:
        reply = f"[{guess}]"
        messages.append({"role": "user", "content": prompt})
        messages.append({"role": "assistant", "content": reply})
        prompt = prompts.answer(sitting, sitting.play(reply))
    return messages
