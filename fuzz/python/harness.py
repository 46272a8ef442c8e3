"""What the targets share: a folder for their files, a limit on time, and the start of a run."""

import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path

import atheris

# Counted in CPU time, so that a busy machine finds no fault that is not there.
MOST_SECONDS = 5
MOST_MEGABYTES = 1024

_folder = tempfile.TemporaryDirectory(prefix="wordsieve-fuzz-")
FOLDER = Path(_folder.name)


def run(
    target: Callable[[bytes], None],
    seeds: Iterable[bytes],
    mutate: Callable[[bytes, int, int], bytes],
) -> None:
    """Fuzzes `target`. The first argument is the folder of the corpus, which gets the `seeds`.

    If it is a file, just that input is run again.
    """

    def quickly(data: bytes) -> None:
        start = time.process_time()
        target(data)
        assert time.process_time() - start < MOST_SECONDS, "a small input took long"

    warnings.simplefilter("ignore")
    corpus = Path(sys.argv[1])
    if not corpus.is_file():
        corpus.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(seeds):
            (corpus / f"seed-{number}").write_bytes(seed)
    flags = [f"-rss_limit_mb={MOST_MEGABYTES}", "-print_final_stats=1"]
    atheris.Setup([*sys.argv, *flags], quickly, custom_mutator=mutate)
    atheris.Fuzz()
