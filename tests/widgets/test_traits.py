"""Calculators as ipywidgets, and authors' own."""

import inspect
import json
from fractions import Fraction

import ipywidgets
import numpy as np
import plotly.express as px
import plotly.graph_objects as go
import pytest
import sympy as sp

from rulekit import Hex, HouseRules, RuleError, book, canisters, drones, engines, formulas, tractors
from tests.test_interface import FUNCTIONS
from tests.widgets.reading import ask, given, words
from widgets import Answer, Chart, Slider, calculator, charts, define, rule, teaching
from widgets.calculators import registry
from widgets.core import answering
from widgets.core.blocks import Formula, Plot, Working


@pytest.fixture(autouse=True)
def nothing_of_our_own(monkeypatch):
    monkeypatch.setattr(registry, "OWN", {})


def pushes(widget):
    sent = []
    widget.send = lambda message, buffers=None: sent.append(message["push"])
    return sent


def test_a_linked_slider_moves_with_the_browser_and_with_python():
    engine, slider = calculator("engine-doubling", boxes=11, times=2), ipywidgets.IntSlider(11, min=1, max=40)
    ipywidgets.link((slider, "value"), (engine, "boxes"))
    sent, seen = pushes(engine), []
    engine.observe(lambda change: seen.append((engine.boxes, engine.times, change["new"].energy)), "value")
    slider.value = 15
    assert sent == [{"inputs": {"boxes": "15"}, "view": ""}]
    engine.reply({"inputs": {"boxes": "20", "times": "1"}, "changed": ["boxes", "times"], "view": "a"})
    assert (slider.value, seen) == (20, [(15, 2, 44), (20, 1, 40)])
    assert sent[1:] == [{"inputs": {"boxes": "20", "times": "1"}, "view": "a"}]


def test_a_request_that_crossed_a_change_from_python_does_not_undo_it():
    engine = calculator("engine-doubling")
    engine.boxes = 30
    engine.reply({"inputs": {"boxes": "11", "times": "1"}, "changed": ["times"]})
    assert (engine.boxes, engine.times, engine.value.energy) == (30, 1, 60)


def test_a_refusal_or_unreadable_text_leaves_no_value():
    engine = calculator("engine-doubling")
    engine.times = 9
    assert (engine.value, engine.refusal.rule, len(engine.figures)) == (None, "engine-doubling", 0)
    ask(engine, {"times": "1", "boxes": "many"})
    assert (engine.boxes, engine.value, "is not a number" in str(engine.refusal)) == (11, None, True)
    ask(engine, {"boxes": "11"})
    assert (engine.value.energy, engine.refusal) == (22, None)


def test_house_rules_follow_the_reader_until_python_sets_some():
    beam = calculator("tractors", energy=5, distance=2, kind="Trac-H")
    assert beam.value == Fraction(20, 3)
    ask(beam, {}, "tractor-rounding:down")
    assert (beam.house.tractor_rounding, beam.value, given(beam.frame)["own_house"]) == ("down", 6, None)
    beam.house = HouseRules(tractor_rounding="nearest")
    ask(beam, {}, "default")
    assert (beam.value, given(beam.frame)["own_house"]) == (7, "tractor-rounding:nearest")


@pytest.mark.parametrize("name", registry.books())
def test_every_calculator_has_its_traits_a_value_and_valid_figures(name):
    widget, definition = calculator(name), registry.books()[name]
    assert {*definition.inputs, "house", "value", "refusal", "figures"} <= set(widget.trait_names())
    assert widget.value is not None
    for example in [{}, *definition.examples.values()]:
        blocks = answering.work_out(definition, example).blocks
        figures = calculator(name, **example).figures  # making one checks it against Plotly's schema
        assert [each.layout.title.text for each in figures] == [
            b.title for b in blocks if isinstance(b, Plot)
        ]
        for line in (line for block in blocks if isinstance(block, Working) for line in block.lines):
            if isinstance(line, Formula):
                assert formulas.value(formulas.WORKED[line.name](), **line.numbers) == line.value


def test_a_figure_can_be_restyled_and_saved(tmp_path):
    engine = calculator("engine-doubling")
    engine.figures[0].update_layout(title="Mine")
    engine.figures[0].write_json(tmp_path / "figure.json")
    saved = json.loads((tmp_path / "figure.json").read_text())
    assert (saved["layout"]["title"]["text"], saved["data"][0]["y"]) == ("Mine", [11, 22, 32, 40, 45])


