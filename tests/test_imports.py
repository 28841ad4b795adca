"""Imports run one way, those inside functions and for types included."""

import ast
import re
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest
from using import ROOT

FRONT = {"toolkit", "toolkit.__main__"}  # Above the table, for users and for `cli/`.


@pytest.fixture(scope="module")
def imports():
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in ROOT.glob("toolkit/**/*.py")
    }
    return {
        (module, imported)
        for module, path in paths.items()
        for node in ast.walk(ast.parse(path.read_bytes()))
        for imported in imported_by(node, paths)
        if imported in paths and imported != module
    }


def imported_by(node, modules):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if not isinstance(node, ast.ImportFrom):
        return []
    assert not node.level, "a relative import would pass unseen"
    names = (f"{node.module}.{alias.name}" for alias in node.names)
    return [name if name in modules else node.module for name in names]


def layers():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    rows = re.search(r"\| In `toolkit/` .*\n.*\n((?:\|.*\n)+)", page)[1].splitlines()
    return {
        name: depth
        for depth, row in enumerate(rows)
        for name in re.findall(r"`(\w+)(?:/|\.py)`", row.split("|")[1])
    }


def test_the_table_of_layers_has_all_that_there_is():
    paths = [*ROOT.glob("toolkit/[!_]*.py"), *(it.parent for it in ROOT.glob("toolkit/*/*.py"))]
    assert layers().keys() == {path.stem for path in paths}


def test_no_import_runs_up_the_table(imports):
    depths = layers()

    def depth(module):
        return -1 if module in FRONT else depths[module.split(".")[1]]

    upward = {(module, imported) for module, imported in imports if depth(module) > depth(imported)}
    assert {it for it in upward if not it[0].startswith("toolkit.cli")} == set()


@pytest.mark.parametrize("parts", [2, 3, None], ids=["packages", "sub-packages", "modules"])
def test_there_is_no_cycle(imports, parts):
    graph = defaultdict(set)
    for pair in imports:
        module, imported = (".".join(name.split(".")[:parts]) for name in pair)
        graph[module] |= {imported} - {module}
    assert len([*TopologicalSorter(graph).static_order()]) > 30  # It raises on a cycle.


@pytest.mark.parametrize(
    ("these", "know_nothing_of"),
    [
        ("detect|surrogates|languages|tagger|knowledge", "readers|writers|source"),
        ("readers|writers", "languages|lexicon|gazetteer"),
    ],
)
def test_formats_and_languages_know_nothing_of_each_other(imports, these, know_nothing_of):
    pattern = rf"toolkit\.({these})\b\S* toolkit\.({know_nothing_of})\b"
    assert [pair for pair in imports if re.match(pattern, " ".join(pair))] == []
