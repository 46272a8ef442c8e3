"""The design, as far as the source's imports and names show it."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from support import ROOT

PACKAGE = ROOT / "python"
MODULES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text()
    )
    for path in PACKAGE.rglob("*.py")
}


def imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in MODULES or name.endswith("._native") else node.module


def test_python_has_no_import_circle():
    graph = {name: set(imported(tree)) & set(MODULES) for name, tree in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


@pytest.mark.parametrize("source", sorted(ROOT.glob("rust/*/src")), ids=lambda p: p.parent.name)
def test_rust_has_no_import_circle(source):
    def used(path):
        module = path.relative_to(source).with_suffix("").parts
        module = module[:-1] if module[-1] == "mod" else module
        code = re.sub(r"//.*|(?s:\nmod test.*)", "", path.read_text())
        yield from (path.parent / name for name in re.findall(r"\bmod (\w+);", code))
        for base, rest in re.findall(r"\b(crate|super)::([\w:]+)", code):
            parts = [*(module[:-1] if base == "super" else ()), *filter(None, rest.split("::"))]
            while parts and source.joinpath(*parts) not in files:
                parts.pop()
            yield source.joinpath(*parts) if parts else source / "lib"

    paths = [path for path in source.rglob("*.rs") if "tests" not in str(path.relative_to(source))]
    files = {path.parent if path.stem == "mod" else path.with_suffix(""): path for path in paths}
    graph = {name: set(used(path)) & set(files) for name, path in files.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(files)


@pytest.mark.parametrize("name", MODULES)
def test_no_module_uses_the_private_names_of_another(name):
    nodes = list(ast.walk(MODULES[name]))
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {node.attr for node in attributes if getattr(node.value, "id", None) == "self"}
    used = {node.attr for node in attributes}
    used |= {alias.name for n in nodes if isinstance(n, ast.ImportFrom) for alias in n.names}
    private = {one for one in used - own if re.match("_[^_]", one)}
    assert private <= {"_native", "_asdict", "_replace", "_fields"}


def test_only_the_command_line_names_flags():
    for name, tree in MODULES.items():
        nodes = list(ast.walk(tree))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
        assert name.startswith("wordsieve.cli") or not re.search(r"--[a-z]", str(texts)), name


def test_a_game_does_not_need_the_downloader():
    code = "import sys, wordsieve as ws; ws.Game(['ab']).start().rank(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "wordsieve.game" in loaded and "wordsieve.reading" not in loaded


def test_the_search_knows_nothing_of_tiles():
    """Only its entrance may name a word or a position of a game, to ask for the rule's offer."""
    search = ROOT / "rust/core/src/search"
    tiles = r"\b(Word|Game|Position|Columns|Colouring|Mode|Sieve|PLACE|tiles::|free::Strings)\b"
    for path in search.rglob("*.rs"):
        if "tests" not in path.parts and path != search / "mod.rs":
            assert not re.search(tiles, re.sub("//.*", "", path.read_text())), path
