"""What a model is told. The form of a guess and of its feedback is that of TextArena's Wordle."""

from wordsieve.game import Game
from wordsieve.models.sitting import Sitting
from wordsieve.support.text import listing, upper

_COLOURS = """\
Each letter of your guess gets a mark:
  - G (green): the word has that letter in that place
  - Y (yellow): the word has that letter in another place
  - X (wrong): the word does not have that letter"""
_PEGS = """\
You get one mark for each symbol, but the marks are sorted, so they do not tell you which is which:
  - G: a symbol is in its place
  - Y: a symbol belongs in another place
  - X: a symbol is wrong"""
_NAMES_SHOWN = 200
_KINDS_OF_GUESS = {
    "nerdle": "a true equation",
    "primel": "a prime number",
    "bulls-and-cows": "four different digits",
}


def opening(game: Game) -> str:
    """The rules, before the first guess."""
    lines = _about_the_secret(game)
    if game.max_guesses:
        lines[-1] += f" You have {game.max_guesses} attempts to guess it."
    example = "apple" if game.find("apple") else game.secrets[0]
    lines.append(f"Put each guess in square brackets, like this: [{example}].")
    if not game.own_rule:
        lines.append(_COLOURS if game.has_tiles else _PEGS)
    if kind := _KINDS_OF_GUESS.get(game.name):
        lines.append(f"Every guess must be {kind}.")
    if game.given:
        lines.append(f"Every guess must keep these letters: {upper(game.given)}")
    if game.strict:
        lines.append("Every guess must fit all the feedback so far.")
    elif game.hard:
        lines.append("Every guess must keep the green letters in place, and use the yellow ones.")
    return "\n".join([*lines, "Enter your guess to begin.\n"])


def _about_the_secret(game: Game) -> list[str]:
    if game.own_rule:
        names = listing(game.secrets[:_NAMES_SHOWN], len(game.secrets))
        return ["You are playing a guessing game.", f"The secret is one of these: {names}."]
    title = f"You are playing {'Wordle' if game.has_tiles else 'Mastermind'}."
    symbols = "".join(sorted(game.alphabet))
    if symbols.isalpha():
        return [title, f"A secret {game.length}-letter word has been chosen."]
    return [title, f"A secret code of {game.length} of the symbols {symbols} has been chosen."]


def answer(sitting: Sitting, guess: str | None) -> str:
    """What follows the turn that was just played, whose `guess` is None if it was illegal."""
    if guess is None:
        lines = ["That was no legal guess, so it wasted a turn. Put one guess in square brackets."]
    else:
        feedback = sitting.position.history[-1][1]
        lines = [f"You submitted [{guess}].", "Feedback:", *_rows(sitting.game, guess, feedback)]
    if sitting.position.won:
        lines.append("You found it.")
    elif sitting.is_over:
        lines.append(f"You have no guesses left. The secret was {sitting.secret}.")
    elif sitting.turns_left is not None:
        lines.append(f"You have {sitting.turns_left} guesses left.")
    return "\n".join(lines)


def _rows(game: Game, guess: str, feedback: str) -> list[str]:
    if game.own_rule:
        return [feedback]
    return [" ".join(upper(guess)), " ".join(feedback.upper().replace("B", "X"))]
