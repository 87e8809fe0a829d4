"""No file of the game imports itself by any path. Local and type-checking imports count."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def modules(package):
    files = package.rglob("*.py")
    parts = {file: file.relative_to(package.parent).with_suffix("").parts for file in files}
    return {".".join(each).removesuffix(".__init__"): file for file, each in parts.items()}


def imported(file, known):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import, which this check cannot follow"
            for each in node.names:
                submodule = f"{node.module}.{each.name}"
                yield submodule if submodule in known else node.module


def cycle_in(package):
    known = modules(package)
    graph = {name: known.keys() & set(imported(file, known)) for name, file in known.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def test_the_game_has_no_import_cycle():
    assert cycle_in(ROOT / "game") == []


@pytest.mark.parametrize("hidden", ["if TYPE_CHECKING:", "def later():"])
def test_a_hidden_cycle_is_found(tmp_path, hidden):
    package = tmp_path / "toy"
    package.mkdir()
    (package / "a.py").write_text("from toy import b\n")
    (package / "b.py").write_text(f"{hidden}\n    from toy.a import thing\n")
    assert set(cycle_in(package)) == {"toy.a", "toy.b"}
