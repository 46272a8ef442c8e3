"""What a program can lean on, read off whichever wordsieve is installed.

Commands are only ever typed: what click says of itself is not always what it accepts.
"""

import inspect
import json
import re
import subprocess
import sys
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import wordsieve as ws

SECRETS = ["bill", "fill", "hill", "hope", "mill", "pill"]
RULES = {"guesses": ["chef", "hump"], "hard": False, "max_guesses": 5}
OWN = "--words secrets.txt --guesses guesses.txt"
BOT = "import sys; input(); input(); input(); print('BILL', flush=True); sys.exit(1)"
WEIGHTS = {"bill": 9, "fill": 1, "hill": 4, "hope": 2, "mill": 0.5, "pill": 1}
FILES = {
    "secrets.txt": "\n".join(SECRETS),
    "guesses.txt": "\n".join(RULES["guesses"]),
    "weights.csv": "\n".join(f"{word},{weight}" for word, weight in WEIGHTS.items()),
    "past.txt": "pill",
    "sums.txt": "1+2=3\n2+1=3\n4-1=3",
    "accents.txt": "año\nano\naún",
    "bot.py": BOT,
    "games.txt": "2026-05-01 chef hill\nbill fill *\nbill chef (hope)\nno game",
}

# They are run in turn, in a folder that holds those files.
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
    "--version",
    "-h",
    f"bench {OWN} --json --boards 2 --games 5 --seed 1",
    f"bench {OWN} --json --boards 2 --hard",
    f"bench {OWN} --json --weights weights.csv --exclude past.txt --strategy minimax",
    f"bench {OWN} --json --strict --opener hump --threads 1 --length 4 --encoding utf-8",
    "bench --words sums.txt --symbols --guesses any --feedback positional --json",
    "bench --words accents.txt --fold-accents --keep-letters ñ --json",
    f"play {OWN} --json --boards 2 hope bill",
    f"play {OWN} --json --boards 2 --max-guesses 2 --opener chef hope bill",
    f"solve {OWN} --json --exact --effort high --memory 64 --results proof.jsonl",
    f"solve {OWN} --json --weights weights.csv --opener chef,hump --cheat-sheet",
    f"solve {OWN} --json --exact --hard --output rest.txt bill=bggg",
    f"verify {OWN} --json --hard rest.txt bill=bggg",
    f"verify {OWN} --json --weights weights.csv tree.txt",
    f"openers {OWN} --json --weights weights.csv --top 2 --effort low",
    f"openers {OWN} --json --exact --effort high",
    f"assist {OWN} --json --familiar",
    "assist --game english5 --json --try sloth --familiar --top 2 crane=bybbg",
    f"assist {OWN} --json --weights weights.csv --max-guesses 2 bill=bggg",
    f"assist {OWN} --json --boards 2 --try hump chef=bbbb/byyb",
    f"assist {OWN} --json bill=gggg",
    f"assist {OWN}",
    f"review {OWN} --json --secret hope bill chef",
    f"referee {OWN} --json --time-scale 50 --secret bill -- {{python}} bot.py",
    f"solve {OWN} --json --exact --output tree.txt --certificate proof.txt.gz",
    f"verify {OWN} --json tree.txt --certificate proof.txt.gz",
    f"verify {OWN} --json --hard --max-guesses 2 --certificate proof.txt.gz bill=bggg",
    f"openers {OWN} --json --exact --opener bill hope",
    f"openers {OWN} --json --exact --fixed 2 --top 1",
    f"bench {OWN} --json --each --given-away --forfeit",
    f"bench {OWN} --json --strategy minimax --strategy entropy --opener hump --opener chef",
    f"review {OWN} --json --games games.txt -o games.html",
    f"review {OWN} --csv --games games.txt",
    f"review {OWN} --csv bill chef hill",
    f"assist {OWN} --csv --exact bill=bggg",
    f"solve {OWN} --csv --exact",
    f"openers {OWN} --csv --exact",
    f"bench {OWN} --csv --each",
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
    weighted = game.replace(weights=WEIGHTS, answers=["bill", "hill", "hope"], name="daily-like")
    boards = game.replace(boards=2)
    both = boards.start().after("chef", "bbbb/byyb")
    weighted_advice = ws.advise(weighted.start(), tried=["chef"])
    weighted_review = ws.review(weighted, ["hope", "bill", "hill"])
    risky = game.replace(max_guesses=2, guesses=()).start()
    with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        proof, games = Path(folder, "proof.txt"), Path(folder, "games.txt")
        certified = ws.verify(
            game, ws.solve(game, exact=True, certificate=proof), certificate=proof
        )
        games.write_text(FILES["games.txt"])
        history = ws.review(game, games=games)
        rated = ws.openers(game, opener=["bill", "hope"], exact=True)
    return {
        "verdict with a certificate": certified,
        "history": history,
        "run of games": history.all,
        "habit": history.habits[0],
        "rated openers": rated,
        "ranking of pairs": ws.openers(game, fixed=2, top=2, exact=True),
        "report of guesses given away": ws.bench(game, given_away=True),
        "game with weights and answers": weighted,
        "game on boards": boards,
        "game of symbols": ws.Game(["1+2", "2+1"], symbols=True, strict=True),
        "game of folded letters": ws.Game(["año", "aún"], fold_accents=True, keep_letters="ñ"),
        "game with exclusions": ws.Game(
            SECRETS, exclude=["pill"], guesses="any", feedback="positional"
        ),
        "position with weights": weighted.start().after("bill", "bggg"),
        "position on boards": both,
        "played on boards": ws.play(boards, ["hope", "bill"]),
        "report on boards": ws.bench(boards, games=5),
        "tree from a position": ws.solve(weighted.start().after("bill", "bggg"), opener="chef"),
        "ranking": ws.openers(weighted, top=2, exact=True),
        "empty ranking": ws.openers(game.replace(max_guesses=1), exact=True),
        "advice with weights": weighted_advice,
        "advice on boards": ws.advise(both),
        "advice at risk": ws.advise(risky),
        "review with answers": weighted_review,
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


def type_in(line, folder=None):
    arguments = [part.format(python=sys.executable) for part in line.split()]
    command = [sys.executable, "-m", "wordsieve", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, input="", encoding="utf-8")


def flags():
    """For each command, what each flag in its help takes."""
    listing = type_in("--help").stdout.partition("Commands:")[2]
    found = {}
    for command in re.findall(r"(?m)^  (\w+)", listing):
        options = type_in(f"{command} --help").stdout.partition("Options:")[2]
        found[command] = {}
        for names, value in re.findall(r"(?m)^  ((?:-\w, )?--[\w-]+) ?(\S*)", options):
            choices = value[1:-1].split("|") if value.startswith("[") else []
            takes = ["VALUE", *choices] if value else []
            found[command] |= dict.fromkeys(names.split(", "), takes)
    return found


def keys(value, path=""):
    """The path to every key of some JSON, but for keys that are words or colours."""
    if path.endswith(("likely.", "cheat_sheet.")):
        return set()
    if isinstance(value, dict):
        return {
            found for key in value for found in {f"{path}{key}"} | keys(value[key], f"{path}{key}.")
        }
    return set().union(*(keys(item, path) for item in value)) if isinstance(value, list) else set()


def printed_keys(line, output):
    """The keys of the JSON that a command line printed, or the titles of its CSV."""
    if "--csv" in line:
        return output.partition("\n")[0].split(",")
    if "--json" in line:
        return keys([json.loads(one) for one in output.splitlines()])
    return []


def runs(lines):
    """The exit status and the keys of each command line."""
    found = {}
    with TemporaryDirectory() as folder:
        for name, text in FILES.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        for line in lines:
            run = type_in(line, folder)
            found[line] = {"status": run.returncode, "keys": sorted(printed_keys(line, run.stdout))}
    return found
