"""Work out the stored costs that `openers --opener` takes its ranks from. Needs the real lists.

Give LABELS, such as "nyt hard", to renew only those. The work is recorded under target/, so it can
be stopped. With --extend, the stored costs are kept, and only those of a greater density are added.
"""

import json
from pathlib import Path
from typing import Any

import click

import wordsieve as ws
from wordsieve.solving import census, chosen
from wordsieve.solving.runner import runner
from wordsieve.solving.search import MEMORY_MB, USUAL_EFFORT, Price, Search
from wordsieve.solving.standings import Standings
from wordsieve.support.files import write_text

WORK = Path(__file__).parent.parent / "target" / "ranks"
LABELS = [f"{name} {mode}" for mode in ("normal", "hard") for name in ("nyt", "wordle", "daily")]
# In hard mode the sample is too thin to hold all of the best openers, so we look for them apart:
# so many leaders, among so many of the most promising and those that advice suggests.
LEADERS = 8
CONTENDERS = 100


def search_of(label: str, threads: int | None = None) -> Search:
    name, mode = label.split()
    game = ws.Game.named(name, hard=mode == "hard", threads=threads)
    game = game.likely() if game.answers else game
    return chosen.for_rating(Search(game.start(), "total", USUAL_EFFORT, 3 * MEMORY_MB))


def tables() -> dict[str, dict[str, Any]]:
    return dict(json.loads(census.FILE.read_text()))


def leaders(label: str, search: Search, everyone: list[str], results: Path) -> dict[str, Price]:
    advice = ws.advise(ws.Game.named(label.split()[0], hard=True).start())
    advised = [suggestion.word for suggestion in advice.suggestions]
    standings = Standings(LEADERS, list(dict.fromkeys(advised + everyone[:CONTENDERS])))
    with runner(search, results, None, None) as run:
        run.settle([standings])
    return dict(standings.best())


@click.command(help=__doc__)
@click.option("--density", type=int, help="[default: that of each stored table]")
@click.option("--extend", is_flag=True, help="Keep the costs that are stored.")
@click.option("--threads", type=int)
@click.argument("labels", nargs=-1, type=click.Choice(LABELS), metavar="[LABELS]...")
def main(labels: tuple[str, ...], density: int | None, extend: bool, threads: int | None) -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    for label in labels or LABELS:
        search = search_of(label, threads)
        everyone = census.population(search)
        chosen = density or tables()[label]["density"]
        taken = list(census.sample(everyone, chosen))
        results = WORK / label.replace(" ", "-")
        stored = census.stored(search, everyone) if extend else None
        known = {entry.word: entry.cost for entry in stored.entries} if stored else {}
        missing = [(word, count) for word, count in taken if word not in known]
        found, _ = census.take(search, missing, None, results, None, None)
        known |= {entry.word: entry.cost for entry in found.entries}
        costs = [known[word] for word, _ in taken]
        table = {
            "fingerprint": search.game.fingerprint,
            "openers": len(everyone),
            "weight": sum(search.game.units) or len(search.game.secrets),
            "density": chosen,
            "costs": costs,
        }
        if search.game.hard:
            table["leaders"] = (
                stored.leaders if stored else leaders(label, search, everyone, results)
            )
        every = tables() | {label: table}
        lines = (f"{json.dumps(one)}: {json.dumps(every[one])}" for one in LABELS if one in every)
        write_text(census.FILE, "{\n" + ",\n".join(lines) + "\n}\n")
        print(f"{label}: {len(taken):,} openers", flush=True)


if __name__ == "__main__":
    main()
