"""What a program can lean on, read off whichever wordsieve is installed.

To freeze a release, install it and run `python tests/released/surface.py tests/released/COMMIT`.
"""

import inspect
import json
import pickle
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import wordsieve as ws
from wordsieve.cli import commands

SECRETS = ["bill", "fill", "hill", "hope", "mill", "pill"]
RULES = {"guesses": ["chef", "hump"], "hard": False, "max_guesses": 5}
OWN = "--words secrets.txt --guesses guesses.txt"
BOT = "import sys; input(); input(); input(); print('BILL', flush=True); sys.exit(1)"

# Each is run in a folder that holds those two lists.
RUNS = [
    f"bench {OWN} --json",
    f"bench {OWN} --json --max-guesses 1",
    f"play {OWN} --json hope",
    f"play {OWN} --json --max-guesses 1 --opener chef hope",
    f"solve {OWN} --json --exact -o tree.txt",
    f"solve {OWN} --json --exact --max-guesses 1",
    f"verify {OWN} --json tree.txt",
    f"verify {OWN} --json secrets.txt",
    f"openers {OWN} --json --exact --objective worst",
    f"openers {OWN} --json --max-guesses 1",
    f"assist {OWN} --json bill=bggg",
    f"assist {OWN} --json bill=bggy",
    f"review {OWN} --json bill chef hill",
    f"referee {OWN} --json --time-scale 50 -- {{python}} bot.py",
    "explore tree.txt -o page.html",
    "export --no-book -o submission.py",
    "bot",
    "bench --game unheard-of",
    "solve --unheard-of",
]


def signature(function):
    """Each parameter's name, kind and default, in order."""
    parameters = inspect.signature(function).parameters.values()
    return [
        [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)] for p in parameters
    ]


def results():
    """One of each thing that the library hands back."""
    game = ws.Game(SECRETS, **RULES)
    tree, start = ws.solve(game, exact=True), game.start()
    advice, review = ws.advise(start.after("bill", "bggy")), ws.review(game, ["bill", "hope"])
    card = ws.referee(game, [sys.executable, "-c", BOT], time_scale=50)
    verdict = ws.verify(ws.Game([*SECRETS, "till"], **RULES), tree)
    return {
        "game": game,
        "position": start,
        "ranked": start.rank()[0],
        "tree": tree,
        "report": ws.bench(game),
        "played": ws.play(game, "hope"),
        "verdict": verdict,
        "problem": verdict.problems[0],
        "opener": ws.openers(game, exact=True)[0],
        "advice": advice,
        "correction": advice.corrections[0],
        "suggestion": ws.advise(start).suggestions[0],
        "review": review,
        "turn": review.turns[0],
        "scorecard": card,
        "loss": card.lost[0],
        "no tree": ws.NoTreeError("none"),
        "interrupted": ws.Interrupted(),
    }


def library():
    found = {"signatures": {}, "attributes": {}, "fields": {}, "bases": {}}
    for name in ws.__all__:
        thing = getattr(ws, name)
        if inspect.isclass(thing):
            found["bases"][name] = [c.__name__ for c in thing.__mro__ if c.__module__ == "builtins"]
        if name != "WordsieveError":
            found["signatures"][name] = signature(thing)
    for name, result in results().items():
        found["attributes"][name] = [one for one in dir(result) if not one.startswith("_")]
        for one in found["attributes"][name]:
            if inspect.ismethod(method := getattr(result, one)):
                found["signatures"][f"{name}.{one}"] = signature(method)
        if isinstance(result, tuple):  # Programs unpack these, so their fields can never change.
            found["fields"][name] = list(result._fields)
    return found


def flags():
    """For each command, what each of its flags takes."""
    found = {}
    for name in commands.list_commands(None):
        options = [
            p for p in commands.get_command(None, name).params if isinstance(p, click.Option)
        ]
        found[name] = {
            flag: [] if p.is_flag else ["VALUE", *getattr(p.type, "choices", ())]
            for p in options
            for flag in p.opts
        }
    return found


def keys(value, path=""):
    """The path to every key of some JSON."""
    if isinstance(value, dict):
        return {
            found for key in value for found in {f"{path}{key}"} | keys(value[key], f"{path}{key}.")
        }
    return set().union(*(keys(item, path) for item in value)) if isinstance(value, list) else set()


def runs():
    found = {}
    with TemporaryDirectory() as folder:
        Path(folder, "secrets.txt").write_text("\n".join(SECRETS))
        Path(folder, "guesses.txt").write_text("\n".join(RULES["guesses"]))
        Path(folder, "bot.py").write_text(BOT)
        for line in RUNS:
            arguments = [part.format(python=sys.executable) for part in line.split()]
            command = [sys.executable, "-m", "wordsieve", *arguments]
            run = subprocess.run(command, cwd=folder, capture_output=True, input=b"")
            printed = json.loads(run.stdout) if "--json" in line else {}
            found[line] = {"status": run.returncode, "keys": sorted(keys(printed))}
    return found


def freeze(folder):
    surface = library() | {"flags": flags(), "runs": runs()}
    entries = (
        f' "{kind}": {{\n'
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in found.items())
        + "\n }"
        for kind, found in surface.items()
    )
    (folder / "surface.json").write_text("{\n" + ",\n".join(entries) + "\n}\n")
    made = results()
    made["tree"].save(folder / "tree.txt")
    for objective in "total", "worst":
        path = folder / f"{objective}.jsonl"
        ws.openers(made["game"], top=2, exact=True, objective=objective, results=path)
    for name in "game", "tree":
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(made[name]))
    others = "ranked", "report", "verdict", "opener", "suggestion", "correction", "review"
    stored = {name: made[name] for name in [*others, "scorecard", "no tree", "interrupted"]}
    (folder / "results.pickle").write_bytes(pickle.dumps(stored))


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
