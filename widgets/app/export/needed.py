"""Which of a club's statements each of its calculators needs. Only those are given to readers' browsers.

Reading the code cannot tell `fill(RATES)`, which a calculator needs, from `print(RATES, "the key")`, which must stay
private. So the statements are run, and watched for what they read and change. Pyodide runs this, apart from the
Python that then checks the result.
"""

import ast
import contextlib
import dataclasses
import dis
import gc
import json
import pickle
import random
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypedDict

Statement = tuple[int, int, str]
"""Its cell's number, its place in the notebook, and its code."""
SEE_THROUGH = ("builtins", "collections", "types")
"""The modules whose objects are only containers for others."""
DICE = "the random module's state"
SHARED_DICE = vars(random)["_inst"]


class _Names(dict[str, Any]):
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


class Needs(TypedDict):
    statements: list[Statement]
    obstacle: str
    """Why a browser cannot give it all that the notebook does, if that is certain."""


class _Obstacles:
    """Why a browser would not have a value as the notebook has it."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}
        self.failures: list[tuple[str, str]] = []
        self.is_seeded = False

    def note(self, cell: int, tree: ast.stmt, names: _Names, error: Exception | None) -> None:
        source = ast.unparse(tree)
        self.is_seeded |= DICE in names.bound
        cause = self.of(names.read)
        if not cause and error:
            cause = f"cell {cell} fails with {type(error).__name__}: {str(error).partition(chr(10))[0]}"
        elif (DICE in names.read and not self.is_seeded) or re.search(r"Random\(\)|\bsecrets\.\w+\(", source):
            cause = f"cell {cell} would roll its dice again, and differ from the page's text."
        if error:
            self.failures.append((source, cause))
        for name in names.bound:
            self.by_name[name] = "" if error else cause
        self.by_name |= dict.fromkeys(_stored(tree) - names.bound if error else (), cause)

    def of(self, names: Iterable[str]) -> str:
        return next(filter(None, map(self.by_name.get, sorted(names))), "")


def by_calculator(cells: Iterable[tuple[int, str]]) -> tuple[dict[str, Needs], list[tuple[str, str]]]:
    """Runs a notebook's cells. A statement that needs Jupyter, another package or a file fails, and is passed over.

    Those are given too, each with its cause.
    """
    from widgets.calculators.registry import OWN

    OWN.clear()
    names, obstacles = _Names(), _Obstacles()
    statements: list[Statement] = []
    rests_on: list[set[int]] = []
    made_by: defaultdict[str, set[int]] = defaultdict(set)
    before = _states(names, OWN)
    for place, (cell, tree) in enumerate(_statements(cells)):
        source = ast.unparse(tree)
        statements.append((cell, place, source))
        defined = dict(OWN)
        error = _run(source, names)
        after = _states(names, OWN)
        changed = {name for name in after if after[name] != before.get(name)} | _modules_set(tree, names)
        if DICE in changed:
            (names.bound if "seed(" in source else names.read).add(DICE)
        rests_on.append({each for name in names.read for each in made_by[name]})
        names.bound |= {f"@{name}" for name in OWN if OWN[name] is not defined.get(name)}
        obstacles.note(cell, tree, names, error)
        for name in changed | names.bound:
            made_by[name] = {place} if name in names.bound else made_by[name] | {place}
        before = after

    needed: dict[str, Needs] = {}
    for name, definition in OWN.items():
        used = {f"@{name}", *_globals_used(definition, names)}
        waiting = {each for one in used for each in made_by[one]}
        places: set[int] = set()
        while waiting:
            places |= waiting
            waiting = {each for place in waiting for each in rests_on[place]} - places
        needed[name] = {
            "statements": [statements[each] for each in sorted(places)],
            "obstacle": obstacles.of(used),
        }
    return needed, obstacles.failures


def _run(source: str, names: _Names) -> Exception | None:
    names.read, names.bound = set(), set()
    try:
        code = compile(source, "cell", "exec", dont_inherit=True)
        for inner in _inside(code):  # a class's body reads its globals unseen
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


def _modules_set(statement: ast.stmt, names: _Names) -> set[str]:
    """`decimal.getcontext().prec = 3` changes a module, and modules are too large to watch."""
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    roots = {ast.unparse(target).partition(".")[0] for target in targets if isinstance(target, ast.Attribute)}
    return {name for name in roots if isinstance(names.get(name), ModuleType)}


def _inside(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _inside(constant)


def _loaded(code: CodeType, *operations: str) -> set[str]:
    return {step.argval for step in dis.get_instructions(code) if step.opname in operations}


def _globals_used(definition: object, names: _Names) -> set[str]:
    """Every name that a calculator may look up when it is called, whichever way its inputs lead."""
    used: set[str] = set()
    waiting = [definition]
    while waiting:
        for part, _ in _reached(waiting.pop()):
            if isinstance(part, FunctionType) and part.__globals__ is names:
                for code in part.__code__, *_inside(part.__code__):
                    found = _loaded(code, "LOAD_GLOBAL", "LOAD_NAME") - used
                    used |= found
                    waiting += map(names.get, found)
    return used


def _states(names: _Names, calculators: Mapping[str, object]) -> dict[str, list[object]]:
    """For each value, something to compare that differs once it has changed."""
    values = {name: value for name, value in names.items() if not name.startswith("__")}
    values |= {f"@{name}": definition for name, definition in calculators.items()}
    states: dict[str, list[object]] = {DICE: [random.getstate()]}
    for name, value in values.items():
        # Each part is held too, so that no new object can take its id.
        states[name] = [(id(part), state, part) for part, state in _reached(value)]
    return states


def _reached(value: object) -> Iterator[tuple[object, object]]:
    """The value and everything in it, each with its own state."""
    seen, waiting = set(), [value]
    while waiting:
        if id(part := waiting.pop()) not in seen:
            seen.add(id(part))
            parts = _parts(part)
            yield part, _pickled(part) if parts is None else list(map(id, parts))
            waiting += parts or ()


def _parts(value: Any) -> list[object] | None:  # noqa: ANN401 - any of a notebook's values
    """What a value holds, or None if it is a library's own affair. A library's caches are no change."""
    if type(value).__module__ == "__main__" and not isinstance(value, type):
        if not hasattr(value, "__dict__"):
            return gc.get_referents(value)
        return [type(value), vars(value), *_items(value)]
    if isinstance(value, ModuleType | str | bytes | int | float) or value is SHARED_DICE:
        return []
    if isinstance(value, dict):
        return [*_items(value), getattr(value, "default_factory", None)]
    if isinstance(value, FunctionType):
        return [value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value)]
    if isinstance(value, type):
        attributes = [each for name, each in vars(value).items() if name != "__slotnames__"]
        return [*value.__bases__, *attributes] if value.__module__ == "__main__" else []
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name, None) for field in dataclasses.fields(value)]
    if type(value).__module__ == "functools":
        return [getattr(value, name, None) for name in ("__wrapped__", "func", "args", "keywords")]
    if type(value).__module__ in SEE_THROUGH and not isinstance(value, bytearray | Iterator):
        return gc.get_referents(value)
    return None


def _items(value: object) -> list[object]:
    if isinstance(value, dict):
        return [*value.keys(), *value.values()]
    return list(value) if isinstance(value, list | tuple | set) else []


def _pickled(value: object) -> bytes | None:
    with contextlib.suppress(Exception):  # many things cannot be pickled, and each fails in its own way
        return pickle.dumps(value)
    return None


if __name__ == "__main__":
    sys.path.insert(0, "/book")
    sys.dont_write_bytecode = True
    pages = json.loads(Path("/book/job.json").read_text())["cells"]
    Path("/book/needed.json").write_text(
        json.dumps({page: by_calculator(its) for page, its in pages.items()})
    )
