"""Putting a page together as one file, which needs no network."""

import html
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from wordsieve.support.files import AnyPath, write_text

_HERE = Path(__file__).parent


def write_page(
    path: AnyPath, template: str, title: str, data: Mapping[str, object], assets: Sequence[str]
) -> None:
    """Fills in a template. Its scripts become one module, so they need no imports."""
    parts = {
        "title": html.escape(title),
        "style": _joined(assets, ".css"),
        "script": re.sub(r"(?m)^import [^;]*;\n", "", _joined(assets, ".js")),
        # With no "<" in it, nothing in the data can end its element.
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    }
    page = (_HERE / template).read_text("utf-8")
    write_text(path, re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], page))


def _joined(assets: Sequence[str], suffix: str) -> str:
    names = [name for name in assets if name.endswith(suffix)]
    return "".join((_HERE / name).read_text("utf-8") for name in names)
