"""An amount is a decimal or a mixed number wherever a reader sees it. Only a chance is a bare fraction."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from rulekit import practice
from tests.widgets.reading import ask
from tests.widgets.test_hurried import tries
from widgets import calculator
from widgets.calculators import registry
from widgets.core.inputs import Bpv, Points, Slider


def faults(text):
    """Top-heavy fractions, and a fraction said to equal itself. No chance is above 1."""
    fractions = re.findall(r"(?<![\w./])(\d+)/(\d+)\b", text)
    top_heavy = [each for each in fractions if int(each[0]) > int(each[1])]
    return top_heavy + re.findall(r"(?<![×+−] )(?<![\d/])(\d+/\d+) = \1\b", text)


@pytest.mark.parametrize("name", registry.books())
def test_a_calculators_answers_buttons_and_inputs(name):
    widget, definition = calculator(name), registry.books()[name]
    divisible = [key for key, each in definition.inputs.items() if getattr(each, "fractions", False)]
    odd = [{key: value} for key in divisible for value in (Fraction(7, 3), Fraction(77, 2), Fraction(77, 8))]
    for inputs in [*tries(definition), *odd]:
        reply = ask(widget, definition.texts(inputs))
        assert faults(" ".join([reply["status"], *reply["blocks"], *reply["inputs"].values()])) == [], inputs


def test_practice_questions():
    for question in (each for seed in range(12) for each in practice.questions(seed, 60)):
        mistakes = [each.diagnosis for each in question.mistakes]
        assert faults(" ".join([question.working, question.shown_answer, *mistakes])) == [], question.prompt


@pytest.mark.parametrize(("linked", "written"), [("77/2", "38.5"), ("20/3", "6⅔"), ("2401/2", "1200.5")])
def test_an_old_links_fraction_is_read_and_written_anew(linked, written):
    assert ask(calculator("refit-bay"), {"allowance": linked})["inputs"]["allowance"] == written


@pytest.mark.parametrize("kind", [Slider, Points, Bpv])
@given(st.fractions(0, 2000, max_denominator=1000))
def test_an_input_reads_what_it_writes(kind, value):
    box = kind("Amount", 1, 0, 9, fractions=True)
    assert box.read(box.write(value)) == value
