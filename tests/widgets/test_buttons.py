"""A calculator's buttons stay where they are, so a second tap never lands on another."""

import pytest
from bs4 import BeautifulSoup

from tests.widgets.reading import ask, words
from tests.widgets.test_hurried import tries
from widgets import calculator
from widgets.calculators import registry
from widgets.core import answering
from widgets.core.blocks import Actions, Answer

BUY, TAKE_BACK = "Buy it", "Take one back"


def rows_of_buttons(definition):
    """Each answer's rows, by their place among its blocks: from many starts, and then pressing on."""
    waiting, seen = [definition.texts(each) for each in tries(definition)], []
    while waiting and len(seen) < 150:
        if (inputs := waiting.pop(0)) not in seen:
            seen.append(inputs)
            outcome = answering.work_out(definition, inputs)
            rows = {n: each for n, each in enumerate(outcome.blocks) if isinstance(each, Actions)}
            if isinstance(outcome.verdict, Answer):
                yield rows
            presses = [sets for row in rows.values() for sets in row.buttons.values() if sets]
            waiting += [definition.texts(inputs | sets) for sets in reversed(presses)]


@pytest.mark.parametrize("name", registry.books())
def test_a_row_keeps_its_buttons_and_its_place(name):
    found = list(rows_of_buttons(registry.books()[name]))
    assert len({tuple((n, *row.buttons) for n, row in rows.items()) for rows in found}) == 1
    for row in found[0].values():
        assert (
            set(row.buttons) >= set(row.once) >= {label for label in row.buttons if "back" in label.lower()}
        )


def buttons(reply):
    return {
        each.get_text(): each for each in BeautifulSoup("".join(reply["blocks"]), "html.parser")("button")
    }


def pressing(name, *steps):
    """The last reply. A step is a button's label, or inputs to type."""
    widget = calculator(name)
    reply = ask(widget, {})
    for step in steps:
        change = reply["offers"][step] if isinstance(step, str) else step
        reply = ask(widget, reply["inputs"] | change)
    return reply


def test_transwarps_last_move_leaves_a_disabled_button_under_the_finger():
    reply = pressing("transwarp", *["Move the most"] * 3)
    assert reply["inputs"]["moves"] == "4,4,3"  # the text's example
    assert buttons(reply)["Move the most"]["aria-disabled"] == "true"


def test_only_what_must_not_be_done_twice_is_marked():
    assert [
        label for label, each in buttons(pressing("refit-bay")).items() if not each.has_attr("data-repeats")
    ] == [
        BUY,
        TAKE_BACK,
    ]
    assert not buttons(pressing("transwarp"))["Move 1"].has_attr("data-once")


def test_the_refit_bay_says_what_was_bought_and_takes_it_back():
    cloak = {"system": "Cloaking device", "tech": "1X", "bpv": "7"}
    shopping = {"allowance": "60", "spent": "5"}, BUY, cloak, BUY
    reply = pressing("refit-bay", *shopping)
    assert "spent 38 of your 60" in words(reply["status"])  # 5 + 10 × 2.25 + 7 × 1.5
    assert "You have bought: 2X SpecSen for 22.5; 1X Cloaking device for 10.5." in words(reply["status"])
    reply = pressing("refit-bay", *shopping, TAKE_BACK)
    assert "spent 27.5 of your 60" in words(reply["status"])
    assert "You have bought: 2X SpecSen for 22.5." in words(reply["status"])
    reply = pressing("refit-bay", *shopping, TAKE_BACK, TAKE_BACK)
    assert "spent 5 of your 60" in words(reply["status"])
    assert buttons(reply)[TAKE_BACK]["aria-disabled"] == "true"


@pytest.mark.parametrize("system", registry.books()["refit-bay"].inputs["system"].labels)
def test_whatever_can_be_bought_can_be_taken_back(system):
    typed = {"system": system, "allowance": "999", "bpv": "7/9"}
    if buttons(start := pressing("refit-bay", typed))[BUY].has_attr("data-offer"):
        assert pressing("refit-bay", typed, BUY, TAKE_BACK) == start


def test_the_refit_bay_stops_selling_before_its_list_is_too_long_to_read():
    reply = pressing(
        "refit-bay", {"bpv": "0"}, *[BUY] * 22
    )  # "2X SpecSen for 0; " is 18 of the 400 characters
    assert buttons(reply)[BUY]["aria-disabled"] == "true"
    assert "The list is full" in words(reply["status"])


@pytest.mark.parametrize("bought", ["SpecSen", "SpecSen for -3", "SpecSen for much", "**x** for 3"])
def test_a_purchase_that_cannot_be_read_is_refused(bought):
    assert "Bought here" in words(ask(calculator("refit-bay"), {"bought": bought})["refusal"])