def test_rule_text_is_plain_html_alone_and_a_widget_in_a_box():
    text = rule("cloak")
    assert (text.comm, "range" in text._repr_mimebundle_()[0]["text/html"]) == (None, True)
    assert ipywidgets.VBox([text]).get_state()["children"] == [f"IPY_MODEL_{text.comm.comm_id}"]


def test_an_author_may_return_an_answer_or_yield_figures_and_text():
    @define("plain", "Plain", value=Slider("An input with a trait's name", 2, 0, 9))
    def plain(value):
        return Answer(f"**{value}**", [], value=2 * value)

    @define("drawn", "Drawn", n=Slider("N", 3, 1, 9))
    def drawn(n):
        yield Answer("Here.", [])
        yield go.Figure(go.Heatmap(z=[[Fraction(1, 2), sp.Integer(n)]]))
        yield charts.lines("Thirds", "x", [Fraction(1, 4), Fraction(1, 2)], "y", {"y": [Fraction(1, 3), 1]})
        yield "<b>text</b>"

    assert calculator("plain", value=4).value == 8
    heat, thirds = calculator("drawn").figures
    assert (heat.data[0].z, thirds.data[0].x) == (([0.5, 3],), (0.25, 0.5))
    assert ask(calculator("drawn"), {})["blocks"][-1] == "&lt;b&gt;text&lt;/b&gt;"
    assert '"type":"histogram"' in Chart(px.histogram(x=[1, 2, 2])).frame


@pytest.mark.crashes
def test_an_authors_error_shows_its_traceback_only_to_the_author(monkeypatch):
    define("faulty", "Faulty", n=Slider("N", 1, 0, 9))(lambda n: Answer(f"{1 / n}", []))
    assert "ZeroDivisionError" in ask(calculator("faulty"), {"n": "0"})["refusal"]
    monkeypatch.setenv("VOILA_KERNEL_ID", "any")
    assert (
        words(ask(calculator("faulty"), {"n": "0"})["refusal"])
        == "The book went wrong here. That is our fault."
    )


def test_a_calculator_of_ones_own_breaks_and_replaces_nothing():
    def mine():
        return Answer("Mine.", [])

    links = teaching.presenter_links().html
    with pytest.raises(RuleError, match="pass replace=True"):
        define("cloak", "Mine")(mine)
    assert calculator("cloak").value == 28
    define("cloak", "Mine", replace=True)(mine)
    define("another", "Mine")(mine)
    assert ("Mine." in calculator("cloak").frame, teaching.presenter_links().html) == (True, links)


@pytest.mark.parametrize(
    ("result", "phrase"),
    [
        (engines.double(11, 4), "45 energy and 10 damage, with 1 of 11 boxes left"),
        (engines.best_plan(11, 3), "75 energy"),
        (drones.best_load(4), "124 warhead"),
        (book.rule("cloak"), "Without 2X"),
        (formulas.tractor_derivation(), "Solved for the energy"),
        (canisters.Game.start(canisters.Setup([canisters.Ship(f"<{n}>", n, 90) for n in (1, 2)], [])), "<1>"),
    ],
)
def test_results_draw_themselves(result, phrase):
    assert phrase in words(result._repr_html_().partition("</style>")[2])


def test_a_calculator_is_not_the_books_for_the_module_that_its_function_is_in():
    function = registry.books()["cloak"].function
    with pytest.raises(RuleError, match="already has a calculator"):
        define("cloak", "Mine")(function)
    define("mine", "Mine")(function)
    assert ("mine" in registry.books(), registry.find("mine").is_books) == (False, False)


@pytest.mark.parametrize("integer", [sp.Integer, np.int64, np.uint8])
def test_other_libraries_integers_give_the_same_results(integer):
    def outcome(function, number):
        parameters = inspect.signature(function).parameters.values()
        wanted = [each for each in parameters if each.default is each.empty]
        try:
            return repr(function(*([number(6)] * 2 if "Sequence" in str(p) else number(3) for p in wanted)))
        except RuleError as refusal:
            return str(refusal)

    assert [each.__name__ for each in FUNCTIONS if outcome(each, integer) != outcome(each, int)] == []
    assert (str(Hex(integer(5), integer(5))), canisters.Time(integer(9), integer(2)) + 300) == (
        "0505",
        canisters.Time(18, 14),
    )
    assert (tractors.strength(sp.Rational(5, 2), 0), engines.cheapest(np.array([15, 15]), 70).damage) == (
        5,
        4,
    )
