"""Work out the stored advice on the first guess again, and write it into the Rust core's data.

Give LABELS, such as "daily hard familiar", to renew only those lines. Needs the real lists.
"""

from pathlib import Path

import click

import wordsieve as ws
from wordsieve.files import write_text

FILE = Path(__file__).parent.parent / "rust" / "core" / "data" / "openings.txt"
LABELS = [
    *("daily normal", "daily normal familiar", "daily hard", "daily hard familiar"),
    *("daily strict", "daily strict familiar", "nyt normal", "nyt hard", "nyt strict"),
    *("wordle normal", "wordle hard", "english5 normal", "english5 normal familiar"),
]


def game_of(label: str) -> ws.Game:
    name, mode, *_ = label.split()
    return ws.Game.named(name, hard=mode == "hard", strict=mode == "strict")


def stored() -> dict[str, str]:
    return dict(line.split(": ") for line in FILE.read_text().splitlines())


def opening(label: str) -> str:
    return game_of(label).coach.opening(familiar=label.endswith("familiar"))


@click.command(help=__doc__)
@click.argument("labels", nargs=-1, type=click.Choice(LABELS), metavar="[LABELS]...")
def main(labels: tuple[str, ...]) -> None:
    for label in labels or LABELS:
        line = opening(label)
        print(f"{label}: {line}", flush=True)
        lines = stored() | {label: line}
        write_text(FILE, "".join(f"{one}: {lines[one]}\n" for one in LABELS if one in lines))


if __name__ == "__main__":
    main()
