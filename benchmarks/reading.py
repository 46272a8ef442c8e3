"""Reading a huge list, and starting a short command, in turn with an earlier release."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from timing import BASELINE_OPTION, in_turn, release


@click.command(help=__doc__)
@BASELINE_OPTION
@click.option("--words", default="/usr/share/dict/polish", help="By default, Debian's wpolish.")
def main(baseline: str, words: str) -> None:
    ours = release(None)
    theirs = release(baseline)
    with TemporaryDirectory() as folder:
        (small := Path(folder, "small.txt")).write_text("cigar\nrebut\n")
        for job, rounds in {
            f"verify --words {words} --length 3 {small}": 1,
            "play --game english5 crane": 15,
            f"play --words {small} cigar": 15,
        }.items():
            new, old = in_turn(rounds, [ours, *job.split()], [theirs, *job.split()])
            print(f"{job}\n  ours     {new}\n  baseline {old}")


if __name__ == "__main__":
    main()
