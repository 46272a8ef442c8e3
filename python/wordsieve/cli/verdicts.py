"""Advice and reviews as text, in 40 columns."""

import textwrap

from wordsieve.cli import display
from wordsieve.coach.advice import Advice, Suggestion, likeliest
from wordsieve.coach.reviewing import Review
from wordsieve.game import Game, Position
from wordsieve.text import counted, listing, upper

WIDTH = 40
WORDS_SHOWN = 12
BOARD_WORDS = 3


def prose(text: str, indent: str = "") -> None:
    """Wraps at spaces; a NUL is a space that does not break."""
    lines = textwrap.wrap(
        text, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    display.show("\n".join(lines).replace("\0", " "))


def percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def show_advice(advice: Advice) -> None:
    position = advice.position
    if position.game.boards == 1:
        for turn in position.history:
            display.show(display.tiles(*turn))
    elif position.history:
        display.boards(position, lambda board: _board_notes(board, position.game))
    if position.won:
        display.show(f"Solved in {counted(len(position.history), 'guess', 'guesses')}.")
        return
    if advice.widened:
        prose("No word on the answer list fits, so it was widened to all allowed guesses.")
    elif not advice.suggestions:
        display.show("No word fits." if position.game.boards == 1 else "No words fit every board.")
    for guess, feedback, left in advice.corrections:
        names = listing(map(upper, left[:3]), len(left))
        display.show(f"A mistyped tile?\n{upper(guess)}={feedback.upper()} would leave {names}.")
    if advice.suggestions:
        if position.game.boards == 1 or not position.history:
            _show_words(advice)
        _show_guesses(advice)


def _board_notes(board: Position, game: Game) -> list[str]:
    if board.won:
        return []
    count = len(game.answers.intersection(board.candidates)) or len(board)
    likely = list(likeliest(board, game).items())[: min(count, BOARD_WORDS)]
    lines = [f"{word} {percent(chance):>4}" for word, chance in likely]
    title = counted(len(board), "word") if count == len(board) else f"{count:,} likely"
    return [title + ":" * bool(lines), *lines, *["..."] * (count > len(lines))]


def _left(position: Position) -> str:
    expected = len(position.game.answers.intersection(position.candidates))
    if not position.game.answers or expected == len(position):
        return f"{counted(len(position), 'word')} left"
    if not expected:
        return f"{counted(len(position), 'unlikely word')} left"
    return f"{counted(expected, 'likely word')} left, and {len(position) - expected:,} unlikely"


def _show_words(advice: Advice) -> None:
    position, likely = advice.position, list(advice.likely.items())[:WORDS_SHOWN]
    if not position.history and len(position) > WORDS_SHOWN:
        prose(_left(position))
    elif position.game.weights:
        names = (f"{word}\0{percent(chance)}" for word, chance in likely)
        prose(f"{_left(position)}: {listing(names, len(position))}")
    else:
        each = f" ({percent(likely[0][1])}\0each)" * (len(position) > 1)
        prose(f"{_left(position)}: {listing(dict(likely), len(position))}{each}")


def _show_guesses(advice: Advice) -> None:
    ours = [*advice.suggestions]
    if advice.familiar and advice.familiar.word not in (one.word for one in ours):
        ours.append(advice.familiar)
    by_chance = ours[0].win_chance is not None
    titles = ["play", "guesses", "answer?", "win" if by_chance else "left"]
    rows = [_row(one, by_chance) for one in [*ours, *advice.tried]]
    notes = ["Guesses: to finish, on average"]
    notes += [
        "win: the best chance found of winning in time" if by_chance else "left: words, at worst"
    ]
    if advice.position.game.boards > 1:
        titles.append("board")
        notes.append("board: where it could be the answer")
    display.table(titles, [row[: len(titles)] for row in rows], "<>>><"[: len(titles)])
    notes = ["; ".join(notes) + "."]
    notes += ["*\0An obscure word."] * any(one.familiar is False for one in [*ours, *advice.tried])
    prose(" ".join(notes))
    position, best = advice.position, upper(ours[0].word)
    scope = " on the likely words" * bool(position.game.answers.intersection(position.candidates))
    if position.turns_left is not None:
        prose(_SAFETY[advice.safe].format(scope) if position.turns_left else "No turn is left.")
    if advice.proven:
        prose(f"{best} is proven best{scope}.")
    for one in advice.tried:
        more = one.expected - ours[0].expected
        verdict = f"costs {more:.2f} guesses more than" if more >= 0.005 else "is as quick as"
        risk = ". It could lose" * (one.safe is False and bool(advice.safe))
        prose(f"Your {upper(one.word)} {verdict} {best}{risk}.")


_SAFETY = {
    True: "Our words always win in time{}.",
    False: "No guess is sure to win in time{}.",
    None: "There are too many cases to say if a win is sure.",
}


def _row(one: Suggestion, by_chance: bool) -> list[str]:
    last = percent(one.win_chance or 0) if by_chance else f"{one.largest:,}"
    chance = percent(one.chance) if one.can_win else "-"
    boards = ",".join(map(str, one.boards)) if len(one.boards) < 4 else "many"
    word = upper(one.word) + "*" * (one.familiar is False)
    return [word, f"{one.expected:.2f}", chance, last, boards or "-"]


def show_review(review: Review) -> None:
    for turn in review.turns:
        display.show(display.tiles(turn.guess, turn.feedback))
        prose(turn.comment, "  ")
        if turn.guess != review.secret:
            count, kind = (turn.answers[1], "likely word") if turn.answers else (turn.after, "word")
            names = listing(turn.left[: min(count, 5)], count)
            prose(f"{counted(count, kind)} left: {names}", "  ")
    taken = counted(len(review.turns), "guess", "guesses")
    display.show(
        f"\n{'Found' if review.won else 'Did not find'} {upper(review.secret)} in {taken}."
    )
    prose(f"We would have played {', '.join(map(upper, review.ours))}.")
    display.show(
        f"Skill {review.skill}/100 (100 is our play)\nLuck {review.luck}/100 (50 is average)"
    )
    display.show(f"\nTo share, with no spoilers:\n{review.summary}")
