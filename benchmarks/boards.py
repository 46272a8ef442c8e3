"""Quordle beside Doddle on the same secrets, and advice on eight boards. Needs WORDSIEVE_DATA."""

import json
import statistics

import click

import wordsieve as ws
from timing import WORDSIEVE, run
from wordsieve.playing.samples import draw

# Prints the CPU time and the lengths of the games. Its table and compiled code are not counted.
DODDLE = """
import json, sys, time, doddle
player, games = doddle.Doddle(solver_type="entropy", lazy_eval=False), json.loads(sys.argv[1])
player(games[0], "salet")
began = time.process_time()
lengths = [player(secrets, "salet").rows[-1].n for secrets in games]
print(json.dumps([time.process_time() - began, lengths]))
"""


@click.command(help=__doc__)
@click.option("--doddle", metavar="PYTHON", help="A Python that has Doddle 1.6.0 and numpy<2.")
@click.option("--games", default=50, show_default=True)
def main(doddle: str | None, games: int) -> None:
    ours = run(WORDSIEVE, "bench", "--game", "wordle", "--boards", 4, "--games", games, "--json")
    print(f"ours   {ours.cpu / games:.3f} s a game, mean {json.loads(ours.output)['mean']:.2f}")
    if doddle:
        secrets = json.dumps(list(draw(ws.Game.named("wordle", boards=4), games, 0)))
        cpu, lengths = json.loads(run(doddle, "-c", DODDLE, secrets).output)
        mean = statistics.fmean(lengths)
        print(
            f"Doddle {cpu / games:.3f} s a game, mean {mean:.2f}: {cpu / ours.cpu:.0f} times ours"
        )
    game = ws.Game.named("daily", boards=8)
    seconds = []
    for drawn in draw(game, 10, 0):
        turns = ws.play(game, drawn).moves().split()
        for played in range(len(turns)):
            seconds.append(
                run(WORDSIEVE, "assist", "--json", "--boards", 8, *turns[:played]).seconds
            )
    median = statistics.median(seconds)
    print(f"advice on eight boards: median {median:.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
