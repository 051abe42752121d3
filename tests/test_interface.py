"""The names that docs/names.md promises."""

import inspect
import json
import re
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from rulekit import RuleError
from rulekit.canisters import Time
from tests import names
from tests.support import ROOT

PUBLIC = names.every_public_name()
FUNCTIONS = [
    names.find(name)
    for name in PUBLIC
    # Formulas, `save` and `as_text` take SymPy's and our own objects.
    if re.fullmatch(r"rulekit\.(?!formulas)\w+:(?!save|as_text)\w+", name)
    and inspect.isfunction(names.find(name))
]


def test_the_reference_is_current():
    assert names.FILE.read_text("utf-8") == names.page(), "run `make names`"


def test_the_notebooks_use_only_promised_names():
    for notebook in ROOT.glob("notebooks/*.ipynb"):
        cells = json.loads(notebook.read_text("utf-8"))["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        imported = ", ".join(
            re.findall(r"^from (?:rulekit|widgets)\S* import (.*)", code, re.MULTILINE)
        ).split(", ")
        used = imported + re.findall(rf"\b(?:{'|'.join(imported)})\.(\w+)", code)
        assert [name for name in used if not re.search(rf"[:.]{name}\b", " ".join(PUBLIC))] == [], (
            notebook.name
        )


ANYTHING = st.sampled_from(
    [None, True, -1, 0, 1.5, Fraction(7, 3), 10**30, float("nan"), "", "x", [], ["x"], {}]
)
LIKELY = st.sampled_from([1, 2, 4, 6, "0505", "2X", "XII", "SO", "Lab", "cloak", [4, 6], ["0505"]])


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda each: f"{each.__module__}.{each.__name__}")
@given(data=st.data())
def test_any_arguments_give_an_answer_or_a_reason(function, data):
    arguments = {
        name: data.draw(LIKELY | ANYTHING)
        for name, parameter in inspect.signature(function).parameters.items()
        if name != "house" and (parameter.default is parameter.empty or data.draw(st.booleans()))
    }
    try:
        function(**arguments)
    except RuleError as refusal:
        assert str(refusal).endswith(".")


@pytest.mark.parametrize("time", [(0, 1), (1, 0), (1, 33), ("1", 1)])
def test_a_time_is_checked(time):
    with pytest.raises(RuleError):
        Time(*time)
