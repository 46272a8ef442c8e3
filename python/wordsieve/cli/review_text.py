"""The review of one game as text, in 40 columns."""

from wordsieve.cli import display
from wordsieve.cli.display import prose
from wordsieve.coach.reviewing import Review
from wordsieve.game import Game
from wordsieve.support.text import upper


def show_review(game: Game, review: Review) -> None:
    for turn in review.turns:
        display.show(display.turn(game, turn.guess, turn.feedback))
        for sentence in filter(None, [turn.comment, turn.why, turn.remaining]):
            prose(sentence, "  ")
    display.show(f"\n{review.result}")
    prose(f"We would have played {', '.join(map(upper, review.ours))}.")
    display.show(f"Skill {review.skill}/100 (100 is our play)")
    prose(f"{review.about_skill}.", "  ")
    display.show(f"Luck {review.luck}/100 (50 is average)")
    prose(f"{review.about_luck}.", "  ")
    if not review.won or any(turn.cost >= 1 for turn in review.turns):
        prose("A lost game counts as ten more guesses.")
    display.show(f"\nTo share, with no spoilers:\n{review.summary}")
