"""This tree against an earlier release: CPU time, one thread, AVX2. Needs WORDSIEVE_DATA."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from commands import invented_words
from timing import BASELINE_OPTION, in_turn, release, run

# Prints the nanoseconds for each pair of a guess and a secret in scoring a game's openers.
SCORING = """
import sys, time, wordsieve as ws
start = ws.Game(open(sys.argv[1]).read().split()[:10_000], threads=1).start()
def once():
    began = time.process_time()
    start.rank()
    return time.process_time() - began
print(min(once() for _ in range(7)) * 10)
"""


def jobs(folder: Path) -> list[str]:
    found = ["solve --game nyt --hard --opener tarse --exact", "solve --game nerdle"]
    for length in 5, 8:
        words = invented_words(30_000, length)
        (path := folder / f"{length}-letters").write_text("\n".join(words))
        found += [f"assist --words {path}", f"review --words {path} {' '.join(words[:3])}"]
    proofs = [
        "wordle",
        "wordle --opener fuzzy",
        "wordle --opener mamma",
        "nyt --opener queue",
        "golf --objective worst",
        "nyt",
    ]
    return found + [f"solve --exact --game {game}" for game in proofs]


def time_threads(command: Path) -> None:
    job = "solve", "--exact", "--game", "wordle", "--json", "--threads"
    one, two = in_turn(1, [command, *job, 1], [command, *job, 2])
    print(f"two threads prove wordle {one.seconds / two.seconds:.2f} times as fast as one")


@click.command(help=__doc__)
@BASELINE_OPTION
@click.option("--only", default="", help="Run just the jobs that contain this text.")
def main(baseline: str, only: str) -> None:
    ours = release(None)
    theirs = release(baseline)
    with TemporaryDirectory() as name:
        for command in ours, theirs:
            costs = []
            for length in 5, 6:
                (path := Path(name, "words")).write_text("\n".join(invented_words(10_000, length)))
                costs.append(float(run(command.with_name("python"), "-c", SCORING, path).output))
            five, six = costs
            print(f"{command.parts[-3]}: {five:.2f} ns a pair, {six:.2f} for six: {six / five:.2f}")
        for job in (job for job in jobs(Path(name)) if only in job):
            arguments = *job.split(), "--threads", 1, "--json"
            new, old = in_turn(1, [ours, *arguments], [theirs, *arguments])
            totals = [json.loads(one.output).get("total") for one in (new, old)]
            if "--exact" in job and totals[0] != totals[1]:
                raise SystemExit(f"the totals differ: {totals}")
            ratio = f"{old.cpu / new.cpu:.1f} times as fast"
            print(
                f"{job.replace(name, '')}\n  baseline {old}\n  ours     {new}  {ratio}", flush=True
            )
    if not only:
        time_threads(ours)


if __name__ == "__main__":
    main()
