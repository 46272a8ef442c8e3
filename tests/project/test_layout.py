"""The design, as far as the source's imports and names show it."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from support import ROOT
from wordsieve.cli import program

PACKAGE = ROOT / "python"


def name_of(path):
    return ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


MODULES = {name_of(path): ast.parse(path.read_text()) for path in PACKAGE.rglob("*.py")}
PROGRAMS = {
    str(path.relative_to(ROOT)): ast.parse(path.read_text())
    for folder in ("scripts", "benchmarks")
    for path in (ROOT / folder).glob("*.py")
}
# A position knows its game, so it names that class, though only as a type.
TYPES_ONLY = {
    ("wordsieve.game.positions", "wordsieve.game.game"),
    ("wordsieve.game.boards", "wordsieve.game.game"),
}
# These begin with an underscore, but are there to be used.
NOT_PRIVATE = {"_native", "_asdict", "_replace", "_fields"}


def imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in MODULES or name.endswith("._native") else node.module


def test_python_has_no_import_circle():
    graph = {
        name: {one for one in imported(tree) if one in MODULES and (name, one) not in TYPES_ONLY}
        for name, tree in MODULES.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_support_uses_no_other_package():
    for name, tree in MODULES.items():
        if name.startswith("wordsieve.support"):
            ours = {one for one in imported(tree) if one in MODULES}
            assert all(one.startswith("wordsieve.support") for one in ours), name


def test_each_command_is_in_a_file_named_after_it():
    files = {path.stem for path in PACKAGE.glob("wordsieve/cli/commands/[!_]*.py")}
    assert files == set(program.list_commands(None))
    assert all(program.get_command(None, name).name == name for name in files)


@pytest.mark.parametrize("folder", ["python", "tests"])
def test_no_two_files_have_one_name(folder):
    """But a command is named after the function that it calls."""
    paths = [path for path in (ROOT / folder).rglob("*.py") if path.parent.name != "commands"]
    names = Counter(path.stem for path in paths if path.stem not in ("__init__", "conftest"))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("source", sorted(ROOT.glob("rust/*/src")), ids=lambda p: p.parent.name)
def test_rust_has_no_import_circle(source):
    def used(path):
        module = path.relative_to(source).with_suffix("").parts
        module = module[:-1] if module[-1] == "mod" else module
        code = re.sub(r"//.*|pub\(in .*?\)|(?s:\nmod test.*)", "", path.read_text())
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


def borrowed(tree):
    """The private names that a module uses and does not define, even those that it inherits."""
    used, defined = set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                defined.add(name)
            case ast.Name(id=name, ctx=ast.Store()):
                defined.add(name)
            case ast.Attribute(value=ast.Name(id="self" | "cls"), attr=name, ctx=ast.Store()):
                defined.add(name)
            case ast.Attribute(attr=name) | ast.alias(name=name):
                used.add(name)
            case ast.Call(func=ast.Name(id="getattr" | "setattr" | "hasattr"), args=[_, name, *_]):
                used.add(str(getattr(name, "value", "")))
    return {name for name in used - defined - NOT_PRIVATE if re.match("_[^_]", name)}


def test_no_module_uses_the_private_names_of_another():
    found = {name: borrowed(tree) for name, tree in (MODULES | PROGRAMS).items()}
    assert {name: names for name, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from other import _secret",
        "import other; other._secret()",
        "thing._secret = 1",
        "getattr(thing, '_secret')",
        "class Child(Parent):\n def use(self): return self._secret",
        "class Child(Parent):\n def use(self): return super()._secret()",
    ],
)
def test_each_way_to_borrow_a_private_name_is_seen(source):
    assert borrowed(ast.parse(source)) == {"_secret"}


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
