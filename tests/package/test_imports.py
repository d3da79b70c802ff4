"""Which modules may import which."""

import ast
import graphlib
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import MAZE, ROOT

import aoc23

HOME = Path(aoc23.__file__).parents[1]


def names_in(node):
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def module_of(path):
    return ".".join(path.relative_to(HOME).with_suffix("").parts).removesuffix(".__init__")


TREES = {
    module_of(path): ast.parse(path.read_bytes())
    for package in ("aoc23", "aoc23_check")
    for path in (HOME / package).rglob("*.py")
}


def nodes_under(package):
    trees = [tree for name, tree in TREES.items() if f"{name}.".startswith(f"{package}.")]
    assert trees
    return [node for tree in trees for node in ast.walk(tree)]


def imports_of(package, start):
    names = (name for node in nodes_under(package) for name in names_in(node))
    return {name for name in names if f"{name}.".startswith(f"{start}.")}


def test_the_debugger_uses_only_public_names_and_what_is_lent():
    used = imports_of("aoc23_check", "aoc23") - imports_of("aoc23_check", "aoc23._lent")
    assert used <= {f"aoc23.{name}" for name in aoc23.__all__}
    puzzles = [aoc23.CamelCards("23456 1"), aoc23.PipeMaze(MAZE)]
    private = {name for each in puzzles for name in dir(each) if name[0] == "_" != name[1]}
    attributes = (node for node in nodes_under("aoc23_check") if isinstance(node, ast.Attribute))
    own = ("self", "count")
    assert not [a.attr for a in attributes if a.attr in private and ast.unparse(a.value) not in own]


def test_aoc23_only_hands_the_debuggers_names_and_commands_on():
    doors = {name.rpartition(".")[0] for name in imports_of("aoc23", "aoc23_check")}
    assert doors == {"aoc23_check.api", "aoc23_check.commands"}


def test_no_modules_import_each_other_in_a_circle():
    graph = {}
    for module, tree in TREES.items():
        names = {name for node in ast.walk(tree) for name in names_in(node)}
        graph[module] = {name if name in TREES else name.rpartition(".")[0] for name in names}
        graph[module].discard("aoc23")  # it loads the others only when they are first used
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) > len(graph)


@pytest.mark.parametrize(
    ("package", "strangers"),
    [
        ("aoc23._views", "aoc23._cards aoc23._maze aoc23._regions aoc23._puzzle"),
        ("aoc23_check.cards", "aoc23_check.maze"),
        ("aoc23_check.maze", "aoc23_check.cards"),
    ],
)
def test_a_layer_knows_nothing_of_those_above_it(package, strangers):
    assert [name for each in strangers.split() for name in imports_of(package, each)] == []


FLOW = [
    "inputs",
    "request",
    "progress",
    "solver",
    "reading",
    "clock",
    "trial",
    "phrases",
    "mistake",
    "finding",
    "shrinking",
    "cards",
    "maze",
    "steps",
    "report",
    "check",
    "cases",
    "diagnose",
    "api",
    "commands",
]


def test_the_debugger_flows_one_way():
    rooms = {name.split(".")[1] for name in TREES if name.startswith("aoc23_check.")}
    assert rooms == set(FLOW)
    for index, room in enumerate(FLOW):
        used = {name.split(".")[1] for name in imports_of(f"aoc23_check.{room}", "aoc23_check")}
        assert used <= set(FLOW[: index + 1]), room


def imported_by(statement):
    """Without `site`, whose hooks may have imported anything beforehand."""
    code = f"import sys; sys.path.insert(0, {str(HOME)!r}); {statement}; print(*sys.modules)"
    words = [sys.executable, "-S", "-c", code]
    done = subprocess.run(words, input=MAZE, capture_output=True, text=True, check=True)
    modules = set(done.stdout.splitlines()[-1].split())
    assert "aoc23._core" in modules
    return modules


def command(*words):
    return f"from aoc23._cli import main; sys.argv[1:] = {list(words)}; assert main() == 0"


@pytest.mark.parametrize(
    "statement",
    [
        "import aoc23; aoc23.solve(7, '23456 1'); aoc23.solve(10, sys.stdin)",
        command("7", str(ROOT / "examples/day7.txt")),
        command("10", str(ROOT / "examples/day10.txt")),
    ],
    ids=["solve", "aoc23 7", "aoc23 10"],
)
def test_solving_imports_next_to_nothing(statement):
    modules = imported_by(statement)
    assert {name.split(".")[0] for name in modules} - sys.stdlib_module_names <= {
        "aoc23",
        "__main__",
    }
    assert not modules & {"argparse", "enum", "re", "typing", "aoc23_check", "aoc23._views"}


@pytest.mark.parametrize("words", ["10 --show", "10 --json", "generate 7"])
def test_only_its_own_commands_import_the_debugger(words):
    assert "aoc23_check" not in imported_by(command(*words.split()))


def test_loading_and_viewing_do_not_import_the_debugger():
    views = (
        "maze = aoc23.PipeMaze(sys.stdin); maze.draw(); aoc23.CamelCards('23456 1')._repr_html_()"
    )
    assert "aoc23_check" not in imported_by(f"import aoc23; {views}")
