"""The silhouette, the energy bar and the rest of a sheet in play."""

import json
import re
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, strategies as st

from rulekit import RuleError, engines, ships
from rulekit.ships import EXAMPLES, Design, Fitting, Rack, Sheet, Weapon, events as e
from tests.widgets.reading import words
from tests.widgets.test_ship_copies import ODD
from widgets.calculators import registry
from widgets.core import answering
from widgets.pages.ship import energy_bar
from widgets.pages.ship.calculator_inputs import calculator_inputs
from widgets.pages.ship.panel import ShipSheet

RAIDER, CRUISER, CORSAIR = EXAMPLES.values()
LARGEST = Design(
    "Largest",
    warp=[120] * 6,
    impulse=99,
    can_double=True,
    reactors=dict.fromkeys(engines.REACTORS, 99),
    batteries=[9] * 99,
    shields=[300] * 6,
    phasers={"Phaser-1": 99},
    heavy=[Weapon("Photon")] * 99,
    racks=[Rack(2, ["XII"] * 2)] * 99,
    tractors=["Trac"] * 99,
    transporters=[2] * 50 + [3] * 49,
    repair=99,
    deck_crews=100,
    boxes={"Hull": 99},
    mounts=[Fitting("Works", "Hold")] * 99,
)


def shown(sheet, tab, **typed):
    reply = ShipSheet().answer(
        {"do": "show", "save": ships.save(sheet), "view": {"tab": tab}, "typed": typed}
    )
    return BeautifulSoup("".join(reply["parts"].values()), "html.parser")


def locked(design, **entries):
    sheet = Sheet.start(design)
    return sheet.commit(sheet.allocate(**entries))


def tap(sheet, button, **typed):
    request = {
        "do": "play",
        "save": ships.save(sheet),
        "event": json.loads(button["data-event"]),
        "draft": typed,
    }
    return ships.load(ShipSheet().answer(request)["save"])


@pytest.mark.parametrize(
    ("design", "boxes"),
    [
        (CORSAIR, 11 + 11 + 2 + 1 + 2 + 4 + 3 + 6 + 1 + 2),
        (Design("A", batteries=[4, 9], tractors=["Trac", "Trac-H"], mounts=[Fitting("Btty-4", "Hold")]), 5),
        (Design("A", tractors=["Trac-H"] * 2, mounts=[Fitting("Trac", "Hold")]), 3),
    ],
)
def test_every_box_can_be_crossed_off_on_the_silhouette_and_an_option_only_once(design, boxes):
    sheet = Sheet.start(design)
    while tiles := shown(sheet, "damage").select(".tile[data-event]"):
        sheet = tap(sheet, tiles[-1])
    assert (len(sheet.events), len(sheet.state.lost)) == (boxes, boxes)
    assert not any(sheet.state.working(group) for group in sheet.state.design.groups)


def test_a_repair_cost_is_asked_for_once():
    def form(sheet, name):
        return shown(sheet, "damage").select_one(f'form:has([aria-label="Repair {name}"])')

    sheet = Sheet.start(CRUISER, events=[e.Damage("warp-1"), e.Damage("warp-2")])
    with pytest.raises(RuleError, match="repair cost of Warp engine 1"):
        tap(sheet, form(sheet, "Warp engine 1"), cost="")
    sheet = tap(sheet, form(sheet, "Warp engine 1"), cost="10")
    assert not form(sheet, "Warp engine 2")("input")
    again = ships.load(ShipSheet().answer({"do": "again", "save": ships.save(sheet)})["save"])
    assert not form(again.play(e.Damage("warp-2")), "Warp engine 2")("input")


def at_range(typed):
    page = shown(locked(CORSAIR, cloak=True), "action", range={"range": typed})
    return page.select_one(".at-range").text


@pytest.mark.parametrize(
    ("typed", "cloaked", "in_reach"),
    [
        ("2", 28, ["tractors", "transporters", "overloads", "flagship"]),
        ("13", 83, ["flagship"]),
        ("19", 113, []),
    ],
)
def test_a_typed_range_gives_the_cloaked_one(typed, cloaked, in_reach):
    said = at_range(typed)
    assert f"range {cloaked}." in said
    assert re.findall("tractors|transporters|overloads|flagship", said) == in_reach


def test_a_range_that_is_no_number_is_named():
    assert "“far”" in at_range("far")


def test_drones_in_flight_are_listed_against_the_channels():
    sheet = locked(RAIDER).play(e.Launch(2, "XI")).play(e.Launch(2, "XI")).play(e.Launch(1, "XII"))
    said = words(shown(sheet, "action"))
    for phrase in "3 of 18 channels", "2 × Type XI Warhead 10, 5 hit points", "last turn 4":
        assert phrase in said


def test_an_option_that_is_out_of_action_says_why():
    page = shown(locked(CORSAIR, heavy=[5]).play(e.Damage("mount", 1)), "action")
    (idle,) = page.select(".idle")
    assert re.search("Plasma-F 1.*OPT 1.*destroyed", idle.text)
    design = replace(CORSAIR, can_double=False, mounts=[Fitting("Engine doubling", "SO")])
    page = shown(Sheet.start(design).play(e.Damage("mount", 1)), "energy")
    assert re.search("doubling.*SO 1.*destroyed", page.select_one(".idle").text)
    assert not page.select('[name^="doublings"]')


def test_the_energy_bar():
    form = Sheet.start(RAIDER).allocate(speed=20, ecm=4, reinforcement=2, tractor=2)
    assert [(each.name, each.energy, each.percent) for each in energy_bar.parts(form)] == [
        ("Move", 20, 50),
        ("Defend", 6, 15),
        ("Upkeep", 4, 10),
        ("Other", 2, 5),
        ("Spare", 8, 20),
    ]


@given(st.integers(0, 60), st.integers(0, 30), st.sampled_from(["full", "off"]))
def test_the_bar_is_always_full(speed, other, shields):
    parts = energy_bar.parts(Sheet.start(CORSAIR).allocate(speed=speed, other=other, shields=shields))
    assert sum(each.percent for each in parts) == pytest.approx(100, abs=0.05)


@pytest.mark.parametrize(
    "design", [LARGEST, ODD, Design("Empty", 5, costs={"fire_control": 0})], ids=lambda each: each.name
)
def test_an_extreme_ship_shows_on_every_tab_and_offers_only_what_the_calculators_take(design):
    sheet = Sheet.start(design)
    later = replace(sheet, **Sheet.replayed(sheet.state, [e.Allocate(ships.Allocation())], Sheet.loaded))
    for each, tab in (sheet, "energy"), (sheet, "damage"), (later, "action"), (later, "energy"):
        page = shown(each, tab)
        assert page.select(".in-play, table") and not page("b")
    refused = {
        name: answering.verdict(registry.books()[name], inputs)
        for name, inputs in calculator_inputs(sheet.state).items()
    }
    assert {name: str(each) for name, each in refused.items() if isinstance(each, RuleError)} == {}
