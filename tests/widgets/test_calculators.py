"""Every calculator, driven through its widget state as a browser drives it."""

import html
import json
import re

import ipywidgets
import plotly.graph_objects as go
import pytest
from bs4 import BeautifulSoup
from hypothesis import HealthCheck, given, settings, strategies as st

from rulekit import RuleError, book
from tests.widgets.reading import ask, words
from widgets import Chart, calculator
from widgets.calculators import registry
from widgets.core.inputs import Slider

NASTY = [
    "",
    "-1",
    "0",
    "1",
    "2.5",
    "1/3",
    "20",
    "40",
    "99",
    "120",
    "1000",
    "10000",
    "9" * 30,
    "nan",
    "<img src=x>",
    "1," * 300,
]
houses = st.tuples(*(st.sampled_from([f"{s.id}:{r.id}" for r in s.readings]) for s in book.switches())).map(
    ",".join
)


def usual(declared):
    if isinstance(declared, Slider):
        return st.integers(declared.low, declared.high).map(str)
    if declared.control == "numbers":
        return st.lists(st.integers(0, 40), max_size=6).map(declared.write)
    return st.sampled_from([declared.write(each) for each in declared.samples() or [declared.default]])


@pytest.mark.parametrize("name", registry.books())
def test_any_input_gives_an_answer_or_a_reason(name):
    widget, inputs = calculator(name), registry.books()[name].inputs
    widgets_before = len(ipywidgets.widgets.widget._instances)

    def check(texts, house="default"):
        reply = ask(widget, texts, house)
        shown = reply.get("refusal") or "".join([reply["status"], *reply["blocks"]])
        assert "<img" not in shown
        assert not re.search(r"\b(None|Fraction\()|\*\*", words(shown))
        assert len(shown) < 150_000, texts
        assert ('class="refusal"' in shown) != ('class="footing' in shown)
        assert not re.search(r"</dt><dd>\s*<", reply.get("status", "")), "based_on lacks a footing's part"

    for each in inputs:
        for text in NASTY:
            check({each: text})

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))
    @given(
        st.fixed_dictionaries(
            {n: usual(i) | usual(i) | usual(i) | st.sampled_from(NASTY) for n, i in inputs.items()}
        ),
        houses,
    )
    def fuzz(texts, house):
        check(texts, house)

    fuzz()
    assert len(ipywidgets.widgets.widget._instances) == widgets_before


@pytest.mark.parametrize("name", registry.books())
def test_it_starts_on_an_answer_with_valid_charts(name):
    reply = ask(calculator(name), {})
    assert 'class="sentence"' in reply["status"]
    assert reply["inputs"] == registry.books()[name].texts({})
    for block in reply["blocks"]:
        for text in re.findall(r"data-figure='(.*?)'", block):
            figure = go.Figure(json.loads(html.unescape(text)))
            assert {trace.type for trace in figure.data} <= {"scatter", "bar"}
            assert figure.layout.xaxis.title.text
            assert figure.layout.yaxis.title.text
            assert "<table" in block


@pytest.mark.parametrize(
    "state",
    [
        None,
        7,
        "text",
        [],
        {"inputs": 3},
        {"inputs": {"boxes": [[1]]}},
        {"inputs": {"x": "1"}},
        {"inputs": {}, "house": {}},
    ],
)
def test_nonsense_sent_as_widget_state_is_refused(state):
    widget = calculator("engine-doubling")
    ask(widget, {})
    reply = widget.reply(state)
    assert words(reply["refusal"])
    assert "status" not in reply


def test_another_reading_is_named_only_where_it_matters():
    widget = calculator("engine-doubling")
    assert "If the last box must be spared: An engine of 10 boxes can double 3 times" in words(
        ask(widget, {"boxes": "10", "times": "4"})["status"]
    )
    assert "If the last box may be destroyed: Doubling 4 times gives 40 energy" in words(
        ask(widget, {"boxes": "10", "times": "4"}, "last-box:no")["status"]
    )
    assert "If " not in words(ask(widget, {"boxes": "11", "times": "4"})["status"])


def test_a_cell_sets_the_inputs_and_names_its_mistakes():
    assert "strength 18" in words(calculator("tractors", energy=9, distance=0, kind="Trac").frame)
    with pytest.raises(RuleError, match="It has: energy, distance, kind"):
        calculator("tractors", power=9)
    with pytest.raises(RuleError, match="no calculator"):
        calculator("tractor")


def test_the_chart_widget_takes_a_figure_or_its_dict():
    figure = go.Figure(go.Bar(x=[1, 2], y=[3, 4]), {"title": "Mine"})
    chart = Chart(figure)
    assert chart.frame == Chart(json.loads(figure.to_json())).frame
    assert '"y":[3,4]' in chart.frame
    chart.draw({"data": [{"type": "bar", "y": [5]}]})
    assert '"y":[5]' in chart.frame


@pytest.mark.parametrize("name", registry.books())
def test_an_answer_says_what_each_of_its_buttons_sets(name):
    for example in [{}, *registry.books()[name].examples.values()]:
        reply = ask(calculator(name), registry.books()[name].texts(example))
        buttons = BeautifulSoup("".join(reply["blocks"]), "html.parser").select("[data-offer]")
        assert {each["data-offer"] for each in buttons} == reply["offers"].keys()
