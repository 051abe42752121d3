"""What the companion and the ship sheet share: forms as fields, and replies that carry facts beside their HTML."""

import base64
import json
from typing import get_origin, get_type_hints

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, strategies as st

from rulekit import canisters, ships
from rulekit.ships import EXAMPLES, Sheet, events, sharing
from tests.rules.playing import game, opening
from tests.widgets.reading import words
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Replies
from widgets.pages.play.panel import Companion
from widgets.pages.ship import allocations
from widgets.pages.ship.panel import ShipSheet

RAIDER = Sheet.start(EXAMPLES["raider"])


def show(sheet, tab="energy", **typed):
    request = {"do": "show", "save": ships.save(sheet), "view": {"tab": tab}}
    return ShipSheet().answer(request | {"typed": {f"allocation-{sheet.turn}": typed}})


def test_rows_close_up_and_take_what_they_leave_out_from_a_blank_one():
    form = {"name": "Kite", "racks.10.load": "XII", "racks.2.added": "yes", "racks.x.load": "XI"}
    rows = forms.rows(form, "racks", {"count": "1", "load": ""})
    assert forms.with_rows(form, "racks", rows) == {
        "name": "Kite",
        "racks.0.count": "1",
        "racks.0.load": "",
        "racks.1.count": "1",
        "racks.1.load": "XII",
    }


def test_a_form_fills_its_event_in_by_the_events_own_types():
    def filled(fixed, **typed):
        return forms.event(fixed, typed, canisters.events.TYPES)

    assert filled({"type": "move-ship", "ship": 1}, hex="0101")["hex"] == "0101"
    adjusted = filled({"type": "adjust", "ship": 1}, boxes=" 04", deck_crews="two", minimum_crew="")
    assert adjusted == {"type": "adjust", "ship": 1, "boxes": 4, "deck_crews": "two", "minimum_crew": False}


def test_every_tab_shows_the_totals_and_offers_of_what_was_typed():
    shown = [show(RAIDER, tab, speed="31", ecm="18")["parts"] for tab in ("energy", "damage", "log")]
    # 4 keeps the ship running, and the speed and the ECM cost 1 a point.
    assert all("Spent 53" in words(parts["totals"]) for parts in shown)
    assert len({parts["problems"] for parts in shown}) == 1
    assert "remedy" in shown[0]["problems"]


def test_what_is_locked_in_is_what_was_totaled():
    sheet = RAIDER.commit(RAIDER.allocate(speed=10, ecm=3)).end_turn()
    typed = {"allocation-1": {"eccm": "9"}, "allocation-2": {"speed": "12", "fire_control": ""}}
    reply = ShipSheet().answer({"do": "commit", "save": ships.save(sheet), "typed": typed})
    locked = ships.load(reply["save"]).state.form.allocation
    assert (locked.speed, locked.ecm, locked.eccm, locked.fire_control) == (12, 3, 0, False)
    assert (show(sheet)["facts"]["sheet"]["allocation"], reply["facts"]["sheet"]["allocation"]) == (
        "allocation-2",
        "",
    )


def test_what_was_typed_for_a_weapon_that_has_gone_does_not_count():
    sheet = RAIDER.play(events.Damage("heavy", 1))
    assert show(sheet, **{"heavy.0": "4"})["parts"] == show(sheet)["parts"]
    assert show(RAIDER, **{"heavy.0": "4"})["parts"] != show(RAIDER)["parts"]


@given(st.sampled_from(list(EXAMPLES.values())), st.randoms(use_true_random=False), st.floats(0, 1))
def test_the_form_has_a_control_for_each_line_that_counts_and_no_other(design, dice, share):
    groups = [name for name in design.groups if dice.random() < share]
    lost = [events.Damage(name, n + 1) for name in groups for n in range(len(design.groups[name].boxes))]
    sheet = Sheet.start(design, events=lost)
    controls = BeautifulSoup(show(sheet)["parts"]["tab"], "html.parser").select(".allocation [name]")
    assert {each["name"] for each in controls} == set(allocations.lines(sheet.state))


def test_an_abandoned_edit_is_not_offered_for_a_ship_that_has_changed_since():
    adjusted = RAIDER.play(events.Adjust(sensor=3, deck_crews=2, minimum_crew=True))
    names = [
        show(each)["facts"]["sheet"]["design"]
        for each in (RAIDER, RAIDER.commit(RAIDER.allocate()), adjusted)
    ]
    assert names[0] == names[1] != names[2]


def test_the_clock_says_how_far_each_button_goes_and_what_roll_it_waits_for():
    def facts(played):
        found = Companion().answer({"do": "show", "save": canisters.save(played)})["facts"]
        return {name: found[name] for name in ("roll", "is_over", "clock")}

    running = game(canisters.events.Advance(9))  # impulse 10, so 23 more begin the next turn
    assert facts(running) == {"roll": "", "is_over": False, "clock": {"Next impulse": 1, "Next turn": 23}}
    assert facts(game(*opening(1, 4)).undo()) == {"roll": "1-open", "is_over": False, "clock": {}}


def test_a_stored_set_up_with_rows_that_cannot_be_used_says_so():
    for players, kept in (["1", "2"], 2), (["1", "3"], 1), (["1"] * 101, 100):
        draft = forms.with_rows({}, "ships", [{"player": each} for each in players])
        reply = Companion().answer({"do": "form", "draft": draft})
        assert (reply["is_whole"], reply["form"].count('class="entry"')) == (kept == len(players), kept)


WAITING = canisters.save(game(*opening(1, 4)).undo())
FLOWN = ships.save(RAIDER.commit(RAIDER.allocate()).end_turn().undo())
FLEETS = forms.with_rows({}, "ships", [{"player": player, "bpv": "100"} for player in "12"])
REQUESTS = {
    **{
        kind: (ShipSheet, {"save": FLOWN})
        for kind in (
            "show",
            "undo",
            "redo",
            "sheet",
            "form",
            "check",
            "again",
            "text",
            "duplicate",
            "model",
            "link",
        )
    },
    "play": (ShipSheet, {"save": FLOWN, "event": {"type": "end-turn"}}),
    "go": (ShipSheet, {"save": FLOWN, "position": 0}),
    "open": (ShipSheet, {"file": base64.b64encode(FLOWN.encode()).decode()}),
    "build": (ShipSheet, {"draft": {"warp": "10"}}),
    "commit": (ShipSheet, {"save": ships.save(RAIDER)}),
    "copy": (ShipSheet, {"text": sharing.to_code(RAIDER.design)}),
    "join": (Companion, {"text": "raider", "player": 1}),
    "example": (Companion, {}),
    "rule": (Companion, {"text": "cloak"}),
    "fleet": (Companion, {"text": "Ship,Player,BPV\nAuk,1,100\nTern,2,100"}),
    "start": (Companion, {"draft": FLEETS}),
    "roll": (Companion, {"save": WAITING}),
}


@pytest.mark.parametrize(("kind", "declared"), get_type_hints(Replies).items())
def test_each_request_gets_the_reply_that_is_declared_for_it(kind, declared):
    panel, request = REQUESTS[kind]
    reply = json.loads(json.dumps(panel().answer({"do": kind, **request})))
    assert reply.keys() == (get_origin(declared) or declared).__required_keys__
