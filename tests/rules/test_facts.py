"""Tables and single figures, set down a second time from the texts and the base game."""

from fractions import Fraction

import pytest

from rulekit import (
    Hex,
    HouseRules,
    RuleError,
    canisters,
    defenses,
    drones,
    hexes,
    movement,
    numerals,
    options,
    weapons,
)
from rulekit.canisters import Result, Time, recovery, results, scenario
from rulekit.systems import SYSTEMS


def numbers(text):
    return tuple(map(int, text.split()))


def test_the_books_own_readings():
    house = HouseRules()
    assert (house.last_box, house.ew_cap, house.shattered_universe) == (True, False, False)


def test_single_figures():
    assert (weapons.DOUBLE_OVERLOAD_COST, scenario.START_RADIUS, recovery.BASE_TRACTOR_RANGE) == (6, 2, 3)
    assert (results.SHIELD_BOXES, results.SHROUD_ECM, results.DISPUTED_PULL) == (5, 9, 16)
    assert list(movement.TURN) == [*range(1, 33)]
    assert {drone.name: drone.module for drone in drones.TYPES if drone.module} == {"XIII-M": 1}
    assert (SYSTEMS["Hold"].space, SYSTEMS["Mauler"].weapon, SYSTEMS["Cloaking device"].weapon) == (
        2,
        True,
        False,
    )
    assert [options.fits(name, "PH-OPT").fits for name in ("Ana", "Lab")] == [None, False]
    assert (defenses.minimum_shield(12), defenses.ew_spare(9, 9, house=HouseRules(ew_cap=True))) == (12, 0)
    assert [numerals.times(n) for n in (1, 2, 3)] == ["once", "twice", "3 times"]
    assert [numerals.round_half_up(Fraction(n, 10)) for n in (24, 25, 35)] == [2, 3, 4]


def test_the_sheet_and_its_directions():
    sheet = hexes.sheet()
    assert (len(sheet), str(sheet[0]), str(sheet[-1])) == (42 * 30, "0101", "4230")
    assert all(each.on_sheet for each in sheet)
    assert not any(Hex(*place).on_sheet for place in ((0, 5), (43, 5), (5, 0), (5, 31)))
    assert " ".join(str(Hex(5, 5).step(die, 3)) for die in range(1, 7)) == "0502 0803 0806 0508 0206 0203"
    assert (Hex(5, 5).step("A"), Hex(999, -999).column) == (Hex(5, 4), 999)


def test_the_starts():
    for reading, first in ("as-printed", "4201 C"), ("0201-C", "0201 C"), ("4201-E", "4201 E"):
        starts = canisters.starts(HouseRules(first_player_start=reading))
        assert [f"{start.hex} {start.heading}" for start in starts] == [first, "4030 F"]
    assert [scenario.nearer(Hex(40, row)) for row in (14, 15, 16)] == [
        1,
        None,
        2,
    ]  # 4015 is 2 + 13 from 4201


def test_the_base_games_tables():
    wave = numbers(
        "100 90 81 73 66 59 53 48 43 39 35 31 28 25 23 21 19 17 15 14 12 11 10 9 8 7 6 5 4 3 2 1 0"
    )
    assert (
        tuple(10 * canisters.wave_strength(r, HouseRules(gravity_wave_decay="tenth")) for r in range(33))
        == wave
    )
    pulls = {3: "2 5 8 11 13 16 19 22 24 27 29 32", 6: "5 11 16 22 27 32", 11: "11 22 32", 21: "32", 31: ""}
    assert {r: canisters.pull_impulses(r) for r in pulls} == {r: numbers(text) for r, text in pulls.items()}
    hit = "fire batteries transporters labs - - - tractors shuttle maneuver warp"
    assert all(word in (canisters.critical_hit(roll) or "-") for roll, word in enumerate(hit.split(), 2))


def test_the_results_by_kind():
    assert [each for each in Result if each.stacks] == [2, 3, 11]
    assert [each for each in Result if each.outlook == "helps"] == [2, 3, 4, 10]
    assert (results.outlook_odds("helps") * 36, results.outlook_odds("hurts") * 36) == (1 + 2 + 3 + 3, 5)


def test_budgets_recovery_and_scores():
    assert (canisters.options_budget(250).spent, canisters.options_budget(250, 0, 2).spent) == (0, 50)
    assert canisters.timeline(2).opened == Time(2, 1)
    assert Time(3, 2) - Time(1, 30) == 36
    assert [recovery.opened_at_once(8, 9), recovery.opened_at_once(8, 3)] == [4, 3]
    assert (canisters.score(2), canisters.score(2, 3), canisters.count(15_000)) == (2, 3.5, 500)
    for size_class in 1, 4:
        recovery.check_size(size_class)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Hex(1000, 1),
        lambda: Hex(1, 1.5),
        lambda: Hex(5, 5).step(7),
        lambda: Result.of(13),
        lambda: recovery.check_size(5),
        lambda: canisters.count(15_015),
        lambda: canisters.place(19, [7]),
        lambda: canisters.place(1, hexes=[]),
        lambda: canisters.place(1, hexes="0505"),
        lambda: canisters.place(19, rolls=3),
    ],
    ids=range(10),
)
def test_refusals(call):
    with pytest.raises(RuleError):
        call()
