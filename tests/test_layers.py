"""Data flows one way: rulekit, widgets, notebooks, widgets.app."""

import ast
import json
import re
import subprocess
import sys
from importlib.util import resolve_name

import nbformat
import pytest

from rulekit import engines
from tests.support import ROOT

LAYERS = [
    "rulekit",
    "widgets.linking",
    "widgets.assets",
    "widgets.core",
    "widgets.calculators",
    "widgets.render",
    "widgets.pages",
    "widgets.jupyter",
    "widgets",  # the calls that notebooks make
    "widgets.app",
]


def imports(source, package=""):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def named_in_strings(source):
    """Modules that `import_module` and its like could be given, whole or as the start of an f-string."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and re.fullmatch(r"(rulekit|widgets)[.:][\w.:]*", str(node.value)):
            yield node.value.replace(":", ".")
        elif isinstance(node, ast.Call) and re.search("import_module|__import__", ast.unparse(node.func)):
            yield from (each.value for each in node.args if isinstance(each, ast.Constant))


def layer(name):
    """The place in LAYERS, or -1 for another project's module."""
    within = [each for each in LAYERS if f"{name}.".startswith(f"{each}.")]
    return LAYERS.index(max(within, key=len)) if within else -1


def upward(module, source):
    used = [*imports(source, module.rpartition(".")[0]), *named_in_strings(source)]
    return [name for name in used if layer(name) > layer(module)]


def test_no_layer_imports_one_above_it():
    """So there is no cycle among them either."""
    paths = [*ROOT.glob("rulekit/**/*.py"), *ROOT.glob("widgets/**/*.py")]
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in paths}
    assert {layer(module) for module in modules} == set(range(len(LAYERS)))
    found = {module: upward(module, path.read_text("utf-8")) for module, path in modules.items()}
    assert {module: names for module, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        "def late():\n    from widgets.render import results",
        "from widgets import calculators",
        "from widgets import define",
        "from ..calculators import registry",
        "import_module('widgets.calculators')",
        "importlib.import_module(f'widgets.pages.{name}')",
        "__import__('widgets')",
        "DRAWER = 'widgets.render.results:html'",
    ],
)
def test_an_upward_import_is_seen_however_it_is_written(source):
    assert upward("widgets.core.definitions", source)


def test_rulekit_needs_only_the_standard_library_sympy_and_a_decoder():
    found = {
        (p.stem, name) for p in (ROOT / "rulekit").rglob("*.py") for name in imports(p.read_text("utf-8"))
    }
    outside = {
        (file, name)
        for file, name in found
        if name.split(".")[0] not in {*sys.stdlib_module_names, "rulekit"}
    }
    assert outside == {("formulas", "sympy"), ("files", "charset_normalizer.from_bytes")}
    assert not [each for each in found if each[1].startswith("rulekit.formulas")]


def imported_by(folder):
    paths = (ROOT / "widgets").glob(folder)
    return {name for path in paths for name in imports(path.read_text("utf-8"))}


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        ("core/*.py", "markupsafe jinja2"),
        ("calculators/*.py", "markupsafe jinja2 sympy"),
        ("pages/**/*.py", "ipywidgets anywidget traitlets"),
        ("jupyter/*.py", "voila"),
        ("*.py", "ipywidgets anywidget voila"),
    ],
)
def test_no_layer_imports_a_library_that_belongs_above_it(folder, barred):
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
from widgets.calculators import registry
from widgets.core import answering
from widgets.pages.calculator.panel import CalculatorPanel
from widgets.pages.play.panel import Companion
from widgets.pages.practice.quiz import Quiz
[answering.work_out(each, {}) for each in registry.books().values()]
CalculatorPanel(registry.find("drones")).answer({})
Quiz().answer({"fresh": 1}), Companion().answer({"do": "example"})
loaded()
CalculatorPanel(registry.find("cloak")).answer({})
loaded()
"""


def test_answering_loads_no_jupyter_and_sympy_only_for_a_formula():
    printed = subprocess.check_output([sys.executable, "-c", ANSWERING], cwd=ROOT, text=True)
    assert printed.splitlines() == ["", "widgets", "sympy widgets"]


def test_a_readers_kernel_starts_without_the_notebook_converter():
    script = "import sys, widgets.app.kernels.inside; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())
    assert "ipywidgets" in loaded
    assert not loaded & {"nbconvert", "nbformat", "voila"}


DISPLAYING = """
import importlib.metadata, json, sys
from IPython.core.formatters import DisplayFormatter
from rulekit import engines
if "alone" in sys.argv:
    importlib.metadata.entry_points = lambda **wanted: []
assert "widgets" not in sys.modules
print(json.dumps(DisplayFormatter().format(engines.double(11, 4))[0]))
"""


def displayed(*arguments):
    return json.loads(subprocess.check_output([sys.executable, "-c", DISPLAYING, *arguments], cwd=ROOT))


def test_a_result_draws_itself_in_a_notebook_that_imports_only_rulekit():
    assert "45 energy and 10 damage, with 1 of 11 boxes left" in displayed()["text/html"]


def test_with_nothing_to_draw_it_a_result_shows_its_repr():
    assert displayed("alone") == {"text/plain": repr(engines.double(11, 4))}
