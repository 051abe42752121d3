"""Which of a club's statements each of its calculators needs. Only those are given to readers' browsers.

Reading the code cannot tell `fill(RATES)`, which a calculator needs, from `print(RATES, "the key")`, which must stay
private. So the statements are run, and watched for what they read and change. Pyodide runs this, apart from the
Python that then checks the result.
"""

import ast
import dis
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypedDict

from widgets.app.export import object_graph
from widgets.calculators import registry

Statement = tuple[int, int, str]
"""Its cell's number, its position in the notebook, and its code."""
DICE = "the random module's state"


class _TracedGlobals(dict[str, Any]):
    """A notebook's globals, which note what a statement reads from earlier ones, and what it sets."""

    def __init__(self) -> None:
        super().__init__(__name__="__main__")
        self.read: set[str] = set()
        self.bound: set[str] = set()

    def __getitem__(self, name: str) -> object:
        if name not in self.bound:
            self.read.add(name)
        return super().__getitem__(name)

    def __setitem__(self, name: str, value: object) -> None:
        self.bound.add(name)
        super().__setitem__(name, value)


class Dependencies(TypedDict):
    statements: list[Statement]
    obstacle: str
    """Why a browser cannot give it all that the notebook does, if that is certain."""


class _Obstacles:
    """Why a browser would not have a value as the notebook has it."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}
        self.failures: list[tuple[str, str]] = []
        self.is_seeded = False

    def note(self, cell: int, tree: ast.stmt, names: _TracedGlobals, error: Exception | None) -> None:
        source = ast.unparse(tree)
        self.is_seeded |= DICE in names.bound
        cause = self.of(names.read)
        if not cause and error:
            first_line = str(error).partition("\n")[0]
            cause = f"cell {cell} fails with {type(error).__name__}: {first_line}"
        elif (DICE in names.read and not self.is_seeded) or re.search(r"Random\(\)|\bsecrets\.\w+\(", source):
            cause = f"cell {cell} would roll its dice again, and differ from the page's text."
        if error:
            self.failures.append((source, cause))
        for name in names.bound:
            self.by_name[name] = "" if error else cause
        if error:
            for name in _stored(tree) - names.bound:
                self.by_name[name] = cause

    def of(self, names: Iterable[str]) -> str:
        for name in sorted(names):
            if self.by_name.get(name):
                return self.by_name[name]
        return ""


def by_calculator(cells: Iterable[tuple[int, str]]) -> tuple[dict[str, Dependencies], list[tuple[str, str]]]:
    """Runs a notebook's cells. A statement that needs Jupyter, another package or a file fails, and is passed over.

    Those are given too, each with its cause.
    """
    calculators = registry.OWN
    calculators.clear()
    names, obstacles = _TracedGlobals(), _Obstacles()
    statements: list[Statement] = []
    depends_on: list[set[int]] = []
    # The statements that gave each name its value. A calculator is among the names, as @ and its id.
    made_by: defaultdict[str, set[int]] = defaultdict(set)
    before = _states(names, calculators)
    for position, (cell, tree) in enumerate(_statements(cells)):
        source = ast.unparse(tree)
        statements.append((cell, position, source))
        defined = dict(calculators)
        error = _run(source, names)
        after = _states(names, calculators)
        changed = {name for name in after if after[name] != before.get(name)} | _modules_set(tree, names)
        if DICE in changed:
            if "seed(" in source:
                names.bound.add(DICE)
            else:
                names.read.add(DICE)
        depends_on.append({each for name in names.read for each in made_by[name]})
        names.bound |= {f"@{name}" for name in calculators if calculators[name] is not defined.get(name)}
        obstacles.note(cell, tree, names, error)
        for name in changed | names.bound:
            made_by[name] = {position} if name in names.bound else made_by[name] | {position}
        before = after

    found: dict[str, Dependencies] = {}
    for name, definition in calculators.items():
        used = {f"@{name}", *_globals_used(definition, names)}
        direct = {position for each in used for position in made_by[each]}
        found[name] = {
            "statements": [statements[each] for each in sorted(_transitive_closure(direct, depends_on))],
            "obstacle": obstacles.of(used),
        }
    return found, obstacles.failures


def _transitive_closure(positions: set[int], depends_on: list[set[int]]) -> set[int]:
    found, waiting = set(), list(positions)
    while waiting:
        position = waiting.pop()
        if position not in found:
            found.add(position)
            waiting += depends_on[position]
    return found


def _run(source: str, names: _TracedGlobals) -> Exception | None:
    names.read, names.bound = set(), set()
    try:
        code = compile(source, "cell", "exec", dont_inherit=True)
        for inner in _nested_code(code):  # a class's body reads its globals unseen
            names.read |= _loaded(inner, "LOAD_NAME")
        exec(code, names)
    except Exception as error:
        return error
    return None


def _stored(statement: ast.stmt) -> set[str]:
    """The names that it would have set, or set something in."""
    nodes = list(ast.walk(statement))
    imported = {(each.asname or each.name).partition(".")[0] for each in nodes if isinstance(each, ast.alias)}
    targets = [ast.unparse(each) for each in nodes if isinstance(getattr(each, "ctx", None), ast.Store)]
    return imported | {re.split(r"\W", each)[0] for each in targets}


class _WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        return ast.Pass() if isinstance(node.value, ast.Constant) else node


def _statements(cells: Iterable[tuple[int, str]]) -> Iterator[tuple[int, ast.stmt]]:
    for cell, source in cells:
        for statement in _WithoutDocstrings().visit(ast.parse(source)).body:
            yield cell, statement


def _modules_set(statement: ast.stmt, names: _TracedGlobals) -> set[str]:
    """`decimal.getcontext().prec = 3` changes a module, and modules are too large to watch."""
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    roots = {ast.unparse(target).partition(".")[0] for target in targets if isinstance(target, ast.Attribute)}
    return {name for name in roots if isinstance(names.get(name), ModuleType)}


def _nested_code(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested_code(constant)


def _loaded(code: CodeType, *operations: str) -> set[str]:
    return {step.argval for step in dis.get_instructions(code) if step.opname in operations}


def _globals_used(definition: object, names: _TracedGlobals) -> set[str]:
    """Every name that a calculator may look up when it is called, whichever way its inputs lead."""
    used: set[str] = set()
    waiting = [definition]
    while waiting:
        for part, _ in object_graph.walk(waiting.pop()):
            if isinstance(part, FunctionType) and part.__globals__ is names:
                for code in part.__code__, *_nested_code(part.__code__):
                    found = _loaded(code, "LOAD_GLOBAL", "LOAD_NAME") - used
                    used |= found
                    waiting += map(names.get, found)
    return used


def _states(names: _TracedGlobals, calculators: Mapping[str, object]) -> dict[str, list[object]]:
    """For each value, something to compare that differs once it has changed."""
    values = {name: value for name, value in names.items() if not name.startswith("__")}
    values |= {f"@{name}": definition for name, definition in calculators.items()}
    states: dict[str, list[object]] = {DICE: [random.getstate()]}
    for name, value in values.items():
        # Each part is held too, so that no new object can take its id.
        states[name] = [(id(part), state, part) for part, state in object_graph.walk(value)]
    return states


if __name__ == "__main__":
    pages = json.loads(Path("/book/job.json").read_text())["cells"]
    found = {page: by_calculator(cells) for page, cells in pages.items()}
    Path("/book/dependencies.json").write_text(json.dumps(found))
