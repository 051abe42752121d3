"""Data flows one way: rulekit, widgets, notebooks, widgets.app."""

import ast
import subprocess
import sys

import nbformat
import pytest

from tests.support import ROOT


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_rulekit_needs_only_the_standard_library_sympy_and_a_decoder():
    found = {
        (p.stem, name) for p in (ROOT / "rulekit").rglob("*.py") for name in imports(p.read_text("utf-8"))
    }
    outside = {
        (file, name)
        for file, name in found
        if name.split(".")[0] not in {*sys.stdlib_module_names, "rulekit"}
    }
    late = ("drawn", "widgets.render.results")  # only when a notebook displays a result
    assert outside == {("formulas", "sympy"), ("files", "charset_normalizer.from_bytes"), late}
    assert not [each for each in found if each[1].startswith("rulekit.formulas")]


def imported_by(folder):
    paths = (ROOT / "widgets").glob(folder)
    return {name for path in paths for name in imports(path.read_text("utf-8"))}


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        ("core/*.py", "markupsafe jinja2 widgets.render widgets.pages widgets.jupyter widgets.app"),
        (
            "calculators/*.py",
            "markupsafe jinja2 sympy widgets.render widgets.pages widgets.jupyter widgets.app",
        ),
        ("render/*.py", "widgets.pages widgets.jupyter widgets.app"),
        ("pages/**/*.py", "ipywidgets anywidget traitlets widgets.jupyter widgets.app"),
        ("jupyter/*.py", "voila widgets.app"),
        ("*.py", "ipywidgets anywidget voila widgets.app"),
    ],
)
def test_no_layer_imports_one_above_it(folder, barred):
    found = imported_by(folder)
    assert found
    assert [name for name in found if name.startswith(tuple(barred.split()))] == []


def test_no_notebook_imports_the_app():
    cells = [cell for path in ROOT.glob("notebooks/*.ipynb") for cell in nbformat.read(path, 4).cells]
    found = {name for cell in cells if cell.cell_type == "code" for name in imports(cell.source)}
    assert "widgets.calculator" in found
    assert not [name for name in found if name.startswith(("widgets.app", "voila"))]


ANSWERING = """
import sys
from rulekit import canisters, engines
def loaded(): print(*sorted({"IPython", "ipywidgets", "traitlets", "plotly", "sympy", "widgets"} & set(sys.modules)))
loaded()
from widgets.core import answering, definitions
from widgets.pages.calculator.panel import CalculatorPanel
from widgets.pages.play.panel import Companion
from widgets.pages.practice.quiz import Quiz
[answering.work_out(each, {}) for each in definitions.books().values()]
CalculatorPanel(definitions.find("drones")).answer({})
Quiz().answer({"fresh": 1}), Companion().answer({"do": "example"})
loaded()
CalculatorPanel(definitions.find("cloak")).answer({})
loaded()
"""


def test_answering_loads_no_jupyter_and_sympy_only_for_a_formula():
    printed = subprocess.check_output([sys.executable, "-c", ANSWERING], cwd=ROOT, text=True)
    assert printed.splitlines() == ["", "widgets", "sympy widgets"]


def test_a_readers_kernel_starts_without_the_notebook_converter():
    script = "import sys, widgets.app.server.kernel; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())
    assert "ipywidgets" in loaded
    assert not loaded & {"nbconvert", "nbformat", "voila"}
