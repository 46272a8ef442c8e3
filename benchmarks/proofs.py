"""Proofs against public provers, each run in turn with ours. Needs WORDSIEVE_DATA."""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from timing import WORDSIEVE, Run, median, run

BINARY = click.Path(exists=True, dir_okay=False, resolve_path=True)
LONG_JOBS = [
    "wordle",
    "wordle --hard",
    "wordle --hard --max-guesses 5",
    "nyt --opener tarse",
    "nyt",
    "nyt --hard",
    "golf --objective worst",
]


def ours(job: str) -> Run:
    return run(WORDSIEVE, "solve", "--exact", "--threads", 1, "--json", *job.split())


def compare(job: str, peer: list[object], rounds: int, folder: str) -> None:
    pairs = [(ours(job), run(*peer, cwd=folder)) for _ in range(rounds)]
    mine, theirs = (median(list(runs)) for runs in zip(*pairs, strict=True))
    total = json.loads(mine.output)["total"]
    if str(total) not in theirs.output.split():
        raise SystemExit(f"the peer did not find {total} for {job}")
    print(f"{job}: {total}\n  ours {mine}\n  peer {theirs}  {theirs.cpu / mine.cpu:.1f} times ours")


@click.command(help=__doc__)
@click.option("--selby", type=BINARY, help="The binary of github.com/alex1770/wordle.")
@click.option("--nkoppel", type=BINARY, help="That of github.com/nkoppel/OptimalWordleSolver.")
@click.option("--long", is_flag=True, help="Also time the proofs that have no peer here.")
def main(selby: str | None, nkoppel: str | None, long: bool) -> None:
    data = Path(os.environ["WORDSIEVE_DATA"]).resolve()
    secrets = data / "wordle-answers.txt"
    guesses = data / "wordle-guesses.txt"
    with TemporaryDirectory() as folder:
        if selby:
            salet: list[object] = [selby, "-a", guesses, "-h", secrets, "-w", "salet"]
            compare("--game wordle --opener salet", salet, 9, folder)
            compare("--game wordle --opener salet --hard", [*salet, "-H"], 9, folder)
        if nkoppel:
            # It reads its lists from these two places.
            Path(folder, "words").mkdir()
            for name in "guess_words_2.txt", "solution_words_2.txt":
                shutil.copy(secrets, Path(folder, "words", name))
            compare("--game golf", [nkoppel], 1, folder)
    if not long:
        return
    for job in LONG_JOBS:
        result = ours(f"--game {job}")
        tree = json.loads(result.output)
        print(
            f"--game {job}: {tree['opener']} {tree['total']} {tree['histogram']}\n  ours {result}"
        )


if __name__ == "__main__":
    main()
