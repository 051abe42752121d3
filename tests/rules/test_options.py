from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from rulekit import RuleError, options
from rulekit.systems import SYSTEMS, System


def takers(system, **ship):
    return {mount for mount in options.MOUNTS if options.fits(system, mount, **ship).fits}


def test_prices():
    assert [options.cost(10, tech) for tech in ("0X", "1X", "2x")] == [10, 15, Fraction(45, 2)]
    assert (options.cost(10, "2X", "Hold"), options.cost(10, "1X", "OPT"), options.cost(10, "0X")) == (
        0,
        15,
        10,
    )
    assert options.allowance_left(20, 10, "2X") == -2.5


@pytest.mark.parametrize(
    ("system", "mounts"),
    [
        ("cloak", "SO"),
        ("Mauler", "SO"),
        ("special sensor", "OPT PH-OPT AO"),
        ("Phaser", "OPT OPT-S OPT-W PH-OPT"),
        ("Drone rack", "OPT OPT-S OPT-W DRN-OPT"),
        ("Photon", "OPT OPT-S"),
        ("Trac", "AO OPT Hold"),
        ("Trac-H", "AO OPT"),
        ("Hold", "AO OPT"),
        ("Null", "Hold"),
        (System("Big gun", 40, weapon=True), "OPT OPT-S"),
        (System("Crumb", Fraction(1, 2)), ""),
        (System("Probe bay", 1, hit="Drone"), "AO OPT DRN-OPT"),
    ],
)
def test_which_boxes_take_it(system, mounts):
    assert takers(system) == set(mounts.split())


def test_the_holds_list():
    printed = "Ana Barr Btty-4 Cargo Comp Hull Intel Lab Null Probe Quar Repair Shuttle Scty Trac Tran Works"
    allowed = {*printed.split(), "Mine Rack"}
    assert {name for name in SYSTEMS if options.fits(name, "Hold").fits} == allowed
    assert {name for name in SYSTEMS if options.fits(name, "Hold", race="Andromedan").fits} == allowed | {
        "Hangar-S"
    }
    assert all("ban" in options.fits(name, "Hold").why for name in ("Const", "Fab", "Fighters", "Trac-Mech"))


def test_what_is_not_given_is_not_guessed():
    assert options.fits("Photon", "OPT-W").fits is None
    assert options.fits("Photon", "Variant OPT", race="Orion").fits is None
    given_facts = {m.name: (m.hit, m.repair_cost) for m in options.MOUNTS.values() if m.hit or m.repair_cost}
    assert given_facts == {"SO": ("Emer", 10), "AO": ("A Hull", 6), "Hold": ("Cargo", 4)}


def test_variant_mounts():
    able = [race for race in options.RACES if options.fits("A3R", "Variant OPT", race=race).fits]
    assert able == ["Orion", "WYN", "Barbarian", "Corporate Aggressor", "Bolaar", "Enclave"]
    assert options.fits(System("Big", 4), "Variant OPT", race="WYN").fits is False


def test_foreign_systems_come_only_at_0x():
    assert "OPT" in takers("Displacement device", tech="0X", access="known")
    assert takers("Displacement device", tech="1X", access="known") == set()
    assert takers("Displacement device", tech="0X", access="unknown") == set()


def test_swaps():
    assert (options.swap_turns(6, 2), options.swap_turns(6, 2, variant=True)) == (75, 1)
    assert options.swap_turns(6, 0, minimum_crew=False) is None
    assert options.swap_actions(6) == 600
    with pytest.raises(RuleError):
        options.swap_turns(0, 2)


@given(st.integers(1, 30), st.integers(1, 12), st.booleans(), st.booleans())
def test_a_swap_matches_counting_turns(repair_cost, crews, variant, manned):
    work, turns = repair_cost * (1 if variant else 100), 0
    while work > 0:
        work, turns = work - crews - 6 * manned, turns + 1
    assert options.swap_turns(repair_cost, crews, variant, manned) == turns
