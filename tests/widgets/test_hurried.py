"""A hurried player types one input, leaves the rest as they start, and reads the first bold figure."""

import random
import re

import pytest
from bs4 import BeautifulSoup

from tests.releases import facts, reaching
from tests.widgets.reading import ask
from widgets import calculator
from widgets.calculators import registry
from widgets.core.inputs import Numbers, Slider


@pytest.mark.parametrize(
    ("name", "typed", "first"),
    [
        ("transwarp", {"speed": 20}, "7"),
        ("transwarp", {"speed": 20, "moves": "7"}, "7"),
        ("transwarp", {"speed": 20, "moves": "7,7"}, "6"),
        ("transwarp", {"speed": 20, "moves": "7,7,6"}, "0"),
        ("transwarp", {"speed": 20, "moves": "15", "drive": "UWARP"}, "5"),
        ("transwarp", {"moves": "0," * 31}, "4"),
        ("transwarp", {"moves": "0," * 32}, "0"),
        ("minimum-shields", {"damage": 35}, "25"),
        ("minimum-shields", {"original": 40}, "20"),
        ("batteries", {"capacities": "6"}, "6"),
        ("batteries", {"capacities": "4,9,9"}, "22"),
        ("phasers", {"phasers": 1}, "3"),
        ("transporters", {"plain": 4}, "8"),
        ("security", {"scty": 3}, "3"),
        ("het-em", {"hets": 1}, "3"),
        ("het-em", {"hets": 0}, "3"),
        ("canister-victory", {"first": 4}, "2"),  # the second player takes a tie
    ],
)
def test_the_first_figure_answers_what_was_typed(name, typed, first):
    stressed, said, _ = reaching.answer(name, typed, "default")
    assert facts.headline(stressed)[0] == first, said


@pytest.mark.parametrize(
    ("name", "typed", "named"),
    [
        ("batteries", {"capacities": "6"}, "cannot overburn 2"),
        ("batteries", {"capacities": "4,9,9"}, "Overburning 2 boxes"),
        ("phasers", {"phasers": 1}, "4 needs a recharge"),
        ("phasers", {"phasers": 6}, "After 4 shots"),
        ("reactors", {"axr": 2}, "2 × A3R, 1 × A2WR and 2 × AXR"),
        ("doubling-needs", {"needs": "60"}, "only these engines"),
        ("doubling-needs", {"batteries": "6"}, "the warp engines and the batteries"),
        ("tractors", {"energy": 9}, "Trac-H at range 2"),
        ("tractor-energy", {"against": 9}, "Trac-H at range 2"),
        ("repair", {"boxes": 3}, "costs 10"),
        ("drone-impact", {"distance": 30}, "Type XII"),
        ("drone-racks", {"spaces": 4}, "Type XIII"),
        ("special-sensors", {"salvo": 3}, "1X drone"),
        ("flagship", {"flags": 1}, "2 BRDG"),
        ("flagship-roll", {"flags": 5}, "You roll 3 and the enemy rolls 4"),
        ("het-em", {"speed": 8}, "2 HETs and EM"),
        ("electronic-warfare", {"ecm": 9}, "3 ECCM"),
        ("electronic-warfare", {"ecm": 18}, "18 ECM and 6 ECCM"),
        ("plasma-shotgun", {"warhead": 30}, "3 targets"),
        ("special-options", {"bpv": 20}, "With 30 to spend"),
        ("option-mounts", {"repair_cost": 4}, "2 deck crews"),
        ("variant-mounts", {"repair_cost": 4}, "2 deck crews"),
        ("wormhole", {"distance": 5}, "From 2113"),
        ("white-flag", {"impulse": 5}, "opened on turn 3"),
        ("canister-recovery", {"impulse": 5}, "2 deck crews"),
        ("canister-room", {"boxes": 6}, "2 deck crews"),
    ],
)
def test_the_answer_names_the_starting_values_that_it_rests_on(name, typed, named):
    assert named in BeautifulSoup(ask(calculator(name), typed)["status"], "html.parser").get_text()


SIDE_BY_SIDE = re.compile(r"(?<![A-Za-z])\d+\s+(?:\d|(?:once|twice)\b)")


@pytest.mark.parametrize(
    ("text", "found"),
    [("engine 1 3 times", True), ("engine 2 once", True), ("3 2X ships", True), ("4, 4 and 3", False)],
)
def test_what_counts_as_side_by_side(text, found):
    assert bool(SIDE_BY_SIDE.search(text)) == found


def tries(definition):
    """The start, the examples, each input at its ends, and seeded mixes."""
    dice = random.Random(definition.id)

    def values(each):
        if isinstance(each, Slider):
            return range(each.low, each.high + 1)
        if isinstance(each, Numbers):
            return ["1", "1,2", "4,4", "12,12,12", ",".join(["9"] * 12)]
        return each.samples() or [each.default]

    pools = {name: values(each) for name, each in definition.inputs.items()}
    yield from [{}, *definition.examples.values()]
    yield from ({name: pool[end]} for name, pool in pools.items() for end in (0, -1))
    yield from ({name: dice.choice(pool) for name, pool in pools.items()} for _ in range(6))
    if definition.id == "doubling-mix":
        yield {"boxes": "12,12,12", "energy": 125}


@pytest.mark.parametrize("name", registry.books())
def test_no_two_numbers_stand_side_by_side(name):
    widget = calculator(name)
    for inputs in tries(registry.books()[name]):
        reply = ask(widget, registry.books()[name].texts(inputs))
        page = BeautifulSoup("".join([reply["status"], *reply["blocks"]]), "html.parser")
        for inline in page.select("strong, em, a, .term"):
            inline.unwrap()
        page.smooth()
        lines = [re.sub(r"From the list: [\d ]+", "", line) for line in page.stripped_strings]  # hex labels
        assert lines
        assert [line for line in lines if SIDE_BY_SIDE.search(line)] == [], inputs
