"""Data flows one way: rulekit, widgets, notebooks, widgets.app."""

import ast
import sys

from tests.support import ROOT
from widgets.app import cells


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
    assert outside == {("formulas", "sympy"), ("files", "charset_normalizer.from_bytes")}
    assert not [each for each in found if each[1].startswith("rulekit.formulas")]


def test_nothing_below_the_app_imports_it():
    sources = [
        p.read_text("utf-8")
        for p in (ROOT / "widgets").rglob("*.py")
        if "app" not in p.relative_to(ROOT).parts
    ]
    sources += [
        code for p in ROOT.glob("notebooks/*.ipynb") for kind, code in cells.read(p) if kind == "code"
    ]
    found = {name for source in sources for name in imports(source)}
    assert "widgets.calculator" in found
    assert not [name for name in found if name.startswith(("widgets.app", "voila"))]
