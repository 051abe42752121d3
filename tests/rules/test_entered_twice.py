"""In release 2 an option system did nothing, so players entered it again among the ship's own."""

import json

import pytest

from rulekit import ships
from rulekit.ships import Sheet, entered_twice, events as e
from tests.rules.flying import allowed, lock, play, turns
from tests.rules.messages import mentions
from tests.support import ROOT

RELEASED = sorted((ROOT / "tests/releases/2").glob("ship-*.json"))


def old(mounts, *events, **own):
    """A version 1 save. Each mount is its kind and its system."""
    fittings = [{"mount": mount, "system": system} for mount, system in mounts]
    design = {"name": "Kestrel", "warp": [30], "mounts": fittings, **own}
    played = [{"type": each.type, **vars(each)} for each in events]
    saved = {"format": "ship-sheet", "version": 1, "design": design, "events": played}
    return ships.load(json.dumps(saved, default=ships.saves.json_default))


def once(sheet):
    return sheet.play(e.Refit(entered_twice.entered_once(sheet.state.fitted)[0]))


def figures(state):
    design = state.design
    return {
        "power": (state.warp, state.impulse, state.reactor_power),
        "stored": (state.battery, state.battery_size, state.capacitor, state.capacitor_size),
        "weapons": sorted((design.heavy[n - 1].label, state.heavy[n - 1]) for n in state.working("heavy")),
        "racks": sorted(state.racks[n - 1].drones for n in state.working("rack")),
        "tractors": sorted(design.tractors[n - 1] for n in state.working("tractor")),
        "uses": (state.most_transporter_uses, state.repair_points, state.deck_crew_actions, state.channels),
        "abilities": (state.can_double, state.cloak_cost),
    }


PHOTON, RACK = {"kind": "Photon"}, {"spaces": 4, "load": ["XII", "XIII"]}
TWICE = [
    ("OPT", "Photon", {"heavy": [PHOTON, PHOTON, {"kind": "Disruptor"}]}, ("heavy", 2)),
    ("OPT", "Disruptor", {"heavy": [{"kind": "Disruptor", "arm": 3}, PHOTON]}, ("heavy", 1)),
    ("OPT", "Fusion beam", {"heavy": [{"kind": "Fusion"}]}, ("heavy", 1)),
    ("OPT", "Hellbore", {"heavy": [{"kind": "Hellbore"}]}, ("heavy", 1)),
    ("OPT", "Plasma", {"heavy": [{"kind": "Plasma-R"}, {"kind": "Plasma-F"}]}, ("heavy", 2)),
    ("OPT", "PPD", {"heavy": [{"kind": "Other", "name": "PPD", "arm": 8}]}, ("heavy", 1)),
    ("OPT", "Phaser", {"phasers": {"Phaser-1": 4, "Phaser-3": 1}}, ("Phaser-3", 1)),
    ("OPT", "Drone rack", {"racks": [{"spaces": 6, "load": ["XI"]}, RACK]}, ("rack", 2)),
    *[("AO", name, {"reactors": {name: 2}}, (name, 1)) for name in ("A3R", "A2WR", "ATWR", "AXR", "A2B4R")],
    ("Hold", "Btty-4", {"batteries": [4, 4, 6]}, ("battery", 1)),
    ("AO", "Btty-5 to Btty-9", {"batteries": [7, 4]}, ("battery", 1)),
    ("Hold", "Trac", {"tractors": ["Trac", "Trac-H"]}, ("tractor", 1)),
    ("AO", "Trac-H", {"tractors": ["Trac-H", "Trac"]}, ("tractor", 1)),
    ("Hold", "Tran", {"transporters": [2, 3]}, ("transporter", 1)),
    ("Hold", "Repair", {"repair": 3}, ("repair", 1)),
    ("Hold", "Works", {"deck_crews": 4}, None),
    ("SO", "Cloaking device", {"cloak": 12}, None),
    ("SO", "Engine doubling", {"can_double": True}, None),
    ("SO", "Quadruple control", {"control": 4}, None),
    ("SO", "Quadruple control", {"control": 5}, None),
]
each_system = pytest.mark.parametrize(
    ("mount", "system", "own", "box"), TWICE, ids=[each[1] for each in TWICE]
)
each_with_a_box = pytest.mark.parametrize(
    ("mount", "system", "own", "box"), [pytest.param(*each, id=each[1]) for each in TWICE if each[3]]
)


@each_system
def test_it_counts_once_and_then_dies_with_its_mount(mount, system, own, box):
    sheet = old([(mount, system)], **own)
    then = figures(sheet.state)
    assert figures(old([], **own).state) == figures(sheet.play(e.Damage("mount", 1)).state) == then
    design, news = sheet.as_new()
    assert ("counted once" in news, entered_twice.entered_once(design)) == (True, (design, ""))
    for now in Sheet.start(design), once(sheet), Sheet.start(once(sheet).as_new()[0]):
        assert figures(now.state) == then
        hit = figures(now.play(e.Damage("mount", 1)).state)
        assert hit != then
        assert not box or hit == figures(sheet.play(e.Damage(*box)).state)


