"""A ship may have 99 boxes of each kind."""

import time

import pytest

from rulekit import RuleError, ships
from rulekit.ships import Fitting, Phaser, Rack, Weapon, events as e
from tests.rules.flying import lock, play, start
from tests.rules.messages import mentions

KINDS = {
    "impulse": lambda n: n,
    "reactors": lambda n: dict.fromkeys(["A3R", "A2WR", "ATWR", "AXR", "A2B4R"], n),
    "batteries": lambda n: [9] * n,
    "phasers": lambda n: dict.fromkeys(["Phaser-1", "Phaser-2", "Phaser-3"], n),
    "other_phasers": lambda n: [Phaser("Gatling", n, 1)],
    "heavy": lambda n: [Weapon("Photon")] * n,
    "racks": lambda n: [Rack(1, ["XII"])] * n,
    "tractors": lambda n: ["Trac"] * n,
    "transporters": lambda n: [2] * n,
    "repair": lambda n: n,
    "boxes": lambda n: {"Hull": n, "Shuttle": n, "Wine cellar": n},
    "mounts": lambda n: [Fitting("Btty-4", "Hold")] * n,
    "spares": lambda n: [Fitting("Photon")] * n,
}
ENGINES, REACTORS, STORED = 7 * 99, (3 + 2 + 1 + 2 + 2) * 99, (9 + 4 + 4) * 99


def largest(**entries):
    return start(warp=[99] * 6, **{kind: boxes(99) for kind, boxes in KINDS.items()} | entries)


@pytest.mark.parametrize("kind", KINDS)
def test_one_box_more_is_refused(kind):
    with pytest.raises(RuleError, match="at most 99"):
        start(**{kind: KINDS[kind](100)})


def test_the_largest_ship_plays_a_turn_and_is_saved():
    sheet = largest().play(lock(heavy=[4] * 99, transporters=2 * 99, battery=STORED, overburn=2 * 99))
    assert sheet.state.form.supply == ENGINES + REACTORS + STORED + 2 * 99
    groups = [group for group in sheet.state.design.groups if group not in ("battery", "mount")]
    sheet = play(sheet, e.FirePhaser("Gatling", 99), e.FireHeavy(99), e.Launch(99, "XII"))
    sheet = play(sheet, *map(e.Damage, groups))
    assert {len(sheet.state.working(group)) for group in groups} == {98}
    sheet = play(sheet, e.StartRepair("mount", 99), e.EndTurn())
    assert (sheet.state.working("mount"), sheet.state.battery_size) == ([99], 98 * 4 + 4)
    assert ships.load(ships.save(sheet)).state == sheet.state


def test_all_99_batteries_overburn_in_mid_turn():
    sheet = play(start(batteries=[9] * 99), lock(), e.Reserve("reinforcement", overburn=99))
    assert sheet.state.general == 2 * 99 * (9 + 1)


def spending(energy):
    """On top of the 4 that a cruiser's life support, fire control and shields take."""
    thousands, rest = divmod(energy - 4, 1000)
    return {"other": rest, "specific": [1000] * thousands}


@pytest.mark.parametrize(
    ("entries", "form", "price"),
    [
        ({}, spending(ENGINES + REACTORS + STORED), "no box"),
        ({}, spending(ENGINES + REACTORS + STORED + 150), "150 battery boxes"),
        ({"can_double": True}, spending(ENGINES + REACTORS + STORED + 99), "1 engine box"),
        ({"can_double": True, "move_cost": 2}, {"heavy": [8] * 99, "speed": 31}, "1 engine box"),
    ],
)
def test_its_remedies_are_found_within_a_second(entries, form, price):
    sheet = largest(**entries)
    began = time.process_time()
    best, *_ = sheet.remedies(sheet.allocate(**form))
    assert time.process_time() - began < 1
    assert mentions(best.price, f"lose {price}.")
    assert sheet.play(e.Allocate(best.allocation)).state.form.spare >= 0
