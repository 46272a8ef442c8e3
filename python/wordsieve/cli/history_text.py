"""Many games as text, and as a table."""

from collections.abc import Sequence
from typing import TypedDict

from wordsieve.cli import display
from wordsieve.cli.display import prose
from wordsieve.coach.overview import History, Run
from wordsieve.support.text import upper

_BAR_WIDTH = 20


class GameRow(TypedDict):
    """One game in a table. What a game with no words lacks is None."""

    line: int
    date: str | None
    secret: str | None
    won: bool
    skill: int | None
    luck: int | None
    cost: float | None
    gain: float | None
    ours: Sequence[str] | None
    length: int
    guesses: list[str] | None
    regret: float | None
    risk: float | None
    saved: float | None


def game_rows(history: History) -> list[GameRow]:
    """Every game, in the order of the file."""
    rows = [
        GameRow(
            line=review.line or 0,
            date=review.date,
            secret=review.secret,
            won=review.won,
            skill=review.skill,
            luck=review.luck,
            cost=review.cost,
            gain=review.gain,
            ours=review.ours,
            length=len(review.turns) + review.illegal,
            guesses=[turn.guess for turn in review.turns],
            regret=review.regret,
            risk=review.risk,
            saved=review.saved,
        )
        for review in history.games
    ]
    rows += [
        GameRow(
            line=game.line,
            date=game.date,
            secret=None,
            won=game.won,
            skill=None,
            luck=None,
            cost=None,
            gain=None,
            ours=None,
            length=game.length,
            guesses=None,
            regret=None,
            risk=None,
            saved=None,
        )
        for game in history.wordless
    ]
    return sorted(rows, key=lambda row: row["line"])


def show_history(history: History) -> None:
    games = list(map(_game_cells, game_rows(history)))
    display.table(["game", "answer", "you", "we", "skill", "luck"], games, "<<>>>>")
    if len(history.trend) < history.all.games:
        display.show()
        _show_trend(history)
    display.show()
    _show_distribution(history)
    if history.games:
        display.show()
        _show_openers(history)
        _show_habits(history)
    display.show()
    scores = f" Skill {_score(history.all.skill)}/100, luck {_score(history.all.luck)}/100."
    prose(history.summary + (scores if history.games else ""))
    if history.wordless:
        prose(history.about_wordless)


def _game_cells(row: GameRow) -> list[str]:
    return [
        row["date"] or f"line {row['line']}",
        upper(row["secret"] or "-"),
        str(row["length"]) if row["won"] else "X",
        str(len(row["ours"])) if row["ours"] else "-",
        _score(row["skill"]),
        _score(row["luck"]),
    ]


def _show_trend(history: History) -> None:
    rows = [[*_run(run.name, run), _score(run.skill), _score(run.luck)] for run in history.trend]
    display.table(["from", "games", "guesses", "skill", "luck"], rows, "<>>>>")


def _show_distribution(history: History) -> None:
    counts = {str(length): count for length, count in enumerate(history.histogram, 1)}
    counts["X"] = history.all.lost
    most = max(counts.values())
    rows = [
        [length, f"{count:,}", display.bar(count, most, _BAR_WIDTH)]
        for length, count in counts.items()
    ]
    display.table(["guesses", "games", ""], rows, ">><")
    prose(f"Your streak is {history.streak:,}, and your longest is {history.longest_streak:,}.")


def _show_openers(history: History) -> None:
    rows = [[*_run(upper(run.name), run), f"{run.opener_regret:.2f}"] for run in history.openers]
    display.table(["opener", "games", "guesses", "guesses\nit adds"], rows, "<>>>")


def _show_habits(history: History) -> None:
    display.show("\nThe habits that cost most:" if history.habits else "\nNo habit cost anything.")
    for habit in history.habits:
        prose(habit.name)
        prose(f"{habit.about} The worst was {habit.example}.", "  ")


def _run(name: str, run: Run) -> list[str]:
    return [name, f"{run.games:,}", f"{run.mean:.2f}"]


def _score(value: float | None) -> str:
    return "-" if value is None else f"{value:.0f}"
