"""Write CRATES-NOTICE: the licences of the crates compiled into the wheel and the site."""

import json
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
NOTICE = ROOT / "CRATES-NOTICE"
HEADING = """\
The wheel and the site of wordsieve contain code from the Rust crates below. Where a crate offers
a choice that includes the MIT licence, it is used under that one. So is Rust's standard library,
copyright The Rust Project Contributors. `make notices` writes this file.
"""
RULE = "-" * 79


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def crates() -> list[dict[str, Any]]:
    """Those of others that are linked in on any platform, leaving out tools of the build."""
    edges = "--edges=normal,no-proc-macro"
    tree = cargo("tree", "--workspace", edges, "--target=all", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [
        one for one in packages if one["source"] and (one["name"], f"v{one['version']}") in linked
    ]


def licences(crate: dict[str, Any]) -> list[Path]:
    """The files of a crate that a copy of it must carry."""
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    offered = [file for file in files if file.name.upper().startswith(("LICEN", "COPYING"))]
    credits = [file for file in files if file.name.upper().startswith(("NOTICE", "COPYRIGHT"))]
    mit = [file for file in offered if "MIT" in file.name.upper()]
    if not offered:
        raise SystemExit(f"{crate['name']} comes with no licence file; ask its authors for one")
    must_meet_several = " AND " in crate["license"]
    return credits + (mit if mit and not must_meet_several else offered)


def notice() -> str:
    """Each text once, under the crates that carry it."""
    carriers = defaultdict(list)
    for crate in crates():
        for file in licences(crate):
            text = file.read_text(encoding="utf-8").strip("\n")
            carriers[text].append(f"{crate['name']} {crate['version']} ({crate['license']})")
    sections = ("\n".join([RULE, *names, RULE, "", text, ""]) for text, names in carriers.items())
    return "\n".join([HEADING, *sections])


if __name__ == "__main__":
    NOTICE.write_text(notice(), encoding="utf-8")
