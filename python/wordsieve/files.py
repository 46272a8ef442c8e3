"""Reading users' files within the size limit, and writing files atomically."""

import os
import sys
from pathlib import Path
from typing import TypeAlias

from wordsieve.errors import WordsieveError

AnyPath: TypeAlias = str | os.PathLike[str]

MAX_BYTES = 64 * 2**20
STDIN = "-"


def label(path: AnyPath) -> str:
    """What messages call the file."""
    return "standard input" if path == STDIN else os.fspath(path)


def read_bytes(path: AnyPath) -> bytes:
    """The contents of a file, or of standard input for `-`."""
    too_large = WordsieveError(f"{label(path)} is over the limit of 64 MB; use a smaller file")
    try:
        if path == STDIN:
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        elif (size := Path(path).stat().st_size) > MAX_BYTES:
            raise too_large
        else:
            with Path(path).open("rb") as file:
                data = file.read(size if Path(path).is_file() else MAX_BYTES + 1)
    except OSError as error:
        message = f"cannot read {label(path)}: {error.strerror}; check the path"
        raise WordsieveError(message) from None
    if len(data) > MAX_BYTES:
        raise too_large
    return data


def require_writable(path: AnyPath) -> None:
    """Fails now if `write_text` is sure to, so that no long work is lost."""
    target = Path(path).resolve()
    if target.is_dir():
        raise _unwritable(path, "it is a folder")
    if not target.parent.is_dir():
        raise _unwritable(path, "its folder does not exist")
    if not _is_stream(path) and not os.access(target.parent, os.W_OK):
        raise _unwritable(path, "its folder is read-only")


def write_text(path: AnyPath, text: str) -> None:
    """Writes UTF-8, so that the file is at every moment either the old one or the new."""
    require_writable(path)
    target = Path(path).resolve()
    draft = target.with_name(f".wordsieve-{os.urandom(8).hex()}.tmp")
    try:
        if _is_stream(path):
            Path(path).write_bytes(text.encode())
            return
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise _unwritable(path, str(error.strerror)) from None
    finally:
        if draft.exists():
            draft.unlink()


def _is_stream(path: AnyPath) -> bool:
    """Whether it is a device or a pipe, which must be written to rather than replaced."""
    return Path(path).exists() and not Path(path).is_file()


def _unwritable(path: AnyPath, cause: str) -> WordsieveError:
    return WordsieveError(f"cannot write {os.fspath(path)}: {cause}; choose another place")
