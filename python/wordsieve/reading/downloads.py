"""The lists that are fetched on first use, and checked."""

import hashlib
import os
from pathlib import Path

from wordsieve.support.errors import WordsieveError, option
from wordsieve.support.files import read_bytes
from wordsieve.support.text import printable

TIMEOUT_SECONDS = 20
RETRIES = 2

_GITHUB = "https://raw.githubusercontent.com"
_SELBY = f"{_GITHUB}/alex1770/wordle/8fd3f1bdf884ff6757c24ad1227dc561fab7787d"

# These lists belong to others and may not be redistributed. File name: (address, SHA-256).
DOWNLOADS = {
    "codingame.txt": (
        f"{_GITHUB}/tanvir362/english-words/fc650152cb238540e75ab8c846ac6bc6f7fcdd7d/6letters.txt",
        "5da1670e070593aad479691ee493ac2e5080bb9bb94141793ea5cc61231968a3",
    ),
    "wordle-answers.txt": (
        f"{_SELBY}/wordlist_orig_hidden",
        "f40e47975cf360ff9febe7d49c8e285054d8fa3fb9644cea575922060951d6ee",
    ),
    "wordle-guesses.txt": (
        f"{_SELBY}/wordlist_orig_all",
        "fb66d9b47e0dad70e7c6c886cf76a6f453af3aa75003dcfa129c8326938e7c66",
    ),
    "nyt-answers.txt": (
        f"{_SELBY}/wordlist_nyt20230701_hidden",
        "3e443482b78dee0f6f8de4f74dbb67537db781524279b1d40ca3353c592b03ce",
    ),
    "nyt-guesses.txt": (
        f"{_SELBY}/wordlist_nyt20220830_all",
        "ba86911aea83d038d53c0999fe6cbe310c8f59d2b79626c73bd0cd0773adc320",
    ),
}


def obtain(name: str) -> bytes:
    """A checked copy: from `WORDSIEVE_DATA`, else from the cache, else downloaded."""
    address, digest = DOWNLOADS[name]
    folder = os.environ.get("WORDSIEVE_DATA")
    if folder and (path := Path(folder, name)).exists():
        data = read_bytes(path)
        if hashlib.sha256(data).hexdigest() != digest:
            fix = f"replace it with {address}, or play it as a list of your own"
            raise WordsieveError(f"{path} is not the expected list (its SHA-256 differs); {fix}")
        return data

    import platformdirs  # Imports on the way to a download wait until they are needed.

    path = platformdirs.user_cache_path("wordsieve") / name
    if path.is_file() and hashlib.sha256(data := read_bytes(path)).hexdigest() == digest:
        return data
    _download(path, folder)
    return read_bytes(path)


def _download(path: Path, folder: str | None) -> None:
    import pooch

    address, digest = DOWNLOADS[path.name]
    pooch.get_logger().setLevel("ERROR")
    downloader = pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS)
    store = pooch.Pooch(
        path.parent, "", {path.name: f"sha256:{digest}"}, {path.name: address}, RETRIES
    )
    try:
        store.fetch(path.name, downloader=downloader)
    except (OSError, ValueError) as error:
        place = f"{folder} (WORDSIEVE_DATA)" if folder else "a folder named by WORDSIEVE_DATA"
        offline = "english6" if path.name == "codingame.txt" else "english5"
        raise WordsieveError(
            f"cannot download {address}: {_cause(error, path.parent)}.\n"
            f"Try again, or save it as {path.name} in {place}, "
            f"or play the packaged list with {option('name', offline)}."
        ) from None


def _cause(error: Exception, cache: Path) -> str:
    if not isinstance(error, OSError):
        return "what arrived is corrupt (its SHA-256 differs) and was not kept"
    if (response := getattr(error, "response", None)) is not None:
        return f"the server answered {response.status_code}"
    if hasattr(error, "request"):
        root: BaseException = error
        while cause := root.__cause__ or root.__context__:
            root = cause
        return f"the connection failed ({printable(str(root))})"
    if error.errno is None:  # As when REQUESTS_CA_BUNDLE names no file.
        return printable(str(error))
    return f"cannot write to the cache in {cache} ({error.strerror})"
