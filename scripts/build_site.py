"""Put the site together in OUT, from the page and the compiled engine in ENGINE."""

import hashlib
import json
import shutil
from pathlib import Path

import click

from wordsieve.letters import FINAL_FORMS
from wordsieve.lists import downloads, named

ROOT = Path(__file__).parent.parent
GAMES = "daily", "english5", "primel", "nerdle"
MOST_BOARDS = 8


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


def build(engine: Path, out: Path) -> None:
    sources = [
        *ROOT.glob("web/*.*"),
        *ROOT.glob("python/wordsieve/explorer/look.*"),
        *engine.glob("engine*"),
        *named.PACKAGED.glob("english5-*"),
    ]
    files = {source.name: source.read_bytes() for source in sources if source.suffix != ".ts"}
    notices = ROOT / "LICENSE", named.PACKAGED / "SCOWL-NOTICE", ROOT / "CRATES-NOTICE"
    files["NOTICE.txt"] = b"\n".join(path.read_bytes() for path in notices)
    games = {name: game(name) for name in GAMES}
    facts = {"games": games, "downloads": downloads.DOWNLOADS, "aliases": [*FINAL_FORMS.items()]}
    files["games.json"] = json.dumps(facts).encode()

    version = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:16]
    kept = ["./", *sorted(files.keys() - {"offline.js"})]
    header = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(kept)};\n"
    files["offline.js"] = header.encode() + files["offline.js"]
    if (out / "games.json").exists():  # An earlier build.
        shutil.rmtree(out)
    out.mkdir(exist_ok=True)
    for name, content in files.items():
        (out / name).write_bytes(content)


@click.command(help=__doc__)
@click.argument("engine", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
def main(engine: Path, out: Path) -> None:
    build(engine, out)
    print(f"The site is in {out}/. Any file host with https can serve it.")


if __name__ == "__main__":
    main()
