"""Rebuild the packaged word lists from Debian's `scowl` package (2020.12.07)."""

import gzip
import re
import textwrap
from itertools import pairwise
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
# The release's own. Debian's `copyright` file quotes an older one.
README = Path("/usr/share/doc/scowl/README.gz")
ROOT = Path(__file__).parent.parent
DATA = ROOT / "python" / "wordsieve" / "data"

# File name: (letters in a word, largest SCOWL size).
LISTS = {"english6.txt": (6, 70), "english5-secrets.txt": (5, 35), "english5-guesses.txt": (5, 80)}


def words(length: int, largest: int) -> list[str]:
    """The lower-case English and American words of that length, up to that size, in order."""
    files = [*SCOWL.glob("english-words.*"), *SCOWL.glob("american-words.*")]
    text = b"\n".join(file.read_bytes() for file in files if int(file.suffix[1:]) <= largest)
    return sorted({word.decode() for word in re.findall(rb"(?m)^[a-z]{%d}$" % length, text)})


def notice(readme: Path) -> bytes:
    """The title of SCOWL's README, and its section on copyright."""
    text = gzip.decompress(readme.read_bytes())
    title = text[: text.index(b"\n\n")]
    section = text[text.index(b"COPYRIGHT, SOURCES, and CREDITS:") : text.index(b"FUTURE PLANS:")]
    return title + b"\n\n" + section.rstrip() + b"\n"


if __name__ == "__main__":
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing; install Debian's scowl package")
    (DATA / "SCOWL-NOTICE").write_bytes(notice(README))
    for name, (length, largest) in LISTS.items():
        found = words(length, largest)
        (DATA / name).write_text("".join(f"{word}\n" for word in found))
        print(f"{name}: {len(found):,} words")
    lines = []
    for length in 5, 6:
        for before, size in pairwise([0, 10, 20, 35, 40, 50, 55, 60, 70]):
            new = " ".join(sorted(set(words(length, size)) - set(words(length, before))))
            lines += [f"{size} {line}\n" for line in textwrap.wrap(new, 96)]
    (ROOT / "rust" / "coach" / "data" / "english-sizes.txt").write_text("".join(lines))
