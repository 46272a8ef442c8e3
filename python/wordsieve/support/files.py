"""Reading users' files within limits, and writing files so that nothing is lost."""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import chain, islice
from pathlib import Path
from typing import TextIO, TypeAlias

from wordsieve.support.errors import Progress, WordsieveError, notify, option, require_kind
from wordsieve.support.text import printable, quote

AnyPath: TypeAlias = str | os.PathLike[str]

MAX_BYTES = 64 * 2**20
STANDARD = "-"
"""Names standard input, or standard output."""

# Those that lists are saved in today. Given more to choose from, chardet errs more often.
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "koi8-r"),
    *(f"cp{page}" for page in range(1250, 1259)),
    *("cp932", "cp949", "iso8859-2"),
]
_CHUNK = 1 << 18
_inputs: ContextVar[list[tuple[os.stat_result, str]] | None] = ContextVar("inputs", default=None)


def label(path: AnyPath) -> str:
    """What messages call the file."""
    require_kind("path", path, str | os.PathLike, "the path of a file")
    return "standard input" if path == STANDARD else printable(os.fspath(path))


@contextmanager
def guarding_inputs() -> Iterator[None]:
    """Within this, a file that has been read cannot be written, by any of its names."""
    before = _inputs.set(list(_inputs.get() or ()))
    try:
        yield
    finally:
        _inputs.reset(before)


def note_input(descriptor: int, name: str) -> None:
    if (inputs := _inputs.get()) is not None:
        inputs.append((os.fstat(descriptor), name))


def read_bytes(path: AnyPath, most: int = MAX_BYTES) -> bytes:
    """The contents of a file, or of standard input for `-`."""
    name = label(path)
    too_large = WordsieveError(f"{name} is over the limit of {most >> 20:,} MB; use a smaller file")
    try:
        if path == STANDARD:
            data = sys.stdin.buffer.read(most + 1)
            with suppress(OSError):  # It may be no file at all.
                note_input(sys.stdin.fileno(), name)
        elif (size := Path(path).stat().st_size) > most:
            raise too_large
        else:
            with Path(path).open("rb") as file:
                note_input(file.fileno(), name)
                data = file.read(size if Path(path).is_file() else most + 1)
    except OSError as error:
        raise WordsieveError(f"cannot read {name}: {error.strerror}; check the path") from None
    if len(data) > most:
        raise too_large
    return data


def read_text(path: AnyPath, encoding: str | None = None) -> str:
    """The text of a file. An encoding that had to be guessed is announced."""
    data = read_bytes(path)
    is_guessed = encoding is None
    if encoding is None:
        import chardet  # It takes a tenth of a second to load.

        found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)
        encoding = found["encoding"] or "utf-8"
    try:
        # A damaged byte spoils only its own entry, which is then reported as no word.
        text = data.decode(encoding, errors="replace").replace("\ufeff", "")
    except (LookupError, UnicodeError):
        message = f"there is no text encoding {quote(encoding)}; try utf-8 or cp1252"
        raise WordsieveError(message) from None
    if is_guessed and not encoding.lower().startswith(("utf", "ascii")):
        words = (word[0] for word in re.finditer(r"[^\s,;]+", text) if not word[0].isascii())
        notify(
            f"{label(path)} is not UTF-8, so it was read as {codecs.lookup(encoding).name}: "
            f"{', '.join(map(quote, islice(words, 5)))}; if those look wrong, give "
            f"{option('encoding')}, such as cp1252 for Western Europe"
        )
    return text


def lines(text: str, progress: Progress | None = None) -> Iterator[str]:
    """The lines of `text`, whatever ends them, without all being in memory at once."""
    return chain.from_iterable(map(str.splitlines, _chunks(text, progress)))


def _chunks(text: str, progress: Progress | None) -> Iterator[str]:
    """Pieces of `text` that end where lines do."""
    newline = "\n" if "\n" in text else "\r"
    start = 0
    while start < len(text):
        if progress:
            progress(start >> 10, len(text) >> 10, "thousand characters")
        found = text.find(newline, start + _CHUNK)
        end = len(text) if found < 0 else found + 1
        yield text[start:end]
        start = end


def input_lines(longest: int) -> Iterator[str]:
    """The lines of standard input as they come, each of at most `longest` characters."""
    while line := sys.stdin.readline(longest + 2):
        if len(line.rstrip("\n")) > longest:
            raise WordsieveError(
                f"a line of standard input is over the limit of {longest:,} characters; "
                "check what is being sent"
            )
        yield line


def standard_stream(path: AnyPath) -> TextIO | None:
    """Standard output or error, if that is where `path` leads."""
    if path == STANDARD:
        return sys.stdout
    for stream in sys.stdout, sys.stderr:
        with suppress(OSError, ValueError, AttributeError):
            if os.path.samestat(Path(path).stat(), os.fstat(stream.fileno())):
                return stream
    return None


def require_writable(path: AnyPath) -> None:
    """Fails now if `write_text` is sure to, so that no long work is lost."""
    label(path)
    if path == STANDARD:
        return
    try:
        with suppress(FileNotFoundError):
            found = Path(path).stat()
            for status, name in _inputs.get() or ():
                if os.path.samestat(found, status) and not is_stream(path):
                    raise _unwritable(path, f"that would replace the input {name}")
    except OSError as error:
        raise _unwritable(path, error.strerror) from None
    target = Path(path).resolve()
    if target.is_dir():
        raise _unwritable(path, "it is a folder")
    if standard_stream(path) or is_stream(path):
        return
    if not target.parent.is_dir():
        raise _unwritable(path, "its folder does not exist")
    if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
        raise _unwritable(path, "it is read-only")
    if not os.access(target.parent, os.W_OK):
        raise _unwritable(path, "its folder is read-only")


def write_text(path: AnyPath, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: AnyPath, data: bytes) -> None:
    """Writes so that the file is at every moment either the old one or the new."""
    require_writable(path)
    try:
        if stream := standard_stream(path):
            stream.flush()
            stream.buffer.write(data)
            stream.flush()
        elif is_stream(path):
            Path(path).write_bytes(data)
        else:
            _replace(Path(path).resolve(), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _unwritable(path, error.strerror) from None


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".wordsieve-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def is_stream(path: AnyPath) -> bool:
    """Whether it is a device or a pipe, which must be written to rather than replaced."""
    return Path(path).exists() and not Path(path).is_file()


def _unwritable(path: AnyPath, cause: str | None) -> WordsieveError:
    name = "standard output" if path == STANDARD else label(path)
    return WordsieveError(f"cannot write {name}: {cause}; choose another place")
