"""Put the site together in OUT, from the page and the compiled engine in ENGINE."""

import hashlib
import json
import shutil
from pathlib import Path

import click

from wordsieve.game import named
from wordsieve.reading import downloads, latest
from wordsieve.solving import census
from wordsieve.support.letters import FINAL_FORMS, Letters

ROOT = Path(__file__).parent.parent
WEB = ROOT / "web"
# The command line's pages, which share their look and their charts with the site.
PAGES = ROOT / "python/wordsieve/pages"
GAMES = "daily", "english5", "primel", "nerdle", *named.BY_BOARDS.values()
MOST_BOARDS = 8
# Latin, Greek and Cyrillic letters, which are those whose accents can be folded.
ACCENTED = [*range(0xC0, 0x530), *range(0x1E00, 0x2000)]
# These run apart from the page, so it does not load them ahead.
WORKERS = {"offline.js", "wordsieve.js", "engine/past.js", "engine/recipe.js", "engine/worker.js"}


def game(name: str) -> dict[str, object]:
    """What the page needs to build a named game."""
    recipe = named.GAMES[name]
    generated = recipe.secrets if recipe.secrets in named.GENERATED else None
    guesses = None if recipe.guesses == recipe.secrets else recipe.guesses
    return {
        "generated": generated,
        "lists": [None if generated else recipe.secrets, guesses, *recipe.answers],
        "limits": [recipe.limit(boards + 1) for boards in range(MOST_BOARDS)],
    }


def facts() -> dict[str, object]:
    accents = Letters(symbols=True, fold_accents=True).aliases(map(chr, ACCENTED))
    return {
        "games": {name: game(name) for name in GAMES},
        "downloads": downloads.DOWNLOADS,
        "past": {
            "address": latest.ADDRESS,
            "bytes": latest.MAX_BYTES,
            "leastShare": latest.LEAST_SHARE,
        },
        "aliases": [*FINAL_FORMS.items()],
        "accents": [pair for pair in accents.items() if pair[0].islower()],
    }


def ranks() -> list[tuple[float, int]]:
    """The mean guesses of some of the daily game's openers, each with how many it stands for."""
    table = json.loads(census.FILE.read_text())["daily normal"]
    counts = (count for _, count in census.places(table["openers"], table["density"]))
    costs = zip(table["costs"], counts, strict=True)
    return [(round(cost / table["weight"], 6), count) for cost, count in costs if cost]


def fonts_credit() -> bytes:
    lines = (ROOT / "rust/coach/data/shapes.txt").read_bytes().splitlines(keepends=True)
    credit = b"".join(line for line in lines if line.startswith(b"#"))
    return b"The shapes that a screenshot's letters are matched against:\n" + credit


def with_preloads(page: bytes, names: list[str]) -> bytes:
    """Or a browser would find the modules one level of imports at a time."""
    modules = (name for name in names if name.endswith(".js") and name not in WORKERS)
    links = "".join(f'<link rel="modulepreload" href="{name}">\n' for name in modules)
    return page.replace(b"</head>", links.encode() + b"</head>")


def page_files() -> dict[str, bytes]:
    """What is served as it is written, by its path in the site."""
    files = {}
    for path in WEB.rglob("*.*"):
        if path.suffix != ".ts" and path.parent != WEB / "check":
            files[path.relative_to(WEB).as_posix()] = path.read_bytes()
    return files


def borrowed_files(engine: Path) -> dict[str, bytes]:
    """What comes from other parts of the project, and goes at the top of the site."""
    paths = [
        *PAGES.glob("look.*"),
        *PAGES.glob("history.*"),
        PAGES / "text.js",
        engine / "wordsieve.js",
        engine / "wordsieve_bg.wasm",
        *named.PACKAGED.glob("english5-*"),
    ]
    return {path.name: path.read_bytes() for path in paths}


def service_worker(files: dict[str, bytes]) -> bytes:
    """`offline.js`, headed by the files that it keeps and by a version that changes with them."""
    contents = repr(sorted(files.items())).encode()
    version = hashlib.sha256(contents).hexdigest()[:16]
    kept = ["./", *sorted(files.keys() - {"offline.js"})]
    header = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(kept)};\n"
    return header.encode() + files["offline.js"]


def build(engine: Path, out: Path) -> None:
    files = page_files() | borrowed_files(engine)
    notices = ROOT / "LICENSE", named.PACKAGED / "SCOWL-NOTICE", ROOT / "CRATES-NOTICE"
    files["NOTICE.txt"] = b"\n".join([*(path.read_bytes() for path in notices), fonts_credit()])
    files["games.json"] = json.dumps(facts()).encode()
    files["ranks.json"] = json.dumps(ranks()).encode()
    files["index.html"] = with_preloads(files["index.html"], sorted(files))
    files["offline.js"] = service_worker(files)

    if (out / "games.json").exists():  # An earlier build.
        shutil.rmtree(out)
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


@click.command(help=__doc__)
@click.argument("engine", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
def main(engine: Path, out: Path) -> None:
    build(engine, out)
    print(f"The site is in {out}/. Any file host with https can serve it.")


if __name__ == "__main__":
    main()
