"""Writing and checking certificates, beside the proof alone. Needs WORDSIEVE_DATA.

Name the jobs to run; by default, just the first.
"""

import gzip
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from timing import ROOT, WORDSIEVE, release, run

# The game, and what `solve` is asked.
JOBS = {
    "wordle": ("--game wordle", ""),
    "hard": ("--game wordle --hard", ""),
    "four": ("--game wordle --max-guesses 4", ""),
    "golf": ("--game golf", "--objective worst"),
    "calies": ("--game codingame", "--opener calies"),
}
LEAN_FLAGS = {
    "wordle": "--max-guesses 6",
    "hard": "--max-guesses 6 --hard",
    "four": "--max-guesses 4",
}


def time_lean(job: str, packed: Path) -> None:
    data = Path(os.environ["WORDSIEVE_DATA"])
    plain = packed.with_suffix("")
    plain.write_bytes(gzip.decompress(packed.read_bytes()))
    lists = data / "wordle-answers.txt", data / "wordle-guesses.txt"
    checking = run(ROOT / "lean/.lake/build/bin/check", *lists, plain, *LEAN_FLAGS[job].split())
    print(f"  in Lean  {checking}  {checking.output.splitlines()[-1]}")


def time_job(job: str, folder: Path, lean: bool, baseline: str | None) -> None:
    game, question = (text.split() for text in JOBS[job])
    certificate = folder / "proof.txt.gz"
    solve = WORDSIEVE, "solve", "--exact", "--threads", 1, "--json", *game, *question
    print(f"{job}\n  proving  {run(*solve)}", flush=True)
    writing = run(*solve, "--certificate", certificate)
    lines = gzip.decompress(certificate.read_bytes()).count(b"\n")
    print(f"  writing  {writing}  {lines:,} lines, {certificate.stat().st_size / 2**20:.1f} MB")
    verify = "verify", "--json", "--threads", 1, *game, "--certificate", certificate
    checking = run(WORDSIEVE, *verify)
    verdict = json.loads(checking.output)
    print(f"  checking {checking}  {verdict['refusal'] or verdict['lower_bound'] or 'no tree'}")
    if baseline:
        old = run(release(baseline), *verify)
        print(f"  {baseline}  {old}  we are {old.cpu / checking.cpu:.1f} times as fast")
    if lean and job in LEAN_FLAGS:
        time_lean(job, certificate)


@click.command(help=__doc__)
@click.option("--lean", is_flag=True, help="Also time the checker that `make lean-check` builds.")
@click.option("--baseline", help="Also time the checker of this commit.")
@click.argument("jobs", nargs=-1, type=click.Choice(list(JOBS)))
def main(jobs: tuple[str, ...], lean: bool, baseline: str | None) -> None:
    for job in jobs or ["wordle"]:
        with TemporaryDirectory() as folder:
            time_job(job, Path(folder), lean, baseline)


if __name__ == "__main__":
    main()
