"""One Dask worker against two, each a process of one thread on loopback. Needs WORDSIEVE_DATA."""

import click
import dask
from distributed import LocalCluster

from timing import WORDSIEVE, Run, run

# The scheduler and the client share the workers' cores here, so Dask's idle polling would count
# against the second worker alone.
QUIET = {"distributed.worker.profile.enabled": False, "distributed.admin.tick.interval": "500ms"}


def rank(workers: int, job: str) -> Run:
    with LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        address = cluster.scheduler_address
        return run(WORDSIEVE, "openers", "--exact", "--json", *job.split(), "--cluster", address)


@click.command(help=__doc__)
@click.option("--job", default="--game wordle --top 12", show_default=True)
@click.option("--rounds", default=3, show_default=True, help="The fastest run of each counts.")
def main(job: str, rounds: int) -> None:
    dask.config.set(QUIET)
    ones, twos = zip(*((rank(1, job), rank(2, job)) for _ in range(rounds)), strict=True)
    one = min(ones)
    two = min(twos)
    if one.output != two.output:
        raise SystemExit("the rankings differ")
    ratio = one.seconds / two.seconds
    print(f"one worker {one.seconds:.1f} s, two {two.seconds:.1f} s: {ratio:.2f} times as fast")


if __name__ == "__main__":
    main()
