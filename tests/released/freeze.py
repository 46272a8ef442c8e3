"""Freezes the installed release, and its built site. In `tests/`, with WORDSIEVE_DATA set:

PYTHONPATH=../benchmarks python -m released.freeze released/COMMIT ../site
"""

import json
import pickle
import sys
from contextlib import suppress
from pathlib import Path

import wordsieve as ws
from released import links, stored, surface


def write_json(path, sections):
    """Writes an entry a line, which keeps the file short and its differences readable."""
    blocks = []
    for title, entries in sections.items():
        lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        blocks.append(f' "{title}": {{\n' + ",\n".join(lines) + "\n }")
    path.write_text("{\n" + ",\n".join(blocks) + "\n}\n")


def certify(path):
    """Writes the certificate of that name, and gives the verdict on it."""
    root, options = stored.PROOFS[path.name]
    with suppress(ws.NoTreeError):
        ws.solve(root, exact=True, certificate=path, **options)
    return ws.verify(root, certificate=path).to_json()


def freeze(folder, site):
    folder.mkdir()
    commands = {"flags": surface.flags(), "runs": surface.runs(surface.RUNS)}
    write_json(folder / "surface.json", surface.library() | commands)

    for name, search in stored.SEARCHES.items():
        search(results=folder / f"{name}.jsonl")
    long_file = folder / f"{stored.CUT_SHORT}.jsonl"
    long_file.write_text("".join(long_file.read_text().splitlines(True)[: stored.LINES_KEPT]))

    made = surface.results()
    made["tree"].save(folder / "tree.txt")
    for name in "game", "tree":
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(made[name]))
    (folder / "results.pickle").write_bytes(pickle.dumps(made))
    opened = pickle.loads((folder / "results.pickle").read_bytes())
    values = {name: stored.attributes(result) for name, result in opened.items()}
    write_json(folder / "values.json", {"values": values})

    (folder / "certificates").mkdir()
    verdicts = {name: certify(folder / "certificates" / name) for name in stored.PROOFS}
    write_json(folder / "certificates.json", {"verdicts": verdicts})

    (folder / "games.txt").write_text(stored.GAMES, encoding="utf-8")
    write_json(folder / "games.json", {"games": stored.games_in(folder / "games.txt")})

    write_json(folder / "site.json", links.record(site))


if __name__ == "__main__":
    freeze(Path(sys.argv[1]), Path(sys.argv[2]))
