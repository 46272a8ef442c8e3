"""The review of one game as text."""

from wordsieve.cli import display
from wordsieve.cli.display import prose
from wordsieve.coach.reviewing import Review
from wordsieve.game import Game
from wordsieve.support.text import counted, upper


def show_review(game: Game, review: Review) -> None:
    for turn in review.turns:
        display.show(display.turn(game, turn.guess, turn.feedback))
        for sentence in filter(None, [turn.comment, turn.remaining]):
            prose(sentence, "  ")

    display.show()
    ours = counted(len(review.ours), "guess", "guesses")
    prose(f"{review.result} {review.about_typical}.")
    prose(f"wordsieve would have taken {ours}: {', '.join(map(upper, review.ours))}.")
    prose(review.turning_point)

    display.show()
    prose(f"Skill {review.skill}/100. {review.about_skill}.")
    prose(f"Luck {review.luck}/100. {review.about_luck}.")
    if review.about_length:
        prose(f"{review.about_length}.")
    display.show(f"\nTo share, with no spoilers:\n{review.summary}")
