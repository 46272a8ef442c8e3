"""From bytes to lines of text, whatever saved them."""

import codecs
import re
from collections.abc import Iterator

from wordsieve.errors import WordsieveError, notify, option
from wordsieve.files import AnyPath, label, read_bytes
from wordsieve.text import quote

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_LATIN_CODE_PAGES = ["cp1252", "cp1250", "cp1254", "cp1257"]
_OTHER_CODE_PAGES = ["cp1251", "cp1253", "cp1255", "cp1256"]
_SAMPLE_BYTES = 1 << 16


def read_text(path: AnyPath, encoding: str | None = None) -> str:
    """The text of a file. An encoding that had to be guessed is announced."""
    data, name = read_bytes(path), label(path)
    encoding = encoding or _unicode_form(data, name) or _code_page(data, name)
    try:
        # A damaged byte spoils only its own entry, which is then reported as no word.
        return data.decode(encoding, errors="replace").replace("\ufeff", "")
    except (LookupError, UnicodeError):
        message = f"there is no text encoding {quote(encoding)}; try utf-8 or cp1252"
        raise WordsieveError(message) from None


def lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines with their numbers, one at a time, whatever ends them."""
    found = re.finditer(r"([^\r\n\x85\u2028\u2029]*+)(?:\r\r?\n|.|\Z)", text, re.DOTALL)
    return enumerate((match[1] for match in found), 1)


def _unicode_form(data: bytes, name: str) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    if sample.count(0) * 30 > len(sample) or sample.startswith(b"PK\3\4"):
        # In UTF-16 each word brings a zero, from its letters or its line end, all on one side.
        even, odd = sample[0::2].count(0), sample[1::2].count(0)
        if min(even, odd) * 10 > max(even, odd) or sample.startswith(b"PK\3\4"):
            raise WordsieveError(f"{name} is not a text file; save it as plain text or CSV")
        return "utf-16-be" if even > odd else "utf-16-le"
    if data.isascii():
        return "utf-8"
    decoded = _around_first_accent(data).decode(errors="replace")
    damaged = decoded.count("\ufffd")
    accented = len(decoded) - len(decoded.encode("ascii", errors="ignore")) - damaged
    return "utf-8" if accented > damaged else None


def _around_first_accent(data: bytes) -> bytes:
    """A sample that starts a little before the first byte that is not ASCII."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - 20, 0) if first else 0
    return data[start : start + _SAMPLE_BYTES]


def _code_page(data: bytes, name: str) -> str:
    """The likeliest Windows code page. Nothing in a file can settle it, hence the notice."""
    sample = _around_first_accent(data)
    high = bytes(byte for byte in sample if byte > 127)
    if len(high) > len(re.findall(rb"[A-Za-z]", sample)):
        import charset_normalizer

        match = charset_normalizer.from_bytes(sample, cp_isolation=_OTHER_CODE_PAGES).best()
        page = match.encoding if match else _OTHER_CODE_PAGES[0]
    else:
        page = max(_LATIN_CODE_PAGES, key=lambda page: _letters(high.decode(page, "replace")))
    example = next(iter(re.findall(rb"[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*", sample)), b"")
    notify(
        f"{name} is not UTF-8, so it was read as {page}, which gives "
        f"{quote(example.decode(page, 'replace'))}; if that is wrong, give {option('encoding')}"
    )
    return page


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))
