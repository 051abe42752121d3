"""Runs a notebook's code cells: once in the server for the page's HTML, and in each reader's kernel."""

import ast
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import comm
import ipywidgets
from IPython.display import JSON


def read(notebook: Path) -> list[tuple[str, str]]:
    """Each cell's type and source."""
    cells = json.loads(notebook.read_text("utf-8"))["cells"]
    return [(cell["cell_type"], "".join(cell["source"])) for cell in cells]


def run(sources: Mapping[int, str]) -> Iterator[tuple[int, object]]:
    """Each cell's number and what it shows, which is the value of its last line."""
    names: dict[str, object] = {"__name__": "notebook"}
    for number, source in sources.items():
        tree, where = ast.parse(source), f"<cell {number + 1}>"
        last = tree.body[-1] if tree.body else None
        if isinstance(last, ast.Expr):
            tree.body.pop()
        exec(compile(tree, where, "exec"), names)
        if isinstance(last, ast.Expr):
            yield number, eval(compile(ast.Expression(last.value), where, "eval"), names)


def only_shows(source: str) -> bool:
    """True of a cell that defines nothing for later cells."""
    return [type(statement) for statement in ast.parse(source).body] == [ast.Expr]


def come_alive(sources: Mapping[int, str]) -> JSON:
    """In a reader's kernel: make the page's widgets, and give their ids by cell."""
    # The browser may ask for the widgets' state, but may not make widgets of its own.
    targets = comm.get_comm_manager().targets
    targets.clear()
    targets["jupyter.widget.control"] = ipywidgets.Widget.handle_control_comm_opened
    made = {
        str(number): shown.model_id for number, shown in run(sources) if isinstance(shown, ipywidgets.Widget)
    }
    return JSON(made)  # type: ignore[no-untyped-call]  # IPython leaves it unannotated