@each_with_a_box
@pytest.mark.parametrize("mount_too", [False, True])
def test_its_damage_counts_once_and_it_never_comes_back_to_life(mount, system, own, box, mount_too):
    sheet = old([(mount, system)], e.Damage(*box), *[e.Damage("mount", 1)] * mount_too, **own)
    now = once(sheet)
    assert figures(now.state) == figures(sheet.state)
    assert ships.load(ships.save(now)).state == now.state
    assert now.state.works("mount", 1) or f"{mount} 1 is destroyed" in " ".join(now.state.report)


@each_system
def test_it_stops_working_in_a_destroyed_mount_and_the_log_says_so(mount, system, own, box):
    sheet = old([(mount, system)], e.Damage("mount", 1), **own)
    expected = Sheet.start(sheet.as_new()[0]).play(e.Damage("mount", 1))
    assert figures(once(sheet).state) == figures(expected.state) != figures(sheet.state)
    assert f"{mount} 1 is destroyed" in " ".join(once(sheet).state.report)


def test_each_weapon_and_rack_keeps_what_it_held():
    other = {"kind": "Other", "arm": 4}
    heavy = [other | {"name": "PPD"}, other | {"name": "ESG", "arm": 3}, PHOTON, PHOTON]
    sheet = old(
        [("OPT", "ESG"), ("OPT", "Photon"), ("OPT", "PPD"), ("OPT", "Drone rack"), ("Hold", "Btty-4")],
        *(lock(heavy=[4, 3, 5, 6], battery=3), e.Launch(2, "XIII")),
        heavy=heavy,
        racks=[RACK, RACK],
        batteries=[4, 6],
    )
    assert figures(once(sheet).state) == figures(sheet.state)
    assert figures(once(sheet).state)["weapons"] == [("ESG", 3), ("PPD", 4), ("Photon", 5), ("Photon", 6)]


def test_a_repair_under_way_follows_the_system_into_its_mount():
    sheet = old([("AO", "A3R")], e.Damage("A3R", 1), reactors={"A3R": 1}, repair=1)
    sheet = once(play(sheet, e.StartRepair("A3R", 1, 20), *turns(1)))  # an AO costs 6, and it has 2
    assert [play(sheet, *turns(n)).allocate().supply for n in (1, 2)] == [30, 30 + 3]


def test_a_system_that_was_entered_only_in_its_mount_starts_to_work():
    design, news = old([("AO", "A3R")], reactors={"A2WR": 1}).as_new()
    assert (Sheet.start(design).allocate().supply, news) == (30 + 2 + 3, "")


def test_the_player_is_told_of_a_cost_that_an_option_cannot_keep():
    news = old([("OPT", "Photon")], heavy=[{"kind": "Photon", "overload": 10, "hold": 3}]).as_new()[1]
    assert mentions(news, 10, "overload", 3, "hold")


def test_a_weapon_with_no_costs_of_its_own_is_not_said_to_lose_any():
    _, news = old([("OPT", "Photon")], heavy=[{"kind": "Photon"}]).as_new()
    assert "Photon" in news
    assert "cost" not in news


def test_a_swap_leaves_the_dropped_system_a_spare_and_takes_none_of_the_ships_own():
    heavy = [{"kind": "Disruptor"}, PHOTON]
    sheet = old([("OPT", "Photon")], e.Swap(1, 1), heavy=heavy, spares=[{"system": "Disruptor"}])
    state = sheet.play(e.Refit(sheet.state.entered_once()[0])).state
    assert (figures(state)["weapons"], state.mounts[0].actions_left) == ([("Disruptor", 6)], 100)
    assert [each.system for each in state.spares] == ["Photon"]


def test_the_released_ship_that_fired_from_a_destroyed_mount():
    sheet = ships.load((ROOT / "tests/releases/2/ship-entered-twice.json").read_bytes()).undo()
    assert [allowed(each, e.FireHeavy(1)) for each in (sheet, once(sheet))] == [True, False]
    assert Sheet.start(sheet.as_new()[0]).allocate().supply == 11 + 11 + 2 + 2


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_ship_starts_a_new_game_with_its_old_figures(path):
    sheet = ships.load(path.read_bytes())
    assert figures(Sheet.start(sheet.as_new(keeps_edits=False)[0]).state) == figures(sheet.states[0])


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_nothing_that_a_released_ship_has_lost_comes_back(path):
    sheet = ships.load(path.read_bytes())
    for place in range(len(sheet.events) + 1):
        before = sheet.at(place)
        after = before.play(e.Refit(before.state.entered_once()[0])).state
        for group in before.state.design.groups:
            assert len(after.working(group)) <= len(before.state.working(group))
