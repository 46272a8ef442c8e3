"""Squirdle: find the Pokémon from its generation, its two types, its height and its weight.

    python squirdle.py pokedex.json

The data is the file pokedex.json of github.com/Fireblend/squirdle. With it in the current folder,
this also serves as a rule for any command:

    wordsieve assist --words pokedex.json --rule squirdle.py
"""

import json
import sys
from pathlib import Path

import wordsieve as ws

PATH = sys.argv[1] if __name__ == "__main__" and sys.argv[1:] else "pokedex.json"
POKEDEX = json.loads(Path(PATH).read_text("utf-8"))


def compare(guessed: float, actual: float) -> str:
    """Whether the secret's figure is higher, lower or the same."""
    if actual == guessed:
        return "="
    return "+" if actual > guessed else "-"


def find_type(guessed: str, same_place: str, other_place: str) -> str:
    if guessed == same_place:
        return "g"
    return "y" if guessed == other_place else "b"


def grade(guess: str, secret: str) -> str:
    generation, first_type, second_type, height, weight = POKEDEX[guess]
    actual = POKEDEX[secret]
    return (
        compare(generation, actual[0])
        + find_type(first_type, actual[1], actual[2])
        + find_type(second_type, actual[2], actual[1])
        + compare(height, actual[3])
        + compare(weight, actual[4])
    )


if __name__ == "__main__":
    tree = ws.solve(ws.Game(POKEDEX, feedback=grade), exact=True)
    print(f"Open with {tree.opener}: {tree.total:,} guesses in all, {tree.mean:.3f} a game.")
