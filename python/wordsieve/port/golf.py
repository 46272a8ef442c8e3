"""A bot for the Code Golf challenge (codegolf.stackexchange.com, question 241072).

From wordsieve (MIT licence). It plays a strategy planned in advance.
"""

from collections.abc import Iterable, Sequence

MISS, CLOSE, MATCH = 0, 1, 2

History = tuple[tuple[str, tuple[int, ...]], ...]


def feedback(guess: str, secret: str) -> tuple[int, ...]:
    """The colours of `guess`: a letter is close while the secret has a spare copy of it."""
    colours = [MATCH if letter == secret[at] else MISS for at, letter in enumerate(guess)]
    spare = [letter for at, letter in enumerate(secret) if colours[at] != MATCH]
    for at, letter in enumerate(guess):
        if colours[at] != MATCH and letter in spare:
            colours[at] = CLOSE
            spare.remove(letter)
    return tuple(colours)


def read_moves(entries: str) -> dict[History, str]:
    """The guess that follows each history."""
    moves = {}
    for entry in entries.split():
        guesses = entry.split(",")
        history: History = ()
        for guess in guesses:
            moves[history] = guess
            history += ((guess, feedback(guess, guesses[-1])),)
    return moves


def play(history: Iterable[tuple[str, Sequence[int]]]) -> str:
    """The next guess, given each guess so far with its feedback."""
    seen = tuple((guess.lower(), tuple(colours)) for guess, colours in history)
    if seen not in MOVES:
        raise ValueError("no secret gives this feedback to the guesses that play() makes")
    return MOVES[seen]


# For each secret, its guesses in order. `wordsieve export --game golf` writes them.
ENTRIES = """
"""
MOVES = read_moves(ENTRIES)
