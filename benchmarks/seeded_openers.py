"""Proofs for seeded openers of `nyt`, held to Alex Selby's tables and timed beside his solver.

CPU time, one thread, whole processes. SELBY is a clone of github.com/alex1770/wordle with its
program built. Needs WORDSIEVE_DATA.
"""

import json
import random
from pathlib import Path

import click

from timing import BASELINE_OPTION, release, run

# What his tables give as the total of an opener that cannot always win.
NO_TREE = 1_000_000_000


def table(selby: Path, mode: str) -> dict[str, int | None]:
    lines = (selby / f"results_{mode}_nyt20230701").read_text().splitlines()
    totals = {word: int(total) for word, _, total in map(str.split, lines)}
    return {word: total if total < NO_TREE else None for word, total in sorted(totals.items())}


def prove(command: Path, opener: str, total: int | None, *flags: str) -> float:
    """The CPU seconds of a proof, which must find `total`."""
    job = "solve", "--game", "nyt", "--exact", "--opener", opener, "--threads", 1, "--json"
    proof = run(command, *job, *flags)
    if json.loads(proof.output).get("total") != total:
        raise SystemExit(f"{opener} should total {total}")
    return proof.cpu


@click.command(help=__doc__)
@click.argument("selby", type=click.Path(exists=True, file_okay=False, path_type=Path))
@BASELINE_OPTION
@click.option("--sample", default=30, show_default=True, help="Openers of each kind.")
def main(selby: Path, baseline: str, sample: int) -> None:
    ours = release(None)
    hard = table(selby, "hard")
    normal = table(selby, "easy")
    chance = random.Random(0)
    losing = chance.sample([word for word in hard if not hard[word]], sample)
    winning = chance.sample([word for word in hard if hard[word]], sample)
    for opener in "roneo", "dolor", "aerie", *losing:
        mine = prove(ours, opener, None, "--hard")
        his = run("./wordle", "-H", "-w", opener, cwd=str(selby)).cpu
        print(f"{opener}, no tree: {mine:.2f} s, Selby {his:.2f} s: {his / mine:.1f}", flush=True)
    for opener in *winning, "eppie":
        mine, old = (
            prove(one, opener, hard[opener], "--hard") for one in (ours, release(baseline))
        )
        print(f"{opener}, hard: {mine:.2f} s, {baseline} {old:.2f} s: {old / mine:.1f}", flush=True)
    for opener in chance.sample(list(normal), sample):
        print(f"{opener}, normal: {prove(ours, opener, normal[opener]):.2f} s", flush=True)


if __name__ == "__main__":
    main()
