"""Work out the stored advice on the first guess again, and write it into the Rust core's data.

Give LABELS, such as "daily hard familiar", to renew only those lines. Needs the real lists.
"""

from pathlib import Path

import click

import wordsieve as ws
from wordsieve.support.files import write_text

DATA = Path(__file__).parent.parent / "rust" / "coach" / "data"
FILE = DATA / "openings.txt"
# For each game: how many openers are kept, and how many are proven in search of those. Proofs in
# hard mode take seconds each.
LABELS = {
    "daily normal": (15, 60),
    "daily normal familiar": (12, 30),
    "daily hard": (5, 100),
    "daily hard familiar": (3, 20),
    "daily strict": (5, 100),
    "daily strict familiar": (1, 150),
    "nyt normal": (15, 80),
    "nyt hard": (10, 150),
    "nyt strict": (3, 20),
    "wordle normal": (15, 60),
    "wordle hard": (5, 40),
    "english5 normal": (12, 40),
    "english5 normal familiar": (8, 20),
}


def game_of(label: str) -> ws.Game:
    name, mode, *_ = label.split()
    return ws.Game.named(name, hard=mode == "hard", strict=mode == "strict")


def stored(file: Path = FILE) -> dict[str, str]:
    return dict(line.split(": ") for line in file.read_text().splitlines())


def store(file: Path, label: str, line: str) -> None:
    print(f"{label}: {line}", flush=True)
    lines = stored(file) | {label: line}
    write_text(file, "".join(f"{name}: {text}\n" for name, text in lines.items()))


def opening(label: str) -> str:
    return game_of(label).coach.opening(label.endswith("familiar"), *LABELS[label])


@click.command(help=__doc__)
@click.argument("labels", nargs=-1, type=click.Choice(LABELS), metavar="[LABELS]...")
def main(labels: tuple[str, ...]) -> None:
    for label in labels or LABELS:
        store(FILE, label, opening(label))


if __name__ == "__main__":
    main()
