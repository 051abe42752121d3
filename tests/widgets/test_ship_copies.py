"""Entering a ship from a copy, duplicating one, and passing one on as a link."""

import base64
import zlib
from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from rulekit import RuleError, ships
from rulekit.ships import EXAMPLES, Design, Fitting, Phaser, Sheet, Weapon, events, sharing
from tests.support import ROOT
from tests.widgets.reading import words
from tests.widgets.test_ship import typed
from widgets.pages.ship import drafts
from widgets.pages.ship.panel import ShipSheet

ODD = Design(
    "<b>Ōkami</b> & “co”",
    move_cost="2/3",
    other_phasers=[Phaser("Gatling", 2, "1/4", 4)],
    heavy=[Weapon("Other", "ADD", arm=0, shots=6), Weapon("Other", "ESG", stores=5)],
    boxes={"Hull": 99, "Aft hull": 3},
    counters={"T-bombs": 0},
    repair_costs={"Warp engine": 10},
    bpv="245/2",
    allowance=1,
    mounts=[
        Fitting("Phaser", "OPT", kind="Gatling"),
        Fitting("Drone rack", "OPT", load=["XII", "XI"]),
        Fitting("Cloaking device", "SO", figure=14),
        Fitting("Hold", "AO", kind="Repair"),
    ],
    spares=[Fitting("Plasma", kind="Plasma-S", figure=7, repair_cost=8)],
)
"""A made-up ship with one of everything that the examples lack."""
BATTERED = Sheet.start(ODD, events=[events.Damage("Hull"), events.Swap(1, 1), events.Count("T-bombs", 2)])


def answer(**request):
    return ShipSheet().answer(request)


def test_the_form_keeps_all_of_a_ship():
    form = answer(do="form", save=ships.save(Sheet.start(ODD)))["form"]
    assert drafts.design(typed(form)) == ODD
    assert "<b>" not in form


def test_an_option_counts_only_what_its_own_system_asks_for():
    row = {"system": "Lab", "bpv": "0", "phaser": "Phaser-1", "cloak": "9", "load": "nonsense"}
    design = drafts.design({f"mounts.0.{name}": text for name, text in row.items()})
    assert design.mounts == (Fitting("Lab", "OPT"),)


@pytest.mark.parametrize(
    ("draft", "said"),
    [
        ({"boxes.0.name": "Probe"}, "Other boxes, row 1"),
        ({"box_Hull": "4", "boxes.0.name": "hull", "boxes.0.number": "2"}, "“Hull” is entered twice"),
        ({"boxes.0.name": "Impulse", "boxes.0.number": "2"}, "“Impulse”"),
        ({"box_Hull": "100"}, "at most 99"),
        ({"other_phasers.0.name": "Gatling"}, "Other phasers, row 1"),
        ({"mounts.0.system": "Phaser", "mounts.0.bpv": "0"}, "its type"),
        (
            {"boxes.0.added": "yes", "counters.0.added": "yes", "other_phasers.0.added": "yes"},
            "It makes 0 energy",
        ),
    ],
)
def test_the_check_names_what_is_wrong_with_a_row(draft, said):
    assert said in words(answer(do="check", draft=draft)["check"])


def test_a_copy_to_start_from_is_whole_and_has_no_name_and_its_folds_say_what_they_hold():
    reply = answer(do="model", save=ships.save(BATTERED))
    assert drafts.design(reply["draft"]) == replace(ODD, name="My ship")
    assert "99 × Hull, 3 × Aft hull" in reply["notes"]["holds-boxes"]
    assert drafts.design(answer(do="model", text="cruiser")["draft"]).drive == "TWARP"


def test_a_duplicate_is_whole_and_on_turn_1():
    copy = ships.load(answer(do="duplicate", save=ships.save(BATTERED))["save"])
    assert copy == Sheet.start(replace(ODD, name=f"{ODD.name} (copy)"))
    longest = ships.save(Sheet.start(Design("x" * 60)))
    assert ships.load(answer(do="duplicate", save=longest)["save"]).design.name == "x" * 53 + " (copy)"


def test_a_link_opens_as_a_copy_under_the_readers_house_rules():
    code = answer(do="link", save=ships.save(BATTERED))["text"]
    copy = ships.load(answer(do="copy", text=code, house="last-box:no")["save"])
    assert (copy.design, copy.events, copy.house.last_box) == (ODD, (), False)
    assert code.replace("-", "").replace("_", "").isalnum()


@given(st.data())
def test_a_link_that_is_cut_or_garbled_is_refused_or_is_the_same_ship(data):
    code = sharing.to_code(ODD)
    at = data.draw(st.integers(0, len(code) - 1))
    rest = data.draw(st.sampled_from(["", "A" + code[at + 1 :], "é" + code[at:], code[at + 1 :]]))
    try:
        assert sharing.from_code(code[:at] + rest) == ODD
    except RuleError as refusal:
        assert "damaged or cut short" in str(refusal)


def test_a_link_cannot_unpack_past_the_limit_on_a_save():
    code = base64.urlsafe_b64encode(zlib.compress(b" " * 3_000_000, 9)).decode()
    assert len(code) < sharing.LONGEST_CODE
    with pytest.raises(RuleError, match="too large"):
        sharing.from_code(code)


def test_a_ship_too_varied_for_a_link_is_told_so(monkeypatch):
    monkeypatch.setattr(sharing, "LONGEST_CODE", 100)
    with pytest.raises(RuleError, match="too many different parts"):
        sharing.to_code(EXAMPLES["raider"])


def test_a_release_2_ship_says_that_its_options_are_idle_until_it_is_edited_and_then_counts_each_once():
    save = (ROOT / "tests/releases/2/ship-entered-twice.json").read_text("utf-8")
    save = ships.save(ships.load(save).at(1))
    assert "do not yet work" in answer(do="show", save=save)["parts"]["clock"]
    form = answer(do="form", save=save)
    assert "Plasma-F in the OPT and the A2B4R in the AO" in form["form"]
    reply = answer(do="build", save=save, draft=form["draft"])
    state = ships.load(reply["save"]).state
    assert (state.heavy, state.reactors, state.battery) == ((5,), {"A2B4R": 1}, 4 + 4 + 4)
    assert "do not yet work" not in reply["parts"]["clock"]
