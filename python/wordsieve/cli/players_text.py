"""A ranking of players as text."""

from collections.abc import Sequence

from wordsieve.cli import display
from wordsieve.models.players import Player
from wordsieve.support.text import printable

_TITLES = [
    "player",
    "games",
    "won",
    "illegal\nmoves",
    "ignored\nclues",
    "regret\na game",
    "standard\nerror",
]


def show_players(players: Sequence[Player]) -> None:
    display.table(_TITLES, list(map(_row, players)), "<>>>>>>")
    display.prose("Regret is the guesses that a player adds against best play, so less is better.")


def _row(one: Player) -> list[str]:
    counts = [f"{count:,}" for count in (one.games, one.won, one.illegal, one.ignored)]
    error = "-" if one.regret_error is None else f"{one.regret_error:.3f}"
    return [printable(one.name) or "(no name)", *counts, f"{one.regret:.3f}", error]
